#include <chariot/io/parts.hpp>

#include "core/refusal.hpp"
#include "rules/lookup.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QDir>

namespace chariot::test {

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The library reads its own data without the checks that a user's file gets, so they are made here.
    static void each_file_would_pass_as_a_pack_of_house_rules() {
        for (const auto& [folder, edition] : {std::pair{"common", 3}, {"common", 4}, {"third", 3}, {"fourth", 4}}) {
            const QDir files(QString(CHARIOT_SOURCE_DIR "/data/rules/") + folder);
            QVERIFY(!files.isEmpty());
            for (const QString& name : files.entryList(QDir::Files)) {
                QString text =
                    QString::fromStdString(project_file(fmt::format("data/rules/{}/{}", folder, name.toStdString())));
                text.replace("<rules ", QString("<house-rules edition='%1' ").arg(edition))
                    .replace("</rules>", "</house-rules>");
                const auto pack = read_pack(text.toStdString(), name.toStdString(), Audience::gm,
                                            edition == 3 ? Edition::third : Edition::fourth);
                QVERIFY2(pack, pack ? "" : pack.error().text().c_str());
            }
        }
    }

    static void each_edition_has_a_hundred_skills_traits_and_items_that_all_work() {
        for (const Edition edition : {Edition::third, Edition::fourth}) {
            const Rules& rules = catalogue_of(edition);
            Character everyone;
            for (const SkillRule& rule : rules.skills.entries())
                everyone.skills.push_back({rule.id, Points(1)});
            for (const TraitRule& rule : rules.traits.entries())
                everyone.traits.push_back({rule.id});
            for (const ItemRule& rule : rules.items.entries())
                everyone.items.push_back({rule.id});
            for (const SpellRule& rule : rules.spells.entries())
                everyone.spells.push_back({rule.id, Points(1)});
            QVERIFY(std::min({everyone.skills.size(), everyone.traits.size(), everyone.items.size()}) >= 100);
            const CrewStats stats = require(evaluate(everyone, rules));
            for (const AttackStats& attack : stats.attacks)
                QVERIFY2(attack.level, attack.weapon.c_str());
            for (const SpellStats& spell : stats.spells)
                QVERIFY2(spell.level, spell.name.c_str());
        }
    }
};
CHARIOT_SUITE(CatalogueTest)

} // namespace chariot::test

#include "catalogue_test.moc"
