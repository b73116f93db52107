#include "games/road_bench.hpp"

namespace chariot::test {

/// A test for each rule of rams, bursts and psychology in the road race.
class RoadCombatTest : public QObject, private RoadBench {
    Q_OBJECT

private Q_SLOTS:
    void a_ram_reaches_half_speed_to_either_side() {
        start({{0, 12, 10}, {1, 12, 4}, {1, 12, 16}});
        QVERIFY(legal(Act::ram, 0, 1) && legal(Act::ram, 0, 2));
        start({{0, 12, 10}, {1, 12, 3.5}, {1, 12, 16.5}});
        QVERIFY(!legal(Act::ram, 0, 1) && !legal(Act::ram, 0, 2));
    }

    void a_ram_needs_an_enemy_alongside_with_nothing_between() {
        start({{0, 12, 10}, {0, 11, 8}, {1, 12, 6}, {1, 16, 13}});
        QCOMPARE(race->choices().size(), 3U);
        start({{0, 12, 10}, {1, 15.5, 13}});
        QVERIFY(legal(Act::ram, 0, 1));
    }

    void a_rammer_moves_half_speed_then_sideways_to_touch_and_its_target_cannot_react() {
        abreast();
        ram({miss, miss, miss});
        QCOMPARE(at(0).nose, 16 * inch);
        QCOMPARE(at(0).left, 9 * inch);
        QCOMPARE(account.count("impact"), 1);
    }

    void a_ram_fails_if_the_target_pulls_clear() {
        start({{0, 12, 8, {{"m", 6}}}, {1, 15, 11}});
        QCOMPARE(race->offer(games::road::act(Act::ram, 0, 1)).risks.at(0).what, "falls short");
        ram({});
        QCOMPARE(account.count("ram-fails"), 1);
        QCOMPARE(at(0).left, 8 * inch);
    }

    void a_ram_inflicts_one_impact_hit_at_the_chariots_strength() {
        abreast({{"s", 5}});
        ram({3, miss, miss});
        QCOMPARE(at(1).wounds, 3);
    }

    void scythed_wheels_inflict_two_impact_hits() {
        abreast({{"scythes", 1}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).wounds, 2);
    }

    void only_the_crews_fight_the_round_of_combat() {
        abreast({{"crew", 2}, {"a", 2}});
        ram({miss, 4, 4, 3, 3, 5, 4, 4, 5});
        QCOMPARE(at(1).wounds, 3);
        QCOMPARE(at(0).wounds, 3);
    }

    void crews_strike_by_initiative_and_together_on_a_tie() {
        abreast({{"w", 1}}, {{"i", 4}});
        ram({miss, 4, 5});
        QCOMPARE(at(0).status, RacerState::wrecked);
        abreast({{"i", 4}}, {{"w", 1}});
        ram({miss, 4, 5});
        QCOMPARE(at(1).status, RacerState::wrecked);
        abreast({{"w", 1}}, {{"w", 1}});
        ram({miss, 4, 5, 4, 5});
        QCOMPARE(points(), std::vector({85, 85}));
    }

    void the_loser_slides_an_inch_a_point_and_the_winner_stays() {
        abreast({{"scythes", 1}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).left, 13 * inch);
        QCOMPARE(at(0).left, 9 * inch);
        abreast();
        ram({miss, miss, 4, 5});
        QCOMPARE(at(0).left, 8 * inch);
        QCOMPARE(at(1).left, 11 * inch);
    }

    void a_draw_slides_the_rammed_chariot_one_inch() {
        abreast();
        ram({4, miss, 4, 5});
        QCOMPARE(at(0).left, 9 * inch);
        QCOMPARE(at(1).left, 12 * inch);
    }

    void a_slide_stops_at_a_third_chariot() {
        start({{0, 12, 8, {{"scythes", 1}}}, {1, 12, 11}, {1, 12, 13.5}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).left, 11 * inch + 1);
    }

    void a_second_ram_is_spent_if_the_first_knocks_its_target_away() {
        start({{0, 14, 8}, {0, 10, 8}, {1, 12, 11}});
        ram({}, 0, 2);
        ram({miss, miss, miss}, 1, 2);
        QCOMPARE(account.count("ram-fails"), 1);
    }

    void a_chariot_forced_off_the_road_crashes_and_counts_as_a_kill() {
        start({{0, 12, 4}, {1, 12, 1}});
        ram({miss, miss, miss});
        QCOMPARE(at(1).status, RacerState::running);
        start({{0, 12, 4}, {1, 12, 0.5}});
        ram({miss, miss, miss});
        QCOMPARE(at(1).status, RacerState::crashed);
        drive_to_the_end();
        QCOMPARE(points(), std::vector({185, 0}));
    }

    void a_burst_goes_straight_for_an_inch_more_and_takes_a_strength_4_hit() {
        for (const int die : {3, 4}) {
            abreast();
            burst(0, {die});
            QCOMPARE(at(0).nose, 17 * inch);
            QCOMPARE(at(0).left, 8 * inch);
            QCOMPARE(at(0).wounds, die == 4 ? 3 : 4);
            QCOMPARE(race->to_move(), 1);
        }
    }

    void a_harder_burst_goes_two_inches_more_for_a_strength_5_hit_instead() {
        abreast({{"save", 4}});
        burst(1, {3, 5});
        QCOMPARE(at(0).nose, 18 * inch);
        QCOMPARE(at(0).wounds, 3);
    }

    void a_chariot_wrecked_by_its_burst_does_not_finish_and_scores_in_full() {
        start({{0, 44, 0, {{"w", 1}}}, {1, 12, 20}});
        burst(0, {6});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({0, 185}));
    }

    void nobody_tests_for_panic_or_breaks() {
        start({{0, 12, 8}, {1, 12, 11, {{"w", 1}}}, {1, 12, 14, {{"ld", 2}}}});
        ram({6});
        QCOMPARE(at(2).status, RacerState::running);
        QCOMPARE(at(2).left, 14 * inch);
    }

    void failing_a_fear_test_when_rammed_drops_a_crew_to_ws_1() {
        // At WS1 it is hit on a 3, and needs a 5 itself.
        abreast({{"fear", 1}});
        ram({4, 4, miss, 3, 5, 4});
        QCOMPARE(account.count("afraid"), 1);
        QCOMPARE(at(1).wounds, 3);
        abreast({{"fear", 1}});
        ram({4, 3, miss, 3, 4, 5});
        QCOMPARE(at(0).wounds, 3);
        abreast({}, {{"fear", 1}});
        ram({miss, miss, miss});
    }

    void frenzied_stupid_and_fearsome_chariots_ignore_fear() {
        for (const auto& [rule, dice] : {std::pair{"frenzy", 4U}, {"stupidity", 5U}, {"fear", 3U}}) {
            abreast({{"fear", 1}}, {{rule, 1}});
            ram(std::vector(dice, miss));
            QCOMPARE(account.count("afraid") + account.count("unafraid"), 0);
        }
    }

    void failing_a_stupidity_test_bars_rams_turns_and_bursts_but_not_moving_ahead() {
        abreast({{"stupidity", 1}}, {}, {4, 4});
        QCOMPARE(race->to_move(), 1);
        QCOMPARE(at(0).nose, 16 * inch);
        QCOMPARE(at(0).left, 8 * inch);
        abreast({{"stupidity", 1}}, {}, {4, 3});
        QVERIFY(legal(Act::ram, 0, 1) && legal(Act::burst, 0, 0));
    }

    void a_frenzied_chariot_must_ram_if_it_can_and_has_an_attack_more() {
        abreast({{"frenzy", 1}});
        QCOMPARE(race->choices().size(), 1U);
        ram({miss, 4, 4, 5, 5, miss});
        QCOMPARE(at(1).wounds, 2);
        start({{0, 12, 0, {{"frenzy", 1}}}, {1, 12, 20}});
        QVERIFY(legal(Act::drive, 0) && legal(Act::burst, 0, 1));
    }

    void hatred_rerolls_misses_in_every_ram() {
        abreast({{"hatred", 1}});
        ram({miss, miss, 4, 5, miss});
        ram({miss, miss, miss, 4, 5}, 1, 0);
        QCOMPARE(at(1).wounds, 2);
    }

    void a_stubborn_loser_slides_an_inch_less_but_a_draw_still_moves_it() {
        abreast({{"scythes", 1}}, {{"stubborn", 1}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).left, 12 * inch);
        abreast({}, {{"stubborn", 1}});
        ram({miss, miss, miss});
        QCOMPARE(at(1).left, 12 * inch);
    }

    void an_unbreakable_chariot_ignores_fear_and_still_slides() {
        abreast({{"fear", 1}}, {{"unbreakable", 1}});
        ram({4, miss, miss});
        QCOMPARE(at(1).left, 12 * inch);
    }

    void hits_wounds_and_saves_follow_the_base_game() {
        using namespace games::road;
        QCOMPARE(std::vector({to_hit(4, 3), to_hit(3, 3), to_hit(3, 6), to_hit(3, 7)}), std::vector({3, 4, 4, 5}));
        QCOMPARE(std::vector({to_wound(7, 4), to_wound(5, 4), to_wound(3, 4), to_wound(3, 9)}),
                 std::vector({2, 3, 5, 6}));
        QCOMPARE(std::vector({to_save(1, 3), to_save(5, 2), to_save(5, 4), to_save(5, 5)}), std::vector({2, 5, 6, 7}));
    }

    void with_no_bursts_36_inches_take_six_five_or_four_rounds() {
        for (const auto& [move, rounds] : {std::pair{6, 6}, {7, 6}, {8, 5}, {9, 4}, {10, 4}}) {
            start({{0, 12, 0, {{"m", move}}}, {1, 12, 20, {{"m", 2}}}});
            drive_to_the_end();
            QCOMPARE(race->round(), rounds);
        }
    }

    void the_odds_shown_for_a_burst_are_those_worked_by_hand() {
        const auto odds = [&](int toughness, int save, int which) {
            abreast({{"t", toughness}, {"save", save}});
            return race->offer(games::road::act(Act::burst, 0, which)).risks.at(0).chance;
        };
        QCOMPARE(odds(4, 5, 0), 5.0 / 12);
        QCOMPARE(odds(4, 5, 1), 2.0 / 3);
        QCOMPARE(odds(5, 3, 0), 1.0 / 6);
        QCOMPARE(odds(5, 3, 1), 1.0 / 3);
    }

    void the_odds_shown_for_a_ram_are_those_worked_by_hand() {
        // Impact wounds 1 in 2, and each crew 1 in 6. At the edge, anything but a loss puts the target in the ditch.
        start({{0, 12, 3}, {1, 12, 0}});
        const std::vector<games::Risk> risks = race->offer(games::road::act(Act::ram, 0, 1)).risks;
        QCOMPARE(risks.size(), 3U);
        QCOMPARE(risks[0].chance, 36.0 / 72);
        QCOMPARE(risks[1].chance, 5.0 / 72);
        QCOMPARE(risks[2].chance, 67.0 / 72);
    }

    void the_odds_of_a_clash_match_the_dice() {
        constexpr int fights = 20'000;
        for (const int initiative : {2, 3, 4}) {
            const auto both = card({{0, 0, 0, {{"fear", 1}, {"scythes", 1}, {"crew", 3}, {"save", 5}}},
                                    {1, 0, 0, {{"hatred", 1}, {"crew", 4}, {"crew-s", 5}, {"i", initiative}}}});
            const games::road::Fighter rammer{both->car(0), 2};
            const games::road::Fighter target{both->car(1), 2};
            std::map<std::pair<int, int>, double> gap;
            for (const auto& [clash, chance] : clash_chances(*both, rammer, target))
                gap[{clash.on_target, clash.on_rammer}] += chance;
            games::Cup cup{Random(1)};
            games::Log log = games::Log::silent();
            for (int count = 0; count < fights; ++count) {
                const games::road::Clash clash = games::road::fight(*both, rammer, target, cup, log);
                gap[{clash.on_target, clash.on_rammer}] -= 1.0 / fights;
            }
            for (const auto& [clash, difference] : gap)
                QVERIFY(std::abs(difference) < 0.012);
        }
    }
};
CHARIOT_SUITE(RoadCombatTest)

} // namespace chariot::test

#include "road_combat_test.moc"
