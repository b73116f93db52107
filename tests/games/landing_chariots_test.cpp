#include "games/landing/movement.hpp"
#include "games/landing_beach.hpp"
#include "support/suite.hpp"

namespace chariot::games::landing::trial {

class LandingChariotsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view crew = "Boar crew";

    static Beach riding(std::string_view hex) { return Beach().put(crew, hex).orders(britain); }
    static Beach facing_a_cohort() { return riding("H6").put("Cohort I", "H8"); }
    static int mp_to_spend(Beach& beach) { return mp_left(beach.battle, beach[crew], beach.battle.order); }

private Q_SLOTS:
    void chariots_have_only_a_movement_allowance() {
        const Card card = Beach().card("Boar");
        QCOMPARE((std::array{card.ma, card.tq, card.size}), (std::array{8, 0, 0}));
    }

    void each_chariot_carries_one_light_infantry() {
        Beach beach = riding("H6").afoot("Stag crew", "I6");
        QVERIFY(!beach.can(Act::mount, "Stag crew", "Boar"));
        beach.afoot(crew, "G6").put("Oak Band", "H5");
        QVERIFY(beach.can(Act::mount, "Stag crew", "Boar") && !beach.can(Act::mount, "Oak Band"));
    }

    void getting_on_or_off_costs_no_mp_or_hits() {
        Beach beach = riding("D5").act(Act::dismount, crew, "C5");
        QCOMPARE(mp_to_spend(beach), 5);
        beach.orders(britain).act(Act::mount, crew, "Boar");
        QCOMPARE(mp_to_spend(beach), 8);
        QCOMPARE(beach[crew].hits, 0);
    }

    void a_chariot_stops_when_its_infantry_leave() {
        Beach beach = riding("H6").act(Act::dismount, crew, "I6").act(Act::move, crew, "I7");
        QCOMPARE(beach.where("Boar"), "H6");
        QVERIFY(!beach.act(Act::mount, crew, "Boar").can(Act::move, crew));
        QVERIFY(beach.orders(britain).can(Act::move, crew));
    }

    void an_empty_chariot_may_not_move_or_withdraw() {
        Beach beach = riding("H7").afoot(crew, "H3").put("Cohort I", "H9");
        QVERIFY(!beach.can(Act::move, "Boar"));
        QCOMPARE(beach.orders(rome).act(Act::move, "Cohort I", "H8").battle.stage, Stage::orders);
    }

    void a_manned_chariot_may_withdraw_each_time_from_a_slower_unit() {
        Beach beach = riding("H7").put("Cohort I", "H9").orders(rome).act(Act::move, "Cohort I", "H8");
        QCOMPARE(Landing(beach.battle).to_move(), britain);
        QVERIFY(beach.can(Act::stand, crew) && !beach.can(Act::withdraw, crew, "H4"));
        beach.act(Act::withdraw, crew, "H5");
        QCOMPARE(beach.where("Boar"), "H5");
        QCOMPARE(Landing(beach.act(Act::move, "Cohort I", "H6").battle).to_move(), britain);
        QCOMPARE(Landing(beach.act(Act::stand, crew).battle).to_move(), rome);

        Beach slow = riding("H7").put("Cohort I", "H9").orders(rome);
        slow.card("Boar").ma = 5;
        QCOMPARE(slow.act(Act::move, "Cohort I", "H8").battle.stage, Stage::orders);
    }

    void chariots_may_not_enter_beach_or_water() {
        Beach beach = riding("H7");
        QVERIFY(beach.can(Act::move, crew, "H8"));
        for (const char* hex : {"H9", "H10", "H12"})
            QVERIFY(!beach.can(Act::move, crew, hex));
    }

    void infantry_may_dismount_however_far_the_chariot_moved() {
        Beach beach = riding("B6").act(Act::move, crew, "J6").act(Act::dismount, crew, "K6");
        QCOMPARE(beach.battle.orders_left, 3);
    }

    void dismounted_infantry_move_on_by_the_difference() {
        QCOMPARE(mp_to_spend(riding("B6").act(Act::move, crew, "E6").act(Act::dismount, crew, "F6")), 5 - 3);
    }

    void mounting_infantry_ride_on_by_the_chariots_allowance_less_their_march() {
        Beach beach = riding("H6").afoot(crew, "D6").act(Act::move, crew, "G6").act(Act::mount, crew, "Boar");
        QCOMPARE(mp_to_spend(beach), 8 - 3);
        QCOMPARE(beach.act(Act::move, crew, "M6").battle.orders_left, 3);
    }

    void after_6_mp_on_wheels_infantry_get_off_but_move_no_further() {
        QCOMPARE(mp_to_spend(riding("B6").act(Act::move, crew, "H6").act(Act::dismount, crew, "I6")), 0);
    }

    void mounted_infantry_may_harass_and_disperse() {
        Beach beach = facing_a_cohort();
        QCOMPARE(beach.odds(Act::harass, crew, "Cohort I"), (std::vector{60, 60, 20}));
        beach.act(Act::harass, crew, "Cohort I", {5, 5, 0});
        QCOMPARE(beach["Cohort I"].hits, 1);
        QCOMPARE(beach[crew].hits, 1);
        QCOMPARE(beach.where("Boar"), "H6");
    }

    void harassing_starts_2_hexes_from_a_target_no_faster_and_outside_zones_of_control() {
        QVERIFY(!facing_a_cohort().put(crew, "H5").can(Act::harass, crew));
        QVERIFY(!facing_a_cohort().put(crew, "H7").can(Act::harass, crew));
        QVERIFY(!facing_a_cohort().put("Cohort II", "H5", facing_south).can(Act::harass, crew));
        Beach beach = riding("H6").put("Bow Company", "H8");
        QVERIFY(beach.can(Act::harass, crew, "Bow Company"));
        QVERIFY(!beach.put(crew, "A3").afoot(crew, "H6").can(Act::harass, crew));
        QVERIFY(!riding("H8").put("Cohort I", "H10").can(Act::harass, crew));
    }

    void rome_needs_8_or_9_to_stop_a_chariot_whatever_the_tq() {
        for (int roll = 0; roll < die_faces; ++roll)
            QCOMPARE(facing_a_cohort().act(Act::harass, crew, "Cohort I", {6, 6, roll}).log.count("stopped"),
                     roll >= 8 ? 1 : 0);
    }

    void on_foot_the_tq_difference_modifies_stoppage() {
        Beach beach = facing_a_cohort().put(crew, "A3").afoot(crew, "H6");
        QCOMPARE(Beach(beach).act(Act::harass, crew, "Cohort I", {6, 6, 5}).log.count("stopped"), 0);
        QCOMPARE(beach.act(Act::harass, crew, "Cohort I", {6, 6, 6}).log.count("stopped"), 1);
    }

    void a_stopped_chariot_is_destroyed_and_its_infantry_stand_beside_the_target() {
        Beach beach = facing_a_cohort().act(Act::harass, crew, "Cohort I", {6, 6, 8});
        QCOMPARE(beach.where("Boar"), "lost");
        QVERIFY(beach[crew].steady() && !beach[crew].mounted());
        QCOMPARE(beach.battle.distance(beach[crew], beach["Cohort I"]), 1);
    }

    void a_second_move_costs_no_hit_if_the_whole_activation_is_spent_in_the_chariot() {
        Beach beach = riding("A6").act(Act::move, crew, "I6").act(Act::move, crew, "B6");
        QCOMPARE(beach.battle.orders_left, 2);
        QCOMPARE(beach[crew].hits, 0);
        QCOMPARE(beach.act(Act::dismount, crew, "C6")[crew].hits, 1);
    }

    void chariots_take_no_terrain_hits_and_pay_2_mp_for_woods() {
        Beach beach = riding("D5").act(Act::move, crew, "C5");
        QCOMPARE(beach[crew].hits, 0);
        QCOMPARE(mp_to_spend(beach), 8 - 2);
    }

    void a_throw_ends_the_move_but_the_crew_may_still_leap_down() {
        Beach beach = riding("H7").put("Cohort I", "H8").act(Act::shoot, crew, "Cohort I", {9});
        QCOMPARE(mp_to_spend(beach), 0);
        QCOMPARE(beach.act(Act::dismount, crew, "G7").battle.orders_left, 3);
    }

    void javelins_thrown_from_a_chariot_never_run_low() {
        Beach beach = riding("H7").put("Cohort I", "H8").act(Act::shoot, crew, "Cohort I", {9});
        QCOMPARE(beach[crew].ammo, Ammo::full);
    }

    void javelins_thrown_on_foot_run_low_then_out_until_the_crew_mounts() {
        Beach beach = riding("H6").afoot(crew, "H7").put("Cohort I", "H8", facing_south);
        QCOMPARE(beach.act(Act::shoot, crew, "Cohort I", {6})[crew].ammo, Ammo::full);
        QCOMPARE(beach.act(Act::shoot, crew, "Cohort I", {7})[crew].ammo, Ammo::low);
        QCOMPARE(beach.act(Act::shoot, crew, "Cohort I", {0})[crew].ammo, Ammo::none);
        QVERIFY(!beach.can(Act::shoot, crew));
        QCOMPARE(beach.act(Act::mount, crew, "Boar")[crew].ammo, Ammo::full);
    }

    void an_unoccupied_chariot_is_destroyed_when_a_roman_moves_adjacent() {
        Beach beach = riding("H7").afoot(crew, "H3").put("Cohort I", "E8").orders(rome);
        QCOMPARE(beach.act(Act::move, "Cohort I", "F8").where("Boar"), "H7");
        QCOMPARE(beach.act(Act::move, "Cohort I", "J8").where("Boar"), "lost");
    }

    void mounted_infantry_may_not_shock_but_defend_as_light_infantry() {
        Beach beach = riding("H7").put("Cohort I", "H8");
        QVERIFY(!beach.shocks(britain).can(Act::shock, crew));
        QCOMPARE(beach.column("Cohort I", crew), 8);
        QVERIFY(beach.put(crew, "A3").afoot(crew, "H7").can(Act::shock, crew));
    }
};
CHARIOT_SUITE(LandingChariotsTest)

} // namespace chariot::games::landing::trial

#include "landing_chariots_test.moc"
