#include "fight/bout.hpp"
#include "gcs/gcs_sheets.hpp"
#include "window/driver.hpp"

#include <QLabel>
#include <QTabBar>

namespace chariot::test {

class IdentityWindowTest : public QObject {
    Q_OBJECT

    static Campaign fighting(const Bout& bout) {
        Campaign campaign = bout.campaign;
        campaign.fight.position = std::make_shared<const fight::Fight>(bout.fight);
        return campaign;
    }

    static Campaign pair_of_ponies(std::string_view wounds) {
        return {.chariots = {design(fmt::format("<team><animal id='pony' count='2' name='Liath, Dubh' "
                                                "wounds='{}'/></team><crew><place role='driver'/></crew>",
                                                wounds))}};
    }

    static void import_sheet(Driver& user, std::string_view name, std::string_view st) {
        user.window().open(
            {user.write("sheet.gcs", gcs_sheet(fmt::format("'id':'one','profile':{{'name':'{}'}}", name), st))});
    }

private Q_SLOTS:
    static void enter_ends_a_fight_and_keeps_the_death_of_the_right_man() {
        Bout bout(armies({{preset("egyptian")}}, {{}, {spearman("Bo")}}));
        bout["Ahmose"].fate = Fate::dead;
        Driver user;
        user.open(fighting(bout));
        user.tab("Crew");
        user.find<QTabBar>("Crew members")->moveTab(0, 1);
        user.tab("Fight");
        user.next_dialog([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        user.click("End the fight…");
        const auto& first = std::get<Character>(user.chariot().crew[0]);
        QVERIFY(first.name == "Ahmose" && first.fate == Fate::dead);
        QCOMPARE(std::get<Character>(user.chariot().crew[1]).fate, Fate::up);
    }

    static void ending_a_fight_before_the_players_names_nobody_who_is_hidden_or_kept() {
        Bout bout(armies({{preset("egyptian")}}, {{}, {spearman("Bo"), spearman("Cy"), spearman("Di")}}));
        bout["Bo"].wounds = bout["Cy"].wounds = bout["Di"].wounds = 2;
        bout["Cy"].hidden = true;
        Campaign campaign = fighting(bout);
        campaign.roster.characters.resize(1);
        campaign.sides = {{"Red", true}};
        Driver user;
        user.open(campaign);
        for (const char* const named : {"them: Cy, Di.", "them: Di."}) {
            user.tab("Fight");
            QString said;
            user.next_dialog([&](QWidget* dialog) {
                said = user.find<QLabel>("Not in the campaign")->text();
                QTest::keyClick(dialog, Qt::Key_Escape);
            });
            user.click("End the fight…");
            CHECK_CONTAINS(said.toStdString(), named);
            user.window().players_looking()->trigger();
        }
    }

    static void the_players_see_the_campaign_after_a_curse_is_mended_in_mid_fight() {
        Campaign sides = armies({{preset("egyptian")}}, {{}, {spearman("Bo")}});
        sides.house_rules = {{RuleKind::fault, "curse", true, {{"part", "body"}, {"move", "-1"}}}};
        sides.chariots[0].condition.faults = {{"curse"}};
        Campaign campaign = fighting(Bout(sides));
        campaign.chariots[0].condition = {};
        campaign.sides = {{"Red", true}, {"Blue", false, true}};
        const Driver user;
        user.open(campaign);
        user.window().players_looking()->trigger();
        QVERIFY(user.document().players_are_looking() && user.campaign() == campaign);
    }

    static void a_team_is_changed_together_and_each_animal_alone() {
        const Driver user;
        user.open(pair_of_ponies("0 0"));
        user.tab("Team");
        user.type("ST", "33");
        user.choose("Coat", "Black", 1);
        user.click("Own scores", 1);
        user.type("ST", "35", 1);
        const std::vector<Animal>& team = user.chariot().team.animals;
        QVERIFY(team[0].st == 33 && team[0].coat == Coat::usual && team[1].st == 35 && team[1].coat == Coat::black);
    }

    static void a_dead_horse_is_the_one_to_go() {
        const Driver user;
        user.open(pair_of_ponies("0 40"));
        user.tab("Team");
        user.click("Cut free");
        QVERIFY(user.campaign().roster.animals.at(0).name == "Dubh" && user.chariot().team.animals.size() == 1);
        user.document().history().setClean();
        user.open(pair_of_ponies("40 0"));
        user.tab("Team");
        user.type("Count", "1");
        QCOMPARE(user.chariot().team.animals.at(0).name, "Dubh");
    }

    static void an_import_asks_about_a_new_name_and_about_a_clash() {
        Driver user;
        user.open({.name = "War"});
        const auto close = [](QWidget* dialog) { dialog->close(); };
        user.next_dialog(close);
        import_sheet(user, "Nefer", "12");
        user.document().edit_campaign({"Train"}, [](Campaign& campaign) { campaign.roster.characters[0].st = 13; });
        user.next_dialog([&](QWidget* /*dialog*/) {
            QVERIFY(!user.find("Update")->isEnabled());
            user.click("Nefer: ST, In GCS");
            user.click("Update");
        });
        user.next_dialog(close);
        import_sheet(user, "Nefer", "14");
        user.next_message("a copy of the sheet of Nefer", "Add as someone new");
        user.next_dialog(close);
        import_sheet(user, "Tiye", "9");
        const std::vector<Character> people = user.campaign().roster.characters;
        QVERIFY(people.size() == 2 && people[0].st == 14 && people[1].name == "Tiye");
        QCOMPARE(user.document().character()->name, "Tiye");
    }
};

CHARIOT_SUITE(IdentityWindowTest)

} // namespace chariot::test

#include "identity_window_test.moc"
