#include "games/landing_beach.hpp"
#include "support/suite.hpp"

namespace chariot::games::landing::trial {

/// Wading, debarking, the galleys' missiles and the British activation.
class LandingFleetTest : public QObject {
    Q_OBJECT

    /// The MP and hits that a unit on Neptune pays to debark.
    static std::pair<int, int> debarking(std::string_view unit, std::string_view galley_hex, std::string_view hex) {
        Beach beach;
        beach.card("Neptune").shallow_draught = true;
        beach.put("Neptune", galley_hex).act(Act::move, unit, hex);
        return {beach.battle.order.mp_spent, beach[unit].hits};
    }

    static Beach unalarmed() {
        Beach beach;
        beach.battle.alarm = false;
        beach.battle.roused = false;
        return beach;
    }

private Q_SLOTS:
    void moderate_water_costs_3_mp_and_4_hits_or_2_to_skirmishers() {
        QCOMPARE(debarking("Cohort I", "H13", "H12"), std::pair(3, 4));
        QCOMPARE(debarking("Bow Company", "H13", "H12"), std::pair(3, 2));
    }

    void shallow_water_costs_2_mp_and_2_hits_or_none_to_skirmishers() {
        QCOMPARE(debarking("Cohort I", "H12", "H11"), std::pair(2, 2));
        QCOMPARE(debarking("Bow Company", "H12", "H11"), std::pair(2, 0));
    }

    void the_beach_costs_1_mp_and_1_hit_or_none_to_skirmishers() {
        QCOMPARE(debarking("Cohort I", "H10", "H9"), std::pair(1, 1));
        QCOMPARE(debarking("Bow Company", "H10", "H9"), std::pair(1, 0));
    }

    void units_may_move_after_debarking_and_take_water_hits_once() {
        QCOMPARE(debarking("Cohort I", "H12", "H9"), std::pair(2 + 2 + 1, 2));
        QVERIFY(!Beach().put("Neptune", "H12").can(Act::move, "Cohort I", "H8"));
    }

    void a_switch_takes_water_hits_in_every_hex() {
        QCOMPARE(Beach({"every-hex"}).put("Neptune", "H12").act(Act::move, "Cohort I", "H9")["Cohort I"].hits, 5);
    }

    void no_unit_moves_or_debarks_into_deep_sea() {
        Beach beach;
        QVERIFY(!beach.can(Act::move, "Cohort I"));
        beach.put("Neptune", "H12").put("Cohort II", "C12");
        QVERIFY(!beach.can(Act::move, "Cohort I", "H13") && beach.can(Act::move, "Cohort I", "G12"));
        QVERIFY(!beach.can(Act::move, "Cohort II", "C13") && beach.can(Act::move, "Cohort II", "B12"));
    }

    void units_may_not_debark_into_land() {
        // No galley can reach the beach, so only a position like this one puts the land alongside.
        Beach beach;
        beach.put("Neptune", "H9").card("Cohort I").ma = 1;
        QVERIFY(!beach.can(Act::move, "Cohort I", "H8") && beach.can(Act::move, "Cohort I", "G9"));
    }

    void galleys_move_once_a_turn_and_keep_to_their_draught() {
        Beach beach;
        QVERIFY(!beach.can(Act::move, "Neptune", "H11"));
        beach.card("Neptune").shallow_draught = true;
        beach.act(Act::move, "Neptune", "H11");
        QCOMPARE(beach.where("Cohort IV"), "H11");
        QVERIFY(!beach.can(Act::move, "Neptune"));
        QVERIFY(!beach.orders(rome).can(Act::move, "Neptune", "H9"));
    }

    void a_galley_that_has_rowed_lands_nobody_until_the_next_turn() {
        Beach beach = Beach().act(Act::move, "Neptune", "H12");
        QVERIFY(!beach.can(Act::move, "Cohort I"));
        QVERIFY(beach.orders(rome).can(Act::move, "Cohort I"));
    }

    void the_transport_must_be_within_command_range() {
        Beach beach;
        beach.put("Neptune", "H12").put("Castor", "D12").put("Pollux", "M12");
        QVERIFY(beach.can(Act::move, "Cohort II") && !beach.can(Act::move, "Cohort III"));
        beach.act(Act::shift_flag, "Pollux");
        QVERIFY(!beach.can(Act::move, "Cohort II") && beach.can(Act::move, "Cohort III"));
        QCOMPARE(beach.battle.orders_left, 5);
    }

    void each_galley_has_a_catapult_that_fires_twice_without_orders() {
        Beach beach;
        beach.open_fire().put("Neptune", "H12").put("Oak Band", "H9").orders(rome);
        for (const char* galley : {"Castor", "Pollux"})
            QVERIFY(beach.can(Act::catapult, galley, "Oak Band"));
        QCOMPARE(beach.odds(Act::catapult, "Neptune", "Oak Band"), std::vector{60});
        beach.act(Act::catapult, "Neptune", "Oak Band", {5}).act(Act::catapult, "Neptune", "Oak Band", {6});
        QCOMPARE(beach["Oak Band"].hits, 1);
        QCOMPARE(beach.battle.orders_left, 6);
        QVERIFY(!beach.can(Act::catapult, "Neptune"));
    }

    void unused_catapult_shots_go_at_the_easiest_target_in_both_phases() {
        Beach beach;
        beach.open_fire().put("Castor", "A14").put("Pollux", "P14").put("Neptune", "H12");
        beach.put("Oak Band", "H6").put("Ash Band", "H8").orders(rome).end({3, 4}).end({0, 9});
        QCOMPARE(beach["Ash Band"].hits, 2);
        QCOMPARE(beach["Oak Band"].hits, 0);
    }

    void skirmishers_may_fire_from_on_board() {
        Beach beach;
        beach.put("Neptune", "H12").put("Oak Band", "H9").act(Act::shoot, "Bow Company", "Oak Band", {3});
        QCOMPARE(beach["Oak Band"].hits, 1);
        QVERIFY(beach["Bow Company"].aboard());
    }

    void skirmishers_on_galleys_fire_at_activated_enemies_as_catapults_do() {
        Beach beach;
        beach.open_fire().put("Castor", "A14").put("Pollux", "P14").put("Neptune", "H12");
        beach.put("Oak Band", "H4").put("Ash Band", "I4").put("Elm Band", "J4").orders(britain);
        // At range 4 the catapult needs 3 and the bows 1: 1 − 0.6 × 0.8.
        QCOMPARE(beach.odds(Act::move, "Oak Band", "H8"), std::vector{52});
        beach.act(Act::move, "Oak Band", "H8", {4, 1}).act(Act::move, "Oak Band", "G8");
        beach.act(Act::move, "Ash Band", "I8", {3, 1}).act(Act::move, "Elm Band", "J8");
        QCOMPARE(beach["Oak Band"].hits, 1);
        QCOMPARE(beach["Ash Band"].hits, 2);
    }

    void britons_may_not_move_until_a_galley_has_entered_moderate_water() {
        Beach beach = unalarmed();
        beach["Oak Band"].hits = 1;
        beach.act(Act::move, "Neptune", "H13").end();
        QCOMPARE(legal_choices(beach.battle).size(), 2U);
        QVERIFY(beach.can(Act::recover, "Oak Band"));
        beach.end().act(Act::move, "Neptune", "H12").end();
        QVERIFY(beach.can(Act::move, "Oak Band") && beach.can(Act::move, "Boar crew"));
    }

    void britons_may_not_withdraw_before_their_first_activation() {
        Beach beach = unalarmed();
        beach.put("Boar crew", "H7").put("Neptune", "H12").act(Act::move, "Cohort I", "H9");
        QCOMPARE(beach.act(Act::move, "Cohort I", "H8").battle.stage, Stage::orders);
    }

    void troops_in_the_water_rouse_the_britons_too() {
        QVERIFY(unalarmed().put("Neptune", "H13").act(Act::move, "Cohort I", "H12").end().can(Act::move, "Oak Band"));
    }

    void romans_retreat_towards_the_nearest_transport() {
        Beach beach;
        beach.put("Castor", "A12").put("Cohort I", "D7").put("Oak Band", "D6")["Cohort I"].hits = 6;
        beach.shocks(britain).act(Act::shock, "Oak Band", "Cohort I", {5});
        QCOMPARE(beach["Cohort I"].status, CounterState::routed);
        QCOMPARE(beach.where("Cohort I"), "C9");
    }

    void romans_who_reach_a_transport_cannot_be_rallied() {
        Beach beach;
        beach.put("Neptune", "H12").put("Cohort I", "H9");
        beach["Cohort I"].status = CounterState::routed;
        beach["Cohort I"].hits = 7;
        QVERIFY(beach.can(Act::rally, "Cohort I"));
        beach.end();
        QCOMPARE(beach.log.count("embarked"), 1);
        QVERIFY(!beach.orders(rome).can(Act::rally, "Cohort I"));
        QCOMPARE(beach.battle.quality_lost(rome), 7);
    }
};
CHARIOT_SUITE(LandingFleetTest)

} // namespace chariot::games::landing::trial

#include "landing_fleet_test.moc"
