#include "games/landing/missiles.hpp"
#include "games/landing/morale.hpp"
#include "games/landing_beach.hpp"
#include "support/suite.hpp"

namespace chariot::games::landing::trial {

/// Orders, shock, missiles, rout and victory.
class LandingCombatTest : public QObject {
    Q_OBJECT

    /// Oak Band and Cohort I, face to face. Either attacks the other on column 6 before shifts.
    static Beach face_off(std::string_view briton, std::string_view roman) {
        return Beach().put("Oak Band", briton).put("Cohort I", roman);
    }

    static int oak_column(std::string_view briton, std::string_view roman) {
        return face_off(briton, roman).column("Oak Band", "Cohort I");
    }

    static int cohort_column(std::string_view briton, std::string_view roman) {
        return face_off(briton, roman).column("Cohort I", "Oak Band");
    }

    /// The attacker's hits and the defender's.
    static std::pair<int, int> hits_of(Beach beach, std::string_view attacker, std::string_view defender, int roll) {
        beach.card(attacker).tq = 20;
        beach.card(defender).tq = 20;
        beach.shocks(beach[attacker].side()).act(Act::shock, attacker, defender, {roll});
        return {beach[attacker].hits, beach[defender].hits};
    }

    static int number(Beach beach, std::string_view shooter, std::string_view target) {
        return shot_number(beach.battle, beach[shooter], beach[target]).value_or(-1);
    }

    static Beach with_a_router() {
        Beach beach = face_off("K7", "K8");
        beach["Oak Band"].hits = 5;
        return beach.act(Act::shoot, "Cohort I", "Oak Band", {0});
    }

    static int winner(const Beach& beach) { return Landing(beach.battle).outcome().value().winner; }

private Q_SLOTS:
    void an_attacker_in_deeper_water_shifts_3_left() { QCOMPARE(cohort_column("H11", "H12"), 6 - 3); }
    void a_defender_in_deeper_water_shifts_3_right() { QCOMPARE(oak_column("H11", "H12"), 6 + 3); }
    void from_the_shallows_against_the_beach_shifts_2_left() { QCOMPARE(cohort_column("H9", "H10"), 6 - 2); }
    void from_the_beach_against_the_shallows_shifts_2_right() { QCOMPARE(oak_column("H9", "H10"), 6 + 2); }
    void from_the_beach_against_dry_land_shifts_1_left() { QCOMPARE(cohort_column("H8", "H9"), 6 - 1); }
    void from_dry_land_against_the_beach_shifts_1_right() { QCOMPARE(oak_column("H8", "H9"), 6 + 1); }
    void equal_depth_gives_no_shift() { QCOMPARE(oak_column("H10", "H11"), 6); }

    void shallow_water_has_no_effect_on_missiles() {
        QCOMPARE(number(face_off("H10", "H9"), "Cohort I", "Oak Band"), 5);
    }

    void units_in_sea_hexes_may_not_fire() {
        QVERIFY(face_off("H8", "H9").can(Act::shoot, "Cohort I"));
        QVERIFY(!face_off("H9", "H10").can(Act::shoot, "Cohort I"));
        QVERIFY(!face_off("H11", "H12").can(Act::shoot, "Cohort I"));
    }

    void fire_at_moderate_water_takes_2_from_the_die_or_by_a_switch_from_the_number() {
        QCOMPARE(number(Beach().put("Oak Band", "H12"), "Neptune", "Oak Band"), 5 + 2);
        QCOMPARE(number(Beach({"wader-cover"}).put("Oak Band", "H12"), "Neptune", "Oak Band"), 5 - 2);
    }

    void missiles_hit_by_range_and_less_at_skirmishers_or_into_woods() {
        const auto by_range = [](std::string_view shooter) {
            std::vector<int> numbers;
            for (const char* hex : {"B6", "C6", "D6", "E6", "F6", "G6", "H6", "I6"})
                numbers.push_back(number(Beach().put(shooter, "A6").put("Oak Band", hex), shooter, "Oak Band"));
            std::erase(numbers, -1);
            return numbers;
        };
        QCOMPARE(by_range("Cohort I"), std::vector{5});
        QCOMPARE(by_range("Bow Company"), (std::vector{5, 3, 3, 1}));
        QCOMPARE(by_range("Sling Company"), (std::vector{3, 2}));
        QCOMPARE(by_range("Castor"), (std::vector{7, 5, 5, 3, 2, 1, 0}));
        QCOMPARE(number(Beach().put("Bow Company", "H8").put("Boar crew", "H7"), "Boar crew", "Bow Company"), 5 - 2);
        QCOMPARE(number(face_off("C5", "D5"), "Cohort I", "Oak Band"), 5 - 1);
    }

    void bows_run_low_only_on_9() {
        Beach beach = Beach().put("Bow Company", "H8").put("Oak Band", "H6");
        QCOMPARE(beach.act(Act::shoot, "Bow Company", "Oak Band", {8})["Bow Company"].ammo, Ammo::full);
        QCOMPARE(beach.act(Act::shoot, "Bow Company", "Oak Band", {9})["Bow Company"].ammo, Ammo::low);
    }

    void nobody_shoots_from_afar_into_a_melee() { QCOMPARE(number(face_off("H9", "H10"), "Neptune", "Oak Band"), -1); }

    void units_that_rout_in_shallow_or_moderate_water_are_eliminated_but_not_on_the_beach() {
        const auto fate = [](std::string_view briton, std::string_view roman) {
            Beach beach = face_off(briton, roman).shocks(britain);
            beach["Cohort I"].hits = 6;
            return beach.act(Act::shock, "Oak Band", "Cohort I", {5})["Cohort I"].status;
        };
        QCOMPARE(fate("H11", "H12"), CounterState::lost);
        QCOMPARE(fate("H9", "H10"), CounterState::lost);
        QCOMPARE(fate("H8", "H9"), CounterState::routed);
    }

    void barbarians_recover_on_their_tq_or_less_or_waste_the_order() {
        for (const auto& [roll, left] : {std::pair(6, 1), {7, 3}}) {
            Beach beach = Beach().orders(britain);
            beach["Oak Band"].hits = 3;
            QCOMPARE(beach.odds(Act::recover, "Oak Band"), std::vector{70});
            QCOMPARE(beach.act(Act::recover, "Oak Band", {}, {roll})["Oak Band"].hits, left);
            QCOMPARE(beach.battle.orders_left, 3);
            QVERIFY(!beach.can(Act::recover, "Oak Band") && !beach.can(Act::move, "Oak Band"));
        }
    }

    void romans_recover_without_a_roll_away_from_the_enemy_and_the_sea() {
        Beach beach = face_off("H8", "H9");
        beach["Cohort I"].hits = 3;
        QVERIFY(!beach.can(Act::recover, "Cohort I"));
        QVERIFY(!beach.put("Cohort I", "H10").can(Act::recover, "Cohort I"));
        QCOMPARE(beach.put("Cohort I", "C9").act(Act::recover, "Cohort I")["Cohort I"].hits, 1);
    }

    void there_is_no_pursuit_and_victors_advance_one_hex() {
        Beach beach = face_off("K7", "K8").shocks(rome);
        beach["Oak Band"].hits = 2;
        QCOMPARE(beach.odds(Act::shock, "Cohort I", "Oak Band"), (std::vector{100, 10, 100}));
        beach.act(Act::shock, "Cohort I", "Oak Band", {9});
        QCOMPARE(beach.where("Cohort I"), "K7");
        QCOMPARE(beach.where("Oak Band"), "K5");
    }

    void a_leader_gives_as_many_orders_as_his_initiative() {
        Beach beach = Beach().put("Boar crew", "A6").orders(britain);
        for (const char* hex : {"I6", "A6", "I6", "A6"})
            beach.act(Act::move, "Boar crew", hex);
        QVERIFY(!beach.can(Act::move, "Boar crew") && !beach.can(Act::move, "Oak Band"));
    }

    void entering_a_front_hex_ends_a_move() {
        Beach beach = face_off("H7", "H9");
        QVERIFY(Beach(beach).act(Act::move, "Cohort I", "H8").battle.order.stopped);
        QVERIFY(!beach.act(Act::move, "Cohort I", "I7").battle.order.stopped);
        QVERIFY(!face_off("A8", "A9").put("Ash Band", "B9", 2).can(Act::move, "Cohort I", "B11"));
    }

    void a_unit_turns_to_meet_an_enemy_unless_it_is_wading_or_held_in_front() {
        const auto meets = [](Beach beach, std::string_view hex) {
            beach.orders(britain).act(Act::move, "Oak Band", hex);
            return beach.battle.faces(beach["Cohort I"], beach["Oak Band"]);
        };
        QVERIFY(meets(face_off("F8", "H8"), "G8"));
        QVERIFY(!meets(face_off("F8", "H8").put("Ash Band", "I7"), "G8"));
        QVERIFY(!meets(face_off("F10", "H10"), "G10"));
    }

    void woods_and_a_second_move_each_cost_a_hit() {
        Beach beach = Beach().put("Cohort I", "D5").act(Act::move, "Cohort I", "C5");
        QCOMPARE(std::pair(beach.battle.order.mp_spent, beach["Cohort I"].hits), std::pair(2, 1));
        QCOMPARE(beach.act(Act::move, "Cohort I", "G5").act(Act::move, "Cohort I", "H5")["Cohort I"].hits, 2);
    }

    void the_column_follows_the_troops_the_aspect_and_the_size_ratio() {
        Beach beach = face_off("H7", "H8");
        QCOMPARE(beach.put("Cohort I", "I7").column("Cohort I", "Oak Band"), 12);
        QCOMPARE(beach.column("Oak Band", "Cohort I"), 8);
        QCOMPARE(beach.put("Cohort I", "H6").column("Cohort I", "Oak Band"), 13);
        QCOMPARE(beach.column("Oak Band", "Cohort I"), 10);
        beach.put("Cohort I", "H8").card("Oak Band").size = 9;
        QCOMPARE(beach.column("Oak Band", "Cohort I"), 6 + 2);
        QCOMPARE(beach.column("Cohort I", "Oak Band"), 6 - 2);
    }

    void superiority_doubles_the_defenders_hits_or_triples_the_attackers() {
        QCOMPARE(hits_of(face_off("H7", "H8"), "Oak Band", "Cohort I", 8), std::pair(2, 3));
        QCOMPARE(hits_of(face_off("G8", "H8").put("Oak Band", "G8", 0), "Oak Band", "Cohort I", 9),
                 std::pair(2, 4 * 2));
        const Beach crew = Beach().put("Cohort I", "H8").afoot("Boar crew", "H7");
        QCOMPARE(hits_of(crew, "Cohort I", "Boar crew", 0), std::pair(3, 2 * 2));
        QCOMPARE(hits_of(crew, "Boar crew", "Cohort I", 0), std::pair(3 * 3, 2));
    }

    void skirmishers_inflict_1_at_most_and_never_attack() {
        Beach beach = Beach().put("Bow Company", "H8").put("Oak Band", "H7");
        QCOMPARE(hits_of(beach, "Oak Band", "Bow Company", 0), std::pair(1, 2 * 2));
        QVERIFY(!beach.shocks(rome).can(Act::shock, "Bow Company"));
    }

    void routers_flee_2_hexes_then_at_full_speed() {
        Beach beach = with_a_router();
        QCOMPARE(beach.where("Oak Band"), "K5");
        beach.card("Oak Band").ma = 3;
        QCOMPARE(beach.orders(britain).end().battle.shore().row(beach["Oak Band"].hex), 1);
        QCOMPARE(beach.orders(britain).end().where("Oak Band"), "lost");
    }

    void a_router_that_is_hit_again_is_lost() {
        Beach beach = with_a_router().put("Cohort I", "K6").shocks(rome);
        QCOMPARE(beach.act(Act::shock, "Cohort I", "Oak Band").where("Oak Band"), "lost");
    }

    void a_rally_needs_initiative_plus_1_or_less() {
        Beach beach = with_a_router().orders(britain);
        QVERIFY(!Beach(beach).act(Act::rally, "Oak Band", {}, {6}).can(Act::rally, "Oak Band"));
        QVERIFY(beach.act(Act::rally, "Oak Band", {}, {5})["Oak Band"].steady());
        QCOMPARE(beach["Oak Band"].hits, 3);
    }

    void an_army_breaks_on_losing_35_percent_of_its_tq() {
        // 35% of the Britons' 44 is 15.4.
        Beach beach;
        for (const char* name : {"Boar crew", "Stag crew", "Wolf crew"})
            eliminate(beach.battle, beach[name]);
        QVERIFY(!Landing(beach.end().battle).outcome());
        eliminate(beach.battle, beach["Oak Band"]);
        QCOMPARE(winner(beach.end()), rome);
    }

    void rome_needs_4_cohorts_on_dry_land_after_turn_8() {
        Beach beach = Beach().put("Cohort I", "H8").put("Cohort II", "I8").put("Cohort III", "J8").orders(britain);
        beach.battle.turn = 8;
        QCOMPARE(winner(Beach(beach).put("Cohort IV", "K9").end()), britain);
        QCOMPARE(winner(beach.put("Cohort IV", "K8").end()), rome);
    }
};
CHARIOT_SUITE(LandingCombatTest)

} // namespace chariot::games::landing::trial

#include "landing_combat_test.moc"
