#include "support/samples.hpp"
#include "support/suite.hpp"
#include "window/driver.hpp"

#include <QLabel>

namespace chariot::test {

class LongCharactersWindowTest : public QObject {
    Q_OBJECT

    static void add(const Driver& user, const char* box, std::initializer_list<const char*> lines) {
        for (const char* line : lines)
            user.type(box, line);
    }

private Q_SLOTS:
    static void a_character_is_typed_as_on_paper() {
        const Driver user;
        Campaign campaign;
        campaign.roster.characters = {person("name='Tuya' iq='14'")};
        user.open(campaign);
        user.type("Will", "16");
        add(user, "Add a trait", {"Magery 2", "Vow (no wine) [-5]", "Bad Temper (9)", "Omen-haunted [-10]"});
        add(user, "Add a skill", {"Theology-15", "Language (Akkadian) [2]", "Liver Reading M/VH 13"});
        add(user, "Add a spell", {"Minor Healing-14"});
        add(user, "Add gear", {"Khopesh (fine)", "Arrow x20"});
        const Character paper = person(
            "name='Tuya' iq='14' will='16'",
            "<trait id='magery' level='2'/><trait id='vow' speciality='no wine' points='-5'/><trait id='bad-temper' "
            "self-control='9'/><trait name='Omen-haunted' points='-10'/>"
            "<skill id='theology' level='15'/><skill id='language' speciality='Akkadian' points='2'/><skill "
            "name='Liver Reading' attribute='iq' difficulty='very-hard' level='13'/>"
            "<spell id='minor-healing' level='14'/><item id='khopesh' quality='fine'/><item id='arrow' count='20'/>");
        campaign.roster.characters = {paper};
        QCOMPARE(QString::fromStdString(to_xml(user.campaign())), QString::fromStdString(to_xml(campaign)));
    }

    static void a_squadron_splits_and_a_file_converts_in_one_undo_step_each() {
        Driver user;
        Campaign campaign = campaign_of({"egyptian", "hittite"});
        campaign.chariots.front().quantity = 3;
        user.open(campaign);
        user.menu("Split Squadron");
        QCOMPARE(user.campaign().chariots.size(), 4U);
        user.next_dialog([&](QWidget*) { QVERIFY(!user.all("Report").isEmpty()); });
        user.menu("Convert to Fourth Edition");
        QCOMPARE(user.campaign().edition, Edition::fourth);
        CHECK_CONTAINS(user.find<QLabel>("Totals")->text().toStdString(), "Fourth edition");
        user.menu("Undo");
        user.menu("Undo");
        QCOMPARE(user.campaign(), campaign);
    }
};
CHARIOT_SUITE(LongCharactersWindowTest)

} // namespace chariot::test

#include "long_characters_window_test.moc"
