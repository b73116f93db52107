#include "files/preset_subject.hpp"
#include "games/arena_bench.hpp"
#include "games/conversion.hpp"

namespace chariot::games::arena::trial {

class ArenaSetupTest : public QObject {
    Q_OBJECT

    static std::string complaint(const Force& force) {
        const auto checked = attempt([&] { check_force(scenario(), force, 0); });
        return checked ? "" : checked.error().message;
    }

    static Profile converted(std::string_view preset) { return convert(scenario().book, preset_subject(preset)); }

private Q_SLOTS:
    void the_arena_has_two_towers_a_gatehouse_and_a_keep() {
        const Bench game;
        QCOMPARE(game.position.pieces(), gatehouse + 4);
        QVERIFY(game.is_at(gatehouse, {0, 12}) && game.is_at(keep, {0, -12}));
        QVERIFY(game.is_at(gatehouse + 1, {18, 0}) && game.is_at(keep + 1, {-18, 0}));
        const Click& tower = game.position.click(gatehouse + 1);
        const Click& big = game.position.click(keep);
        QCOMPARE(std::tuple(tower.attack, tower.defence, tower.damage, tower.armour), std::tuple(9, 17, 2, 1));
        QCOMPARE(std::tuple(big.attack, big.defence, big.damage, big.armour), std::tuple(10, 18, 3, 1));
        QCOMPARE(game.position.clicks_in_all(keep), 10);
        QCOMPARE(game.position.building_at(51), gatehouse);
        QCOMPARE(game.position.building_at(2), nobody);
        QCOMPARE(game.position.building_at(27), keep);
    }

    void a_lap_is_about_sixty_inches() {
        // Two straights of 12, and a circle of radius 6.
        QVERIFY(std::abs(lap_length() - 61.699) < 0.001);
        double total = 0;
        for (int inch = 0; inch < 90; ++inch)
            total += progress_between(on_ring(10.5, inch), on_ring(10.5, std::min(inch + 1.0, ring_length(10.5))));
        QVERIFY(std::abs(total - 61.699) < 0.001);
    }

    void two_to_six_may_play() {
        for (int sides = 1; sides <= 7; ++sides)
            QCOMPARE(attempt([&] { check_setup(scenario(), usual_setup(scenario(), sides)); }).has_value(),
                     sides >= 2 && sides <= 6);
    }

    void buildings_are_neutral_and_worth_no_points() {
        const Bench game;
        for (int building = gatehouse; building < game.position.pieces(); ++building)
            QCOMPARE(std::pair(game.position.model(building).side, game.position.model(building).points),
                     std::pair(nobody, 0));
    }

    void an_army_is_300_points() {
        Force army = armies().forces[0];
        army.profiles[0].set("points", 230);
        QCOMPARE(complaint(army), "");
        army.profiles[0].set("points", 231);
        CHECK_CONTAINS(complaint(army), "301 points");
    }

    void an_army_must_include_one_chariot() {
        Force army = armies().forces[0];
        army.profiles.push_back(army.profiles[0]);
        CHECK_CONTAINS(complaint(army), "has 2");
        army.profiles = {army.profiles[1]};
        CHECK_CONTAINS(complaint(army), "has 0");
    }

    void mounted_units_are_refused() {
        Force army = armies().forces[0];
        army.profiles[1].set("mounted", 1);
        CHECK_CONTAINS(complaint(army), "mounted");
    }

    void the_walls_hold_eight_warriors_a_side() {
        Force army = armies().forces[0];
        army.profiles[1].set("points", 9);
        army.profiles.resize(9, army.profiles[1]);
        QCOMPARE(complaint(army), "");
        army.profiles.push_back(army.profiles[1]);
        CHECK_CONTAINS(complaint(army), "not 9");
    }

    void players_roll_for_order_and_ties_roll_again() {
        Cup cup = Cup::loaded({3, 3, 5, 5, 2, 4, 1, 1, 1, 2});
        Log log;
        QCOMPARE(opening(armies(3), cup, log).position.order, std::vector({1, 2, 0}));
    }

    void players_place_one_figure_at_a_time_in_order() {
        Bench game;
        game.position = unplaced(armies()).position;
        for (const int warrior : {archer, rival, second_archer, second_rival}) {
            QCOMPARE(game.position.phase, Phase::placing);
            game.play(choice_of(Act::post, warrior, warrior));
        }
        QCOMPARE(std::pair(game.position.round, game.to_move()), std::pair(1, 0));
    }

    void one_figure_may_ride_and_the_rest_start_on_the_wall_or_a_building() {
        Bench game;
        game.position = unplaced(armies()).position;
        game.play(choice_of(Act::ride, archer));
        game.play(choice_of(Act::post, rival, 0));
        QCOMPARE(game.choices(), game.all(Act::post));
        QCOMPARE(game.choices().size(), 51U);
        QCOMPARE(game.position.rider(0), archer);
    }

    void the_first_chariot_has_its_front_on_the_line_by_the_gatehouse() {
        Bench game;
        QVERIFY(game.is_at(0, {-2, 10.5}));
        QCOMPARE(bearings(game[0].at).forward, (Spot{1, 0}));
        QCOMPARE(game[0].progress, 0.0);
    }

    void each_next_chariot_starts_inside_and_an_inch_back() {
        Bench game(1, armies(3));
        QVERIFY(game.is_at(1, {-3, 7.5}) && game.is_at(2, {-4, 4.5}));
        QCOMPARE(gap(game.position.footprint(0), game.position.footprint(1)), 1.0);
        QCOMPARE(game[2].progress, -2.0);
    }

    void with_no_room_by_the_inner_wall_the_next_starts_behind_the_first() {
        Bench game(1, armies(6));
        QVERIFY(game.is_at(3, on_ring(10.5, -7)) && game.is_at(4, on_ring(7.5, -8)) && game.is_at(5, on_ring(4.5, -9)));
        QCOMPARE(game.fault(), "");
    }

    void each_click_has_its_own_figures_and_a_dial_ends_in_one_two_and_three_skulls() {
        const Cast cast = cast_of(usual_setup(scenario()));
        const auto row = [&](std::size_t dial, std::size_t taken) {
            const Click& click = cast.models[0].dials[dial].at(taken);
            return std::vector{click.attack, click.defence, click.damage, click.armour, click.skulls};
        };
        QCOMPARE(std::pair(cast.models[0].dials[0][0].speed, cast.models[0].dials[0][8].speed), std::pair(10, 4));
        QCOMPARE(row(0, 0), std::vector({10, 16, 3, 1, 0}));
        QCOMPARE(row(0, 1), std::vector({9, 16, 3, 1, 0}));
        QCOMPARE(row(0, 2), std::vector({9, 15, 2, 0, 0}));
        QCOMPARE(row(0, 7), std::vector({6, 13, 1, 0, 0}));
        QCOMPARE(row(0, 8), std::vector({6, 13, 1, 0, 1}));
        QCOMPARE(row(0, 9), std::vector({6, 13, 1, 0, 2}));
        QCOMPARE(row(1, 0), std::vector({9, 17, 2, 1, 0}));
        QCOMPARE(row(3, 9), std::vector({6, 13, 1, 0, 3}));
        QCOMPARE(row(2, 0), std::vector({7, 15, 1, 0, 0}));
        QCOMPARE(row(2, 8), std::vector({5, 12, 1, 0, 3}));
    }

    void the_ready_made_armies_are_legal() {
        QCOMPARE(scenario().book.forces.size(), 6U);
        for (const ReadyForce& ready : scenario().book.forces)
            QCOMPARE(complaint(ready.force), "");
    }

    void a_design_shows_its_speed_weight_and_scythes() {
        const Profile light = converted("egyptian");
        const Profile scythed = converted("persian");
        QVERIFY(light["speed"] > converted("sumerian")["speed"]);
        QVERIFY(converted("indian")["damage"] > light["damage"]);
        QVERIFY(scythed["side-damage"] > converted("quadriga")["side-damage"]);
    }

    void a_design_is_mustered_with_the_warriors_that_it_can_afford() {
        Profile chariot = scenario().book.usual_profile("chariot");
        chariot.set("points", 120);
        // 120 + 60 + 45 + 35 leaves 40, which buys only another slinger.
        const Force army = scenario().muster({chariot}, 0);
        QCOMPARE(army.profiles.size(), 5U);
        QCOMPARE(army.profiles.back()["points"], 35);
        QCOMPARE(complaint(scenario().muster({converted("hittite")}, 1)), "");
    }
};
CHARIOT_SUITE(ArenaSetupTest)

} // namespace chariot::games::arena::trial

#include "arena_setup_test.moc"
