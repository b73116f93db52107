#include "games/arena_bench.hpp"

namespace chariot::games::arena::trial {

class ArenaMovesTest : public QObject {
    Q_OBJECT

    // Nose to tail in lane 1, an inch apart.
    static Bench in_file(int round = 4, const Setup& setup = armies()) {
        Bench game(round, setup);
        game.put(0, {-5, 6});
        game.put(1, {0, 6});
        return game;
    }

    // The first chariot is an inch short of ending a lap.
    static Bench near_the_line(int lap) {
        Bench game;
        game.put(0, {-3, 10.5});
        game[0].progress = lap * lap_length() - 1;
        return game;
    }

private Q_SLOTS:
    void a_turn_is_three_actions() {
        Bench game;
        game.drive(4, 2);
        game.play(game.all(Act::post, archer).front());
        QCOMPARE(game.to_move(), 0);
        game.play(game.all(Act::post, second_archer).front());
        QCOMPARE(game.to_move(), 1);
    }

    void one_action_a_turn_must_move_the_chariot() {
        Bench game;
        QVERIFY(game.all(Act::pass).empty());
        game[second_archer].place = Place::riding;
        game.play(game.all(Act::post, archer).front());
        game.attack(second_archer, gatehouse, {1, 2});
        QVERIFY(std::ranges::all_of(game.choices(), [](const Choice& c) { return c.piece == 0; }));
        QVERIFY(game.all(Act::pass).empty() && game.all(Act::attack).empty());
    }

    void a_chariot_moves_once_a_turn_up_to_its_front_speed() {
        Bench game;
        QCOMPARE(std::ranges::max(game.all(Act::drive), {}, &Choice::b).b, 40);
        game[0].taken[0] = 8;
        QCOMPARE(std::ranges::max(game.all(Act::drive), {}, &Choice::b).b, 16);
        game.drive(4, 4);
        QVERIFY(game.is_at(0, {2, 10.5}));
        QVERIFY(game.all(Act::drive).empty() && game.all(Act::rein).empty());
    }

    void a_chariot_may_drive_ahead_and_then_cut_in() {
        Bench game;
        game.put(0, {-8, 7.5});
        game.put(1, {-8, 4.5});
        const std::vector<Choice> drives = game.all(Act::drive);
        const auto cut =
            std::ranges::find_if(drives, [](const Choice& each) { return each.a == 0 && inches_ahead(each) > 0; });
        QVERIFY(cut != drives.end());
        CHECK_CONTAINS(game.offer(*cut).label, "cutting into lane 1");
        game.play(*cut);
        QVERIFY(game[0].at.x > -2 && std::abs(game[0].at.y - 4.5) < 0.01);
    }

    void a_boxed_in_chariot_may_stand() {
        Bench game(4, armies(4));
        game.put(0, {0, 4.5});
        game.put(1, {4, 4.5});
        game.put(2, {-4, 4.5});
        game.put(3, {0, 6.5});
        game.play(choice_of(Act::stand));
        QVERIFY(game.allows(choice_of(Act::pass)));
    }

    void chariots_do_not_push_for_only_moving() {
        Bench game;
        for (int turn = 0; turn < 3; ++turn) {
            game.drive(4, 1);
            game.skip_round();
        }
        QCOMPARE(game[0].tokens, 0);
        QCOMPARE(game[0].taken, Clicks{});
    }

    void a_chariot_gets_a_token_for_attacking_and_loses_it_by_only_moving() {
        Bench game = in_file();
        game.attack(0, 1, {1, 2});
        game.skip_round();
        QCOMPARE(game[0].tokens, 1);
        game.drive(1, 1);
        game.skip_round();
        QCOMPARE(game[0].tokens, 0);
    }

    void a_chariot_that_attacks_two_turns_running_is_pushed_but_still_moves() {
        Bench game = in_file();
        for (int turn = 0; turn < 2; ++turn) {
            game.attack(0, 1, {1, 2});
            QVERIFY(!game.may_attack(0, 1));
            game.skip_round();
        }
        QCOMPARE(game[0].taken, (Clicks{1, 0, 0, 0}));
        QVERIFY(!game.may_attack(0, 1));
        game.drive(1, 1);
    }

    void a_warrior_who_acts_two_turns_running_takes_a_click_and_must_rest() {
        Bench game;
        for (int turn = 0; turn < 2; ++turn) {
            game.play(game.all(Act::post, archer).front());
            QVERIFY(game.all(Act::post, archer).empty());
            QCOMPARE(game[archer].taken[0], turn);
            game.skip_round();
        }
        QVERIFY(game.all(Act::post, archer).empty());
        game.skip_round();
        QCOMPARE(game[archer].tokens, 0);
    }

    void reining_in_goes_back_no_more_than_four_inches() {
        Bench game;
        QCOMPARE(std::ranges::max(game.all(Act::rein), {}, &Choice::b).b, 16);
        game.play(choice_of(Act::rein, 0, 0, 16));
        QVERIFY(game.is_at(0, {-6, 10.5}));
        QCOMPARE(game[0].progress, -4.0);
    }

    void meeting_a_chariot_ends_a_move() {
        Bench game = in_file();
        QVERIFY(!game.allows(choice_of(Act::drive, 0, 1, 8)));
        game.drive(1, 1);
        QCOMPARE(game[1].taken, Clicks{});
    }

    void chariots_that_exactly_touch_do_not_overlap() {
        Bench game;
        game.put(0, {0.8449489742783136, 4.5});
        for (const double error : {-1e-15, 0.0, 1e-15}) {
            game.put(1, {4.844948974278314 + error, 4.5});
            QCOMPARE(game.fault(), "");
        }
    }

    void a_shove_goes_the_movers_damage_in_the_direction_of_movement() {
        Bench game = in_file();
        game.shove(0);
        QVERIFY(game[1].at.x > 0 && game[1].at.y < 6);
        game = in_file();
        game.shove(1);
        QVERIFY(game.is_at(0, {-4, 6}) && game.is_at(1, {3, 6}));
        QVERIFY(game.all(Act::drive).empty());
    }

    void a_shove_is_limited_by_the_movement_left() {
        Bench game = in_file();
        // Speed 6 and damage 2, with 5 inches to cover.
        game[0].taken[0] = 5;
        game.put(1, {4, 6});
        game.shove(1);
        QVERIFY(game.is_at(1, {5, 6}));
    }

    void a_shove_costs_both_chariots_a_click_on_the_sections_in_contact() {
        Bench game = in_file();
        game.shove(1);
        QCOMPARE(game[0].taken, (Clicks{1, 0, 0, 0}));
        QCOMPARE(game[1].taken, (Clicks{0, 0, 1, 0}));
    }

    void toughness_and_invulnerability_stop_a_shoves_click() {
        Setup setup = armies();
        setup.forces[0].profiles[0].set("tough", 1);
        setup.forces[1].profiles[0].set("invulnerable", 1);
        Bench game(4, setup);
        game.put(0, {0, 7.5});
        game.put(1, {0, 4.5});
        game.shove(0, true);
        QCOMPARE(game.log.count("absorbed"), 3);
        QCOMPARE(std::pair(game[0].taken, game[1].taken), std::pair(Clicks{}, Clicks{}));
    }

    void a_shove_into_a_wall_costs_the_section_that_meets_it_a_click() {
        Bench game;
        game.put(0, {0, 7.5});
        game.put(1, {0, 4.5});
        QCOMPARE(game.offer(choice_of(Act::shove, 0, 0, 0, 1)).risks.size(), 3U);
        game.shove(0, true);
        QVERIFY(game.is_at(1, {0, 4}));
        QCOMPARE(game[0].taken, (Clicks{0, 0, 0, 1}));
        QCOMPARE(game[1].taken, (Clicks{0, 1, 0, 1}));
    }

    void a_shove_into_a_building_does_too() {
        Bench game;
        game.put(0, {0, 7.5});
        game.put(1, {0, 10.5});
        game.shove(3, true);
        QCOMPARE(game.log.count("shove-wall"), 1);
        QCOMPARE(game[1].taken, (Clicks{0, 1, 0, 1}));
    }

    void reining_in_cannot_shove() {
        Bench game = in_file();
        std::swap(game[0].at, game[1].at);
        QVERIFY(game.all(Act::shove).empty());
        QCOMPARE(game.all(Act::rein), std::vector{choice_of(Act::rein, 0, 0, 4)});
    }

    void a_shove_does_not_chain() {
        Bench game = in_file(4, armies(3));
        game.put(2, {5, 6});
        game.shove(1);
        QVERIFY(game.is_at(1, {1, 6}) && game.is_at(2, {5, 6}));
        QCOMPARE(game[2].taken, Clicks{});
    }

    void shoves_are_legal_in_the_truce_unless_switched() {
        QVERIFY(!in_file(1).all(Act::shove).empty());
        Setup setup = armies();
        setup.switches = {"truce-bars-shoves"};
        QVERIFY(in_file(3, setup).all(Act::shove).empty());
        QVERIFY(!in_file(4, setup).all(Act::shove).empty());
    }

    void the_gatehouse_is_the_one_way_to_the_floor_and_back() {
        Bench game;
        game.post(archer, 2);
        game.post(second_archer, 27);
        game.put(0, {-6, 4.5});
        game.put(1, {6, 4.5});
        QCOMPARE(game.all(Act::descend), std::vector{choice_of(Act::descend, archer)});
        game.play(choice_of(Act::descend, archer));
        QVERIFY(game.is_at(archer, gate_spot()));
        game.skip_round();
        QVERIFY(game.allows(choice_of(Act::post, archer, 0)));
        game.put(archer, {0, -11});
        QVERIFY(game.all(Act::post, archer).empty());
    }

    void a_warrior_walks_through_neither_walls_nor_chariots() {
        Bench game;
        game.put(archer, {-6, 7.5});
        QVERIFY(!game.allows(choice_of(Act::walk, archer, 0, 3)));
        QVERIFY(!game.allows(choice_of(Act::walk, archer, 6, 3)));
        game.play(choice_of(Act::walk, archer, 4, 3));
        QVERIFY(game.is_at(archer, {-14, 7.5}));
    }

    void a_warrior_in_the_arena_is_trampled_and_set_beside_the_path() {
        Bench game(1);
        game.put(rival, {2, 10.5});
        game.drive(4, 8);
        QVERIFY(game.is_at(0, {6, 10.5}));
        QCOMPARE(game[rival].taken[0], 1);
        QVERIFY(game.is_at(rival, {2, 8.75}));
    }

    void a_shoved_chariot_tramples_too() {
        Bench game = in_file();
        game.put(archer, {4, 6});
        game.shove(1);
        QCOMPARE(game[archer].taken[0], 1);
    }

    void a_wreck_takes_no_actions() {
        Bench game = in_file();
        game.wreck(0);
        game.put(rival, {-5, 8});
        QVERIFY(game.all(Act::drive).empty() && game.all(Act::attack, 0).empty());
        QVERIFY(game.allows(choice_of(Act::pass)));
    }

    void a_wreck_blocks_the_track_and_can_be_attacked_and_shoved() {
        Bench game = in_file();
        game.wreck(1);
        QVERIFY(!game.allows(choice_of(Act::drive, 0, 1, 40)));
        QVERIFY(game.may_attack(0, 1));
        game.shove(1);
        QVERIFY(game.is_at(1, {3, 6}));
        QCOMPARE(game[1].taken[2], 1);
    }

    void rubble_hinders_and_the_rider_in_it_is_trampled() {
        Bench game = in_file();
        game.wreck(1);
        game[1].place = Place::rubble;
        game.put(rival, {0, 6});
        QVERIFY(!game.allows(choice_of(Act::drive, 0, 1, 16)));
        game.play(choice_of(Act::drive, 0, 1, 13));
        QCOMPARE(game.log.count("trample"), 1);
        QCOMPARE(game.position.speed(0), 5.0);
    }

    void laps_count_net_progress() {
        Bench game = near_the_line(1);
        game.drive(4, 1);
        QCOMPARE(game.position.laps(0), 1);
        game.skip_round();
        game.play(choice_of(Act::rein, 0, 0, 4));
        QCOMPARE(game.position.laps(0), 0);
    }

    void three_laps_end_the_game_when_the_round_is_played_out() {
        Bench game = near_the_line(3);
        game.drive(4, 1);
        game.skip();
        QVERIFY(!game.outcome());
        game.skip();
        // 230 of survivors each; three laps; first place.
        QCOMPARE(game.outcome().value().points, std::vector({230 + 75 + 75, 230}));
        QCOMPARE(game.outcome().value().winner, 0);
    }

    void of_two_finishers_the_one_further_past_the_line_is_first() {
        Bench game = near_the_line(3);
        game[1].progress = game[0].progress;
        game.drive(4, 2);
        game.skip();
        game.drive(2, 3);
        game.skip();
        QCOMPARE(game.outcome().value().points, std::vector({305, 380}));
    }

    void time_runs_out_after_thirty_rounds_and_the_leader_scores_75() {
        Bench game(29);
        game.skip_round();
        QVERIFY(!game.outcome());
        game.skip_round();
        QCOMPARE(game.outcome().value().points, std::vector({305, 230}));
    }

    void each_lap_scores_25() {
        Bench game(30);
        game[0].progress = 2.9 * lap_length();
        game[1].progress = 1.1 * lap_length();
        game.skip_round();
        QCOMPARE(game.outcome().value().points, std::vector({305 + 50, 230 + 25}));
    }

    void with_every_chariot_wrecked_the_race_ends_and_nobody_leads() {
        Bench game;
        game.wreck(0);
        game.wreck(1);
        game.skip_round();
        QCOMPARE(game.outcome().value().points, std::vector({70, 70}));
        QCOMPARE(game.outcome().value().winner, nobody);
    }
};
CHARIOT_SUITE(ArenaMovesTest)

} // namespace chariot::games::arena::trial

#include "arena_moves_test.moc"
