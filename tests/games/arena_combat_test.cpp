#include "games/arena/victory.hpp"
#include "games/arena_bench.hpp"

namespace chariot::games::arena::trial {

class ArenaCombatTest : public QObject {
    Q_OBJECT

    // The archer looks down on the second chariot's right side, and needs a 9. The rivals' archer is along the wall.
    static Bench under_fire(int round = 4, const Setup& setup = armies()) {
        Bench game(round, setup);
        game.post(archer, 1);
        game.post(rival, 4);
        game.put(0, {-5, 6});
        game.put(1, {2, 9});
        return game;
    }

    static Bench with_rider(int round = 4) {
        Bench game = under_fire(round);
        game[rival].place = Place::riding;
        return game;
    }

    static std::vector<int> gunners(const Setup& setup) {
        Bench game(2, setup);
        std::vector<int> sides;
        while (game.position.round < 8 && !QTest::currentTestFailed()) {
            if (game.position.phase == Phase::buildings)
                sides.push_back(game.to_move());
            game.skip();
        }
        return sides;
    }

    static Bench buildings_to_fire(Bench game) {
        game.position.round = 3;
        game.skip();
        game.skip();
        return game;
    }

private Q_SLOTS:
    void an_attack_hits_when_two_dice_and_attack_reach_defence() {
        Bench game = under_fire();
        QVERIFY(std::abs(game.offer(choice_of(Act::attack, archer, 1)).risks.at(0).chance - 10 / 36.0) < 1e-9);
        game.attack(archer, 1, {4, 4});
        QCOMPARE(game[1].taken, Clicks{});
        game = under_fire();
        game.attack(archer, 1, {4, 5});
        QCOMPARE(game[1].taken, (Clicks{0, 2, 0, 0}));
    }

    void a_twelve_always_hits_for_one_more() {
        Setup setup = armies();
        setup.forces[0].profiles[1].set("attack", 4);
        Bench game = under_fire(4, setup);
        game.attack(archer, 1, {6, 6});
        QCOMPARE(game[1].taken[1], 3);
    }

    void a_two_always_misses_and_costs_a_click() {
        Setup setup = armies();
        setup.forces[0].profiles[1].set("attack", 14);
        Bench game = under_fire(4, setup);
        game.attack(archer, rival, {1, 1});
        QCOMPARE(std::pair(game[archer].taken[0], game[rival].taken[0]), std::pair(1, 0));
    }

    void toughness_takes_one_off_damage_and_invulnerability_two() {
        for (const auto& [ability, clicks] : {std::pair("tough", 2), std::pair("invulnerable", 1)}) {
            Setup setup = armies();
            setup.forces[1].profiles[1].set(ability, 1);
            Bench game = under_fire(4, setup);
            game.attack(archer, rival, {6, 6});
            QCOMPARE(game[rival].taken[0], clicks);
        }
    }

    void a_demoralized_figure_only_moves() {
        Bench game = under_fire();
        game[archer].taken[0] = 4;
        QVERIFY(game.all(Act::attack, archer).empty());
        QVERIFY(!game.all(Act::post, archer).empty());
    }

    void a_shot_needs_range_and_no_central_wall_across_the_floor() {
        Bench game = under_fire();
        QVERIFY(!game.may_attack(archer, second_rival));
        game.put(archer, {0, 4});
        game.put(rival, {0, -4});
        QVERIFY(!game.may_attack(archer, rival));
        game.put(rival, {-8, 4});
        QVERIFY(game.may_attack(archer, rival));
    }

    void a_warrior_with_no_range_fights_only_on_his_own_level() {
        Setup setup = armies();
        setup.forces[0].profiles[1].set("range", 0);
        Bench game = under_fire(4, setup);
        game.put(1, {2, 10.5});
        QVERIFY(game.all(Act::attack, archer).empty());
        game.post(rival, 2);
        QVERIFY(game.may_attack(archer, rival));
    }

    void nobody_attacks_a_rival_until_three_full_rounds_are_run() {
        Bench game = under_fire(3);
        game.put(0, {2, 6});
        QVERIFY(game.all(Act::attack).empty());
        game.skip_round();
        QVERIFY(game.may_attack(archer, 1) && game.may_attack(archer, rival) && game.may_attack(0, 1));
    }

    void a_rider_may_attack_a_building_at_any_time_but_is_then_fair_game() {
        Bench game = with_rider(1);
        game.skip();
        game.attack(rival, gatehouse, {4, 5});
        QCOMPARE(game[gatehouse].taken[0], 1);
        QVERIFY(!game.may_attack(rival, archer));
        game.skip_round();
        QCOMPARE(game.all(Act::attack), std::vector{choice_of(Act::attack, archer, 1)});
    }

    void a_warrior_on_a_wall_must_come_down_to_attack_a_building() {
        Bench game = under_fire();
        QVERIFY(!game.may_attack(archer, gatehouse));
        game.put(archer, gate_spot());
        QVERIFY(game.may_attack(archer, gatehouse));
    }

    void a_building_targets_only_those_in_the_arena() {
        Bench game = under_fire();
        game.put(second_rival, {-3, 10});
        const Bench firing = buildings_to_fire(game);
        QVERIFY(firing.may_attack(gatehouse, 1) && firing.may_attack(gatehouse, second_rival));
        QVERIFY(!firing.may_attack(gatehouse, rival) && !firing.may_attack(keep, 1));
    }

    void player_one_may_attack_with_one_building_as_round_four_begins() {
        Bench game = buildings_to_fire(under_fire());
        QCOMPARE(std::pair(game.position.round, game.to_move()), std::pair(4, 0));
        game.attack(gatehouse, 1, {4, 4});
        QCOMPARE(game[1].taken[1], 2);
        QVERIFY(game.all(Act::attack, gatehouse).empty());
        QCOMPARE(game.position.actions, 3);
    }

    void building_attacks_pass_from_player_to_player() { QCOMPARE(gunners(armies(3)), std::vector({0, 1, 2, 0})); }

    void as_written_they_pass_from_player_one_to_three() {
        Setup setup = armies(5);
        setup.switches = {"odd-players"};
        QCOMPARE(gunners(setup), std::vector({0, 2, 4, 1}));
    }

    void a_spent_building_is_silent() {
        Bench game = under_fire();
        game.put(archer, gate_spot());
        game[gatehouse].taken[0] = 7;
        game.attack(archer, gatehouse, {4, 5});
        QCOMPARE(game.log.count("ruin"), 1);
        QVERIFY(buildings_to_fire(game).all(Act::attack, gatehouse).empty());
    }

    void a_rider_is_no_target_but_a_side_hit_reaches_him_on_five_or_six() {
        QVERIFY(!with_rider().may_attack(archer, rival));
        for (const auto& [roll, clicks] : {std::pair(4, 0), std::pair(5, 2)}) {
            Bench game = with_rider();
            game.attack(archer, 1, {4, 5, roll});
            QCOMPARE(game[rival].taken[0], clicks);
        }
    }

    void a_hit_on_the_front_spares_the_rider() {
        Bench game = with_rider();
        game.put(archer, {7, 9});
        game.attack(archer, 1, {4, 4});
        QCOMPARE(game[1].taken, (Clicks{2, 0, 0, 0}));
    }

    void a_hit_on_a_dead_section_goes_to_its_neighbour() {
        Bench game = under_fire();
        game[1].taken[1] = 9;
        game.attack(archer, 1, {3, 4});
        QCOMPARE(game[1].taken, (Clicks{0, 9, 2, 0}));
    }

    void six_skulls_over_all_dials_eliminate_a_chariot_and_its_rider_takes_a_die() {
        Bench game = with_rider();
        game[1].taken = {9, 5, 7, 7};
        QCOMPARE(game.position.skulls(1), 5);
        game.attack(archer, 1, {4, 5, 1, 3});
        QVERIFY(game[1].eliminated);
        QCOMPARE(game[1].place, Place::floor);
        QCOMPARE(game[rival].taken[0], 3);
    }

    void a_rider_may_stay_on_a_wreck_where_damage_reaches_him_on_three_to_six() {
        for (const auto& [roll, clicks] : {std::pair(2, 0), std::pair(3, 2)}) {
            Bench game = with_rider();
            game.wreck(1);
            game.attack(archer, 1, {4, 5, roll});
            QCOMPARE(game[rival].taken[0], clicks);
            QCOMPARE(game[rival].place, Place::riding);
        }
    }

    void a_shove_on_a_wreck_reaches_its_rider_too() {
        Bench game = with_rider();
        game.wreck(1);
        game.put(1, {0, 6});
        game.shove(1, false, {3});
        QCOMPARE(game[rival].taken[0], 1);
    }

    void a_rider_may_leave_a_wreck() {
        Bench game = with_rider();
        game.wreck(1);
        game.skip();
        game.play(choice_of(Act::dismount, rival, 0));
        QCOMPARE(game[rival].place, Place::floor);
    }

    void three_skulls_on_every_dial_make_rubble_with_the_rider_in_the_middle() {
        Bench game = with_rider();
        game.wreck(1);
        game[1].taken = {10, 8, 8, 9};
        game.attack(archer, 1, {4, 5, 1});
        QCOMPARE(std::pair(game[1].place, game[rival].place), std::pair(Place::rubble, Place::floor));
        QVERIFY(game.is_at(rival, {2, 9}));
    }

    void a_rider_in_rubble_can_be_shot_from_walls_and_buildings() {
        Bench game = under_fire();
        game.wreck(1);
        game[1].place = Place::rubble;
        game.put(rival, {2, 9});
        QVERIFY(!game.may_attack(archer, 1));
        QVERIFY(buildings_to_fire(game).may_attack(gatehouse, rival));
        // A 6 would hit in the open.
        game.attack(archer, rival, {3, 3});
        QCOMPARE(game.log.count("miss"), 1);
    }

    void eliminated_opponents_score_their_points() {
        Bench game = under_fire();
        game[rival].taken[0] = 3;
        game.attack(archer, rival, {3, 3});
        QCOMPARE(std::pair(victory_points(game.position, 0), victory_points(game.position, 1)), std::pair(265, 195));
    }

    void a_kill_goes_to_the_last_rival_to_do_damage() {
        Bench game = under_fire();
        game[rival].taken[0] = 2;
        game.attack(archer, rival, {3, 3});
        game.skip();
        game[rival].tokens = 1;
        game.play(game.all(Act::post, rival).front());
        QCOMPARE(game[rival].place, Place::gone);
        QCOMPARE(victory_points(game.position, 0), 265);
    }

    void survivors_score_unless_demoralized() {
        Bench game;
        game[archer].taken[0] = 3;
        QCOMPARE(victory_points(game.position, 0), 230);
        game[archer].taken[0] = 4;
        QCOMPARE(victory_points(game.position, 0), 195);
    }
};
CHARIOT_SUITE(ArenaCombatTest)

} // namespace chariot::games::arena::trial

#include "arena_combat_test.moc"
