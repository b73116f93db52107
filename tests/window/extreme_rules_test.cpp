#include "core/random.hpp"
#include "core/refusal.hpp"
#include "model/rules_used.hpp"
#include "rules/lookup.hpp"
#include "rules/overlay.hpp"
#include "rules/rule_field.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"
#include "support/used_lot.hpp"
#include "window/driver.hpp"
#include "window/shell/workspace.hpp"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace chariot::test {

/// Whatever house rules a file can hold, the window shows it, and every way out of it works or says why not.
class ExtremeRulesTest : public QObject {
    Q_OBJECT

    static HouseRule extreme_rule(Random& random) {
        for (;;) {
            // Constants are as likely as all the other kinds together.
            const RuleSchema& schema =
                random.between(0, 1) == 0 ? schema_of(RuleKind::constant) : random.pick(rule_schemas());
            const Entry* const chosen = random.pick(entries_of(builtin_rules(), schema.kind));
            const RuleField& field = random.pick(schema.fields);
            const bool high = random.between(0, 2) > 0;
            if (schema.kind == RuleKind::constant) {
                const Constant& limits = entry(builtin_rules().constants, chosen->id);
                return {
                    schema.kind, chosen->id, false, {{"value", decimal((high ? limits.most : limits.least).value)}}};
            }
            if (field.type == FieldType::whole || field.type == FieldType::number)
                return {schema.kind,
                        chosen->id,
                        false,
                        {{std::string(field.name), std::to_string(high ? field.range.most : field.range.least)}}};
        }
    }

    // Takes every rule under which the file would still open.
    static Campaign extreme_campaign(std::uint64_t seed) {
        Campaign campaign = used_lot();
        campaign.chariots = {preset("persian"), std::get<Chariot>(campaign.markets.front().listings.front().wares)};
        campaign.roster = {{std::get<Character>(preset("egyptian").crew.front())},
                           {{.id = "pony", .move = 20, .condition = {9, Wear::heavy, {{"spavin"}}}}}};
        campaign.markets.front().listings.push_back({99, campaign.roster.animals.front(), Money(100)});
        Random random(seed);
        for (int left = 250; left > 0; --left) {
            Campaign bolder = campaign;
            bolder.house_rules = merged(bolder.house_rules, {extreme_rule(random)});
            if (attempt([&] { return window::Snapshot(Loaded{bolder}); }))
                campaign = bolder;
        }
        return campaign;
    }

    static void open_each_tab(QTabWidget& tabs, const std::function<void()>& then) {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.isTabVisible(tab)) {
                tabs.setCurrentIndex(tab);
                then();
            }
        }
    }

    // Exports go through, and anything else is cancelled once it has been painted.
    static void answer(const Driver& user, QDialog* dialog, int& files) {
        static_cast<void>(dialog->grab());
        const auto* const message = qobject_cast<QMessageBox*>(dialog);
        const auto* const file = qobject_cast<QFileDialog*>(dialog);
        if (message != nullptr && message->text().contains("could not be done"))
            QFAIL(qPrintable(message->text()));
        if (message != nullptr && message->text().contains("Who is it for?"))
            user.click("The GM");
        else if (file != nullptr && file->acceptMode() == QFileDialog::AcceptSave)
            user.give_file(QString::number(++files));
        else if (dialog->windowTitle() == "What to include")
            user.click("OK");
    }

    static void use_each_command(const QList<QAction*>& actions) {
        const QStringList wanted{"…", "Copy"};
        for (QAction* const action : actions) {
            if (action->menu() != nullptr)
                use_each_command(action->menu()->actions());
            else if (std::ranges::any_of(wanted, [&](const QString& word) { return action->text().contains(word); }))
                action->trigger();
        }
    }

    static void tour(Driver& user, bool with_dialogs) {
        int files = 0;
        user.other_dialogs([&](QDialog* dialog) { answer(user, dialog, files); });
        const auto look = [&] {
            static_cast<void>(user.window().grab());
            QVERIFY2(!user.status().contains("Not all"), qPrintable(user.status()));
        };
        using enum window::FocusKind;
        for (const window::Focus focus : {window::Focus{campaign}, {character}, {animal}, {chariot, 1}, {chariot, 0}}) {
            user.document().select(focus);
            open_each_tab(user.window().workspace(), look);
        }
        if (with_dialogs) {
            open_each_tab(user.window().workspace(), [&] {
                for (QPushButton* const button :
                     user.window().workspace().currentWidget()->findChildren<QPushButton*>())
                    if (button->isVisible() && button->text().endsWith("…"))
                        button->click();
                QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
            });
            use_each_command(user.window().menuBar()->actions());
            QVERIFY(files >= 10);
        }
        user.other_dialogs({});
    }

private Q_SLOTS:
    static void every_tab_dialog_export_and_cancel_survives() {
        bool more = qEnvironmentVariableIsSet("CHARIOT_MORE");
        for (int seed = 1; seed <= trials(more ? 40 : 4) && !QTest::currentTestFailed(); ++seed) {
            Driver user;
            user.open(extreme_campaign(static_cast<std::uint64_t>(seed)));
            QVERIFY(user.campaign().house_rules.size() > 100);
            tour(user, seed <= 2 || more);
        }
    }

    static void a_listing_that_cannot_be_priced_opens_and_can_be_mended() {
        Driver user;
        user.window().open({user.write(
            "lot.xml", "<campaign version='1'><house-rules><constant id='faster-price' value='10'/></house-rules>"
                       "<market><listing asking='9'><animal id='line-horse' move='24' "
                       "war-trained='true'/></listing></market></campaign>")});
        QVERIFY(!user.find("Inspect and buy…")->isEnabled());
        tour(user, false);
        user.document().edit_campaign({"Mend"}, [](Campaign& campaign) { campaign.house_rules.clear(); });
        user.tab("Lots");
        QVERIFY(user.find("Inspect and buy…")->isEnabled());
    }

    static void a_value_too_large_to_hold_is_a_finding() {
        Driver user;
        Campaign campaign = campaign_of({"egyptian"});
        for (const char* id :
             {"master-built", "sprung-floor", "bronze-bushes", "heros-own", "woodworm", "bees", "loose-rail"}) {
            campaign.house_rules.push_back({RuleKind::fault, id, false, {{"worth", "100"}}});
            campaign.chariots.front().condition.faults.push_back({id});
        }
        user.open(campaign);
        QCOMPARE(user.document().chariot()->stats.findings.front().code, FindingCode::too_large);
        tour(user, false);
    }

    static void a_chariot_with_its_own_rule_copies_from_a_campaign_at_the_limit() {
        const Driver user;
        Campaign campaign = campaign_of({"egyptian"});
        for (int index = 0; index < 5000; ++index)
            campaign.house_rules.push_back({RuleKind::trait, fmt::format("t{}", index), true, {{"points", "1"}}});
        campaign.chariots.front().house_rules = {{RuleKind::item, "spear", false, {{"price", "1"}}}};
        user.open(campaign);
        user.menu("Copy");
        QCOMPARE(QApplication::clipboard()->text().toStdString(), to_xml(campaign.chariots.front()));
    }
};

CHARIOT_SUITE(ExtremeRulesTest)

} // namespace chariot::test

#include "extreme_rules_test.moc"
