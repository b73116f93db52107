#include "games/road_bench.hpp"

namespace chariot::test {

/// A test for each rule of setting up, moving and winning the road race.
class RoadRulesTest : public QObject, private RoadBench {
    Q_OBJECT

private Q_SLOTS:
    void a_side_has_up_to_200_points_in_one_chariot_or_several() {
        QCOMPARE(refusal({{{"points", 200}}}), "");
        QCOMPARE(refusal({{{"points", 70}}, {{"points", 70}, {"scythes", 1}}, {{"points", 60}}}), "");
        CHECK_CONTAINS(refusal({{{"points", 100}}, {{"points", 101}}}), "201 points");
        CHECK_CONTAINS(refusal({}), "empty");
        CHECK_CONTAINS(refusal(std::vector<Figures>(6, {{"points", 10}})), "room for 5");
    }

    void no_chariot_carries_a_character() { CHECK_CONTAINS(refusal({{{"character", 1}}}), "character"); }

    void the_table_is_two_feet_by_four() {
        abreast();
        QCOMPARE(race->traffic().card().road_length, 48 * inch);
        QCOMPARE(race->traffic().card().road_width, 24 * inch);
    }

    void the_sides_roll_to_deploy_first_and_again_on_a_tie() {
        start_deployment({{0, 0, 0}, {1, 0, 0}}, {3, 3, 2, 5});
        QCOMPARE(race->to_move(), 1);
    }

    void both_sides_deploy_by_turns_in_one_zone_12_inches_deep_and_an_inch_apart() {
        start_deployment({{0, 0, 0}, {0, 0, 0}, {1, 0, 0}}, {6, 1});
        const std::vector<games::Choice> places = race->choices();
        QCOMPARE(std::ranges::max(places, {}, &games::Choice::a).a, 12 * inch);
        QCOMPARE(std::ranges::max(places, {}, &games::Choice::b).b, 22 * inch);
        take(games::road::act(Act::deploy, 0, 12 * inch, 10 * inch));
        QCOMPARE(race->to_move(), 1);
        QVERIFY(!legal(Act::deploy, 2, 12 * inch, 12 * inch));
        QVERIFY(legal(Act::deploy, 2, 12 * inch, 13 * inch));
        QVERIFY(legal(Act::deploy, 2, 7 * inch, 10 * inch));
    }

    void the_sides_roll_to_go_first_with_one_more_for_being_first_deployed() {
        for (const auto& [dice, first] : {std::pair{std::vector{3, 3}, 0}, {{3, 4, 1, 6}, 1}}) {
            start_deployment({{0, 0, 0}, {1, 0, 0}}, {6, 1});
            take(race->choices().front());
            take(race->choices().front(), dice);
            QCOMPARE(race->to_move(), first);
        }
    }

    void the_game_lasts_until_all_of_one_sides_survivors_are_off() {
        start({{0, 46, 0}, {0, 36, 4}, {1, 12, 20}});
        drive_to_the_end();
        QCOMPARE(race->round(), 2);
        QCOMPARE(at(1).status, RacerState::finished);
        QCOMPARE(at(2).status, RacerState::running);
    }

    void both_sides_have_the_same_number_of_turns() {
        start({{0, 46, 0}, {1, 12, 20}});
        drive();
        take(race->choices().front());
        QCOMPARE(at(0).status, RacerState::finished);
        QVERIFY(!race->outcome());
        QCOMPARE(race->to_move(), 1);
    }

    void the_first_side_home_gains_100_points_and_nothing_else_scores() {
        start({{0, 12, 0}, {1, 30, 20}});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({0, 100}));
        QCOMPARE(race->outcome()->winner, 1);
    }

    void nobody_gains_100_points_when_both_get_home_in_the_same_round() {
        start({{0, 46, 0}, {1, 40, 20}});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({0, 0}));
        QCOMPARE(race->outcome()->winner, games::nobody);
    }

    void kills_score_their_points_and_a_side_with_no_finisher_gains_no_bonus() {
        abreast({}, {{"w", 1}, {"points", 70}});
        ram({4});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({170, 0}));
    }

    void a_chariot_finishes_by_its_nose_or_with_the_switch_by_its_whole_base() {
        for (const bool whole : {false, true}) {
            start({{0, 12, 0}, {1, 44, 20}}, {},
                  whole ? std::vector<std::string>{"whole-base"} : std::vector<std::string>{});
            drive();
            QCOMPARE(at(1).status, whole ? RacerState::running : RacerState::finished);
        }
    }

    void movement_goes_declarations_opponents_rams_bursts_then_the_rest() {
        start({{0, 20, 0}, {0, 16, 4}, {0, 12, 8}, {1, 12, 11}});
        drive();
        take(games::road::act(Act::burst, 1, 0));
        ram({miss}, 2, 3);
        take(race->choices().front(), {miss, miss, miss});
        std::string order;
        for (const games::LogEntry& event : account.events())
            order += fmt::format("{}{} ", event.code, event.code == "roll-on" ? std::to_string(event.side) : "");
        CHECK_CONTAINS(order, "declare-burst declare-ram roll-on1 roll-on0 ram burst move impact");
    }

    void the_other_side_moves_straight_ahead_at_half_speed_unrounded() {
        abreast({}, {{"m", 7}});
        drive();
        QCOMPARE(at(1).nose, 12 * inch + 7);
        QCOMPARE(at(1).left, 11 * inch);
    }

    void leaders_move_first_and_a_chariot_stops_short_of_an_obstacle_unharmed() {
        start({{0, 22, 10}, {1, 12, 10}, {1, 16, 10}});
        drive();
        QCOMPARE(at(2).nose, 18 * inch);
        QCOMPARE(at(1).nose, 14 * inch);
        QCOMPARE(at(2).wounds, 4);
    }

    void the_side_to_move_drives_as_normal_up_to_half_speed() {
        start({{0, 12, 1}, {1, 12, 20}});
        drive();
        QVERIFY(legal(Act::move, 0, 4 * inch) && legal(Act::move, 0, inch) && legal(Act::move, 0, 0));
        QVERIFY(!legal(Act::move, 0, 4 * inch + 1));
        // 3" ahead and 2" across is 3.6", and 3.5" ahead would be just over 4".
        QVERIFY(legal(Act::move, 0, 3 * inch, 2 * inch) && !legal(Act::move, 0, 7, 2 * inch));
        QVERIFY(legal(Act::move, 0, 7, -inch) && !legal(Act::move, 0, 3 * inch, -2 * inch));
    }

    void a_chariot_cannot_steer_through_another() {
        start({{0, 12, 8, {{"m", 12}}}, {1, 8, 10, {{"m", 2}}}});
        drive();
        // It would end clear of the other, but clip it on the way.
        QVERIFY(!legal(Act::move, 0, 5 * inch, 2 * inch));
        QVERIFY(legal(Act::move, 0, 5 * inch, -2 * inch));
    }
};
CHARIOT_SUITE(RoadRulesTest)

} // namespace chariot::test

#include "road_rules_test.moc"
