#include "actions/range_table.hpp"
#include "support/action_samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

using enum Action;

class AttackActionsTest : public QObject {
    Q_OBJECT

    // Bow 18 and Chariot Warrior 13. At ST 11 the bow does 1d, halved past 165 yards, and carries 220; SS 13, Acc 2.
    static Chariot with_archer() {
        Chariot chariot = worked_example();
        aboard(chariot, 1).skills.push_back({"bow", {}, 18});
        aboard(chariot, 1).items = {{"bow"}};
        return chariot;
    }

private Q_SLOTS:
    void the_worked_example() {
        const actions::Plan plan = planned(worked_example(), 1, charge, {.speed = 12, .oncoming = 11});
        QCOMPARE(plan.rolls.front().who, "Driver");
        QCOMPARE(needs(plan, "line-up"), 13);
        QCOMPARE(needs(plan), 9);
        QCOMPARE(does(plan), "5d+2 imp");
        QCOMPARE(needs(plan, "pull-clear"), 13);
        QCOMPARE(needs(plan, "let-go"), 13);
        QCOMPARE(leads(plan, "line-up"), "strike strike - -");
        QCOMPARE(leads(plan, "pull-clear"), "- - let-go let-go");
    }

    void a_charge_steps_at_full_hexes() {
        for (const auto& [speed, target, damage] : {std::tuple{1, 13, "1d+2 imp"},
                                                    {4, 13, "1d+2 imp"},
                                                    {5, 13, "2d+2 imp"},
                                                    {7, 13, "2d+2 imp"},
                                                    {8, 12, "2d+2 imp"},
                                                    {9, 12, "2d+2 imp"},
                                                    {10, 12, "3d+2 imp"},
                                                    {11, 12, "3d+2 imp"},
                                                    {12, 11, "3d+2 imp"}}) {
            const actions::Plan plan = planned(worked_example(), 1, charge, {.speed = speed});
            QCOMPARE(needs(plan), target);
            QCOMPARE(does(plan), damage);
        }
        QCOMPARE(does(planned(worked_example(), 1, charge, {.speed = 12, .oncoming = -20})), "1d+2 imp");
    }

    void a_charge_takes_the_lesser_skill_and_the_better_pull() {
        Chariot chariot = worked_example();
        aboard(chariot, 1).skills = {{"spear", {}, 11}, {"chariot-warrior", {}, 13}};
        aboard(chariot, 1).st = 14;
        const actions::Plan plan =
            planned(chariot, 1, charge,
                    {.speed = 8, .modifier = 3, .driving = {.unfamiliar_team = true}, .rough_ground = true});
        QCOMPARE(needs(plan), 12);
        QCOMPARE(needs(plan, "line-up"), 11);
        QCOMPARE(needs(plan, "pull-clear"), 14);
    }

    void a_charge_needs_reach_speed_and_a_driver() {
        Chariot chariot = worked_example();
        QVERIFY(planned(chariot, 1, charge).rolls.empty());
        aboard(chariot, 1).items = {{"javelin"}, {"broadsword"}, {"whip"}};
        CHECK_CONTAINS(planned(chariot, 1, charge, {.speed = 5}).obstacle, "reach 2");
        // A plain spear reaches 2 in two hands only, and may be in the cargo.
        chariot.cargo = {{"spear"}};
        QCOMPARE(actor_of(chariot, 1).weapons_for(charge).size(), 1U);
        QCOMPARE(does(planned(chariot, 1, charge, {.speed = 5})), "2d+2 imp");
        aboard(chariot, 0).items = {{"long-spear"}};
        QCOMPARE(needs(planned(chariot, 0, charge, {.speed = 5}), "line-up"), 8);
        aboard(chariot, 0).role = Role::passenger;
        CHECK_CONTAINS(planned(chariot, 1, charge, {.speed = 5}).obstacle, "driver");
    }

    void a_melee_attack_ignores_speed() {
        QCOMPARE(needs(planned(worked_example(), 1, attack, {.speed = 12})), 15);
        const actions::Plan plan = planned(worked_example(), 1, attack, {.rough_ground = true});
        QCOMPARE(needs(plan), 14);
        QCOMPARE(does(plan), "1d+2 imp");
        CHECK_CONTAINS(planned(worked_example(), 0, attack).obstacle, "no weapon");
    }

    void the_range_table_at_each_edge() {
        int modifier = 0;
        for (const char* edge : {"2",   "3",   "4.5", "7",   "10",  "15",   "20",   "30",   "45",   "70",  "100",
                                 "150", "200", "300", "450", "700", "1000", "1500", "2000", "3000", "4500"}) {
            QCOMPARE(actions::range_modifier(builtin_rules(), digits(edge)).value, modifier);
            QCOMPARE(actions::range_modifier(builtin_rules(), digits(edge) + digits("0.1")).value, --modifier);
        }
    }

    void a_missile_takes_range_speed_aim_and_snap_shot() {
        const auto shot = [](int range, int speed, bool aimed, bool rough = false) {
            return needs(planned(with_archer(), 1, attack,
                                 {.speed = speed, .range = Number(range), .rough_ground = rough, .aimed = aimed}));
        };
        QCOMPARE(shot(10, 0, true), 16);
        QCOMPARE(shot(10, 5, false), 13);
        QCOMPARE(shot(10, 6, false), 8);
        QCOMPARE(shot(10, 6, true), 14);
        QCOMPARE(shot(10, 5, false, true), 8);
    }

    void a_missile_weakens_and_falls_short() {
        const auto at = [](int range) { return planned(with_archer(), 1, attack, {.range = Number(range)}); };
        QCOMPARE(does(at(165)), "1d imp");
        QCOMPARE(does(at(166)), "1d imp, halved");
        QCOMPARE(does(at(220)), "1d imp, halved");
        CHECK_CONTAINS(at(221).obstacle, "out of range");
    }

    void a_trick_is_rolled_capped_or_both() {
        const auto by = [](TrickRule rule) {
            return planned(with_archer(), 1, trick, {.modifier = -1, .aimed = true, .trick = rule});
        };
        const actions::Plan rolled = by(TrickRule::roll);
        QCOMPARE(needs(rolled), 12);
        QCOMPARE(leads(rolled, "trick"), "attack attack attack-off-balance break-fall");
        QCOMPARE(needs(rolled, "attack"), 16);
        QCOMPARE(needs(rolled, "attack-off-balance"), 14);
        QCOMPARE(needs(by(TrickRule::cap)), 10);
        QCOMPARE(by(TrickRule::cap).rolls.size(), 2U);
        QCOMPARE(needs(by(TrickRule::both), "attack"), 11);
        QCOMPARE(needs(by(TrickRule::both), "attack-off-balance"), 9);
    }

    void an_unnamed_place_uses_any_weapon_at_its_skill() {
        Chariot chariot = worked_example();
        chariot.crew = {Place{Role::driver, 14}, Place{Role::warrior, 11}};
        const actions::Plan plan = planned(chariot, 1, charge, {.speed = 8});
        QCOMPARE(needs(plan, "line-up"), 14);
        QCOMPARE(needs(plan), 10);
        QCOMPARE(does(plan), "2d+1 imp");
    }
};

CHARIOT_SUITE(AttackActionsTest)

} // namespace chariot::test

#include "attack_actions_test.moc"
