#include "fight/bout.hpp"
#include "fight/ready_fights.hpp"
#include "support/suite.hpp"
#include "window/driver.hpp"
#include "window/fight/map_view.hpp"
#include "window/fight/session.hpp"

#include <QAbstractSpinBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QTest>
#include <QTreeWidget>

namespace chariot::test {

class FightWindowTest : public QObject {
    Q_OBJECT

    static fight::Fight fight_in(const Driver& user) { return user.document().snapshot().fight().value().fight; }

    static void start(const Driver& user, const Campaign& campaign, const QString& distance) {
        user.open(campaign);
        user.tab("Fight");
        user.type("Distance", distance);
        user.click("Start the fight");
    }

    static void click_map(const Driver& user, fight::Spot spot) {
        auto* const map = user.find<window::FightMap>("Map");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->point_of(spot).toPoint());
    }

private Q_SLOTS:
    static void a_bowshot_is_a_click_on_the_foe_the_dice_and_apply() {
        const Driver user;
        start(user, armies({{preset("egyptian")}}, {{}, {spearman("Bo")}}), "10");
        const Campaign before = user.campaign();
        click_map(user, fight_in(user).fighters[2].pose.at);
        QCOMPARE(user.find<QLabel>("Roll due")->text(), "Ahmose, Composite bow at Bo");
        user.type("Dice showed", "19");
        QVERIFY(user.find<QLabel>("What is wrong with the dice")->text().contains("3 to 18"));
        user.type("Number", "12");
        for (const char* dice : {"4 4 4", "12", "1"})
            user.type("Dice showed", dice);
        // It is saved and opened again with the wound still to apply.
        const Campaign midway = user.campaign();
        user.document().history().setClean();
        user.open(midway);
        user.type("Number", "2");
        user.click("Go");
        QCOMPARE(fight_in(user).fighters[2].wounds, 2);
        QCOMPARE(user.find<QLabel>("Whose turn")->text(), "Menna");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.campaign() == midway && midway != before);
    }

    static void the_odds_of_a_fight_show_each_side_and_can_be_copied() {
        Driver user;
        user.open(
            armies({{}, {spearman("Al"), spearman("Cy"), spearman("Di"), spearman("Ed")}}, {{}, {spearman("Bo")}}));
        user.tab("Fight");
        double wins = 0;
        user.next_dialog([&](QWidget*) {
            const auto* const table = user.find<QTreeWidget>("Odds");
            QTRY_VERIFY_WITH_TIMEOUT(table->topLevelItemCount() >= 2, 120'000);
            wins = table->topLevelItem(0)->text(1).section('%', 0, 0).toDouble();
            user.click("Copy the odds");
            user.click("Close");
        });
        user.click("Is it fair?");
        QVERIFY(wins > 80);
        CHECK_CONTAINS(QGuiApplication::clipboard()->text().toStdString(), "500 fights, seed");
    }

    static void options_defences_modifiers_and_luck_are_each_a_click_away() {
        Driver user;
        Campaign campaign = armies({{}, {spearman("Al", "<trait id='luck'/><trait id='combat-reflexes'/>")}},
                                   {{}, {spearman("Bo")}}, Edition::fourth);
        campaign.roster.characters[0].extra_speed = Number(1);
        start(user, campaign, "2");
        const auto needs = [&] { return user.find<QAbstractSpinBox>("Number")->text().toInt(); };
        user.next_dialog([&](QWidget*) {
            user.type("Name and amount", "darkness -1");
            user.click("Close");
        });
        user.click("Modifiers…");
        user.choose("At the", "Vitals");
        user.click("Telegraphic");
        QCOMPARE(needs(), 12 - 1 - 3 + 4);
        user.type("Dice showed", "15");
        user.click("Use Al’s Luck on that roll");
        user.type("Dice showed", "14");
        user.type("Dice showed", "9");
        QCOMPARE(needs(), 9 + 2);
        user.click("Retreat");
        QCOMPARE(user.find<QLabel>("Roll due")->text(), "Bo, Dodge against Al");
        QCOMPARE(needs(), 8 + 2 + 3);
    }

    static void the_turn_goes_on_when_the_players_begin_to_look() {
        const Driver user;
        Campaign campaign = armies({{preset("egyptian")}}, {{}, {spearman("Bo"), spearman("Cy")}});
        campaign.sides = {{"Red", true}};
        start(user, campaign, "10");
        user.choose("Do", "Attack");
        user.window().players_looking()->trigger();
        QVERIFY(user.document().players_are_looking());
        user.choose("Do", "Attack");
        user.choose("Target", "Cy");
        QCOMPARE(user.find<QLabel>("Roll due")->text(), "Ahmose, Composite bow at Cy");
    }

    static void the_chosen_fault_stays_chosen_when_the_players_begin_to_look() {
        const Driver user;
        Campaign campaign = campaign_of({"egyptian"});
        campaign.chariots[0].condition.faults = {{"woodworm", true}, {"loose-rail"}, {"cracked-axle"}};
        user.open(campaign);
        user.tab("Condition");
        user.pick("Faults and virtues", "Loose handrail");
        user.window().players_looking()->trigger();
        QCOMPARE(user.find<QListWidget>("Faults and virtues")->currentItem()->text(), "Loose handrail");
    }

    static void a_driver_points_at_where_to_go_or_uses_the_keys() {
        const Driver user;
        start(user, armies({{preset("biga")}}, {{}, {spearman("Bo")}}), "60");
        click_map(user, end_of(fight_in(user).cars[0].pose, {5, 2}).at);
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Return);
        QVERIFY(fight_in(user).cars[0].speed == 5 && fight_in(user).cars[0].pose.heading == 1);
    }

    static void with_the_map_off_it_asks_for_range_and_facing() {
        Driver user;
        start(user, armies({{preset("egyptian")}}, {{preset("hittite")}}), "60");
        user.button_menu("Map", "Use the Map");
        while (user.find<QLabel>("Whose turn")->text() != "Ahmose")
            user.click("End Turn");
        user.choose("Do", "Attack");
        user.choose("Target", "Kikkuli");
        user.type("Range", "2");
        const auto needs = [&] { return user.find<QAbstractSpinBox>("Number")->text().toInt(); };
        const int from_front = needs();
        user.choose("From its", "Rear");
        QCOMPARE(needs(), from_front + 3);
        user.next_dialog([&](QWidget*) { user.click("End the fight"); });
        user.click("End the fight…");
        QVERIFY(!user.campaign().fight.position);
    }

    static void each_ready_fight_plays_to_its_end_and_undoes() {
        for (const auto& [id, title] :
             {std::pair{"duel", "A duel"}, {"raid", "A raid on infantry"}, {"chase", "A chase"}}) {
            const Driver user;
            user.click(title);
            QCOMPARE(user.campaign().name, title);
            // The same fight again, with seeded dice.
            Random random(1);
            user.document().history().setClean();
            user.open(fight::ready_campaign(id, Edition::third, random));
            user.window().findChild<window::FightSession*>()->random() = random;
            const Campaign start = user.campaign();
            for (int step = 0; step < 40 && !fight_in(user).ended; ++step)
                user.click("Go");
            // The computer takes over, and stops at the end of each second.
            user.document().edit_fight({"Hand over"}, [](fight::Referee& referee) {
                for (fight::Fighter& one : referee.now.fighters)
                    one.computer = true;
            });
            while (!fight_in(user).ended && fight_in(user).second < 900)
                user.click("Go");
            QVERIFY2(fight_in(user).ended, title);
            QVERIFY(fight_in(user).second > 3);
            QVERIFY(user.window().minimumSizeHint().width() <= 1280 && user.window().minimumSizeHint().height() <= 696);
            user.document().history().setIndex(0);
            QVERIFY(user.campaign() == start);
        }
    }

    // The notes' own example: they pass at 23, and the long spear does 5d+2.
    static void the_joust_plays_with_the_notes_numbers() {
        const Driver user;
        user.click("Jong Cho’s joust");
        const auto is_due = [&] {
            return !user.all("Roll due").isEmpty() && user.find<QLabel>("Roll due")->text().startsWith("Jong Cho,");
        };
        for (int step = 0; step < 12 && (fight_in(user).second != 2 || !is_due()); ++step)
            user.click(fight_in(user).agenda.empty() && fight_in(user).second == 1 ? "End Turn" : "Go");
        QVERIFY(is_due());
        QCOMPARE(user.find<QAbstractSpinBox>("Number")->text(), "9");
        // So that the horseman's dice can be chosen too.
        user.button_menu("GM", "Wait for Every Roll");
        user.type("Dice showed", "8");
        while (!user.find<QLabel>("Roll due")->text().contains("damage"))
            user.type("Dice showed", "16");
        QCOMPARE(user.find<QAbstractButton>("Go")->text() + "+" + user.find<QAbstractSpinBox>("Number")->text(),
                 "Roll 5d+2");
    }

    static void actions_remembers_each_chariot() {
        const Driver user;
        user.open(campaign_of({"egyptian", "hittite"}));
        user.tab("Rolls");
        user.choose("Who", "Ahmose");
        user.choose("Action", "Jump off");
        user.type("Speed in hexes a turn", "4");
        user.type("Dice showed", "16");
        const QString due = user.find<QLabel>("Roll due")->text();
        QVERIFY(due.contains("Break the fall"));
        user.document().select({window::FocusKind::chariot, 1});
        QCOMPARE(user.find<QAbstractSpinBox>("Speed in hexes a turn")->text(), "12");
        user.document().select({window::FocusKind::chariot, 0});
        QCOMPARE(user.find<QAbstractSpinBox>("Speed in hexes a turn")->text(), "4");
        QCOMPARE(user.find<QLabel>("Roll due")->text(), due);
    }
};

CHARIOT_SUITE(FightWindowTest)

} // namespace chariot::test

#include "fight_window_test.moc"
