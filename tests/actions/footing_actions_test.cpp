#include "support/action_samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

using enum Action;

class FootingActionsTest : public QObject {
    Q_OBJECT

    static actions::Plan lord(Action action, const actions::Situation& situation = {}) {
        return planned(worked_example(), 1, action, situation);
    }

private Q_SLOTS:
    void hanging_on_is_chariot_warrior_and_helping_may_be_dx() {
        // The driver's Chariot Warrior defaults from Charioteer 13.
        Chariot chariot = worked_example();
        QCOMPARE(needs(planned(chariot, 0, hang_on, {.modifier = -4})), 7);
        aboard(chariot, 0).dx = 12;
        QCOMPARE(needs(planned(chariot, 0, hang_on)), 11);
        QCOMPARE(needs(planned(chariot, 0, help_crew)), 12);
        aboard(chariot, 0).dx = 10;
        QCOMPARE(needs(planned(chariot, 0, help_crew, {.modifier = 2})), 13);
        QVERIFY(lord(hang_on, {.modifier = -20}).check("hang-on")->can_roll());
        QVERIFY(!lord(help_crew, {.modifier = -11}).check("help")->can_roll());
        QVERIFY(lord(help_crew, {.modifier = -10}).check("help")->can_roll());
    }

    void running_the_pole() {
        const actions::Plan plan = lord(run_pole, {.speed = 12});
        QCOMPARE(needs(plan), 10);
        QCOMPARE(leads(plan, "balance"), "attack-sure attack recover break-fall");
        QCOMPARE(needs(plan, "attack-sure"), 15);
        QCOMPARE(needs(plan, "attack"), 14);
        QCOMPARE(needs(plan, "recover"), 13);
        QCOMPARE(leads(planned(worked_example(), 0, run_pole), "balance"), "- - recover break-fall");
    }

    void jumping_into_combat() {
        const actions::Plan plan = lord(jump_into_combat, {.rough_ground = true});
        QCOMPARE(needs(plan), 13);
        QCOMPARE(leads(plan, "leap"), "attack-sure attack - -");
        QCOMPARE(needs(plan, "attack-sure"), 16);
        QCOMPARE(needs(plan, "attack"), 15);
        CHECK_CONTAINS(plan.check("leap")->branches.at(2).text, "defences at -1");
        CHECK_CONTAINS(plan.check("leap")->branches.at(3).text, "prone");
        QVERIFY(lord(jump_into_combat, {.speed = 1}).rolls.empty());
    }

    void jumping_off_steps_every_two_hexes() {
        QVERIFY(lord(jump_off).rolls.empty());
        for (const auto& [speed, target, fall] :
             {std::tuple{1, 13, "none"}, {2, 12, "1d-2"}, {3, 12, "1d-2"}, {4, 11, "2d-4"}, {12, 7, "6d-12"}}) {
            QCOMPARE(needs(lord(jump_off, {.speed = speed})), target);
            QCOMPARE(needs(lord(jump_off, {.speed = speed, .attacking_at_once = true})), target - 2);
            QCOMPARE(does(lord(jump_off, {.speed = speed}), "fall"), fall);
        }
    }

    void landing_is_rolled_only_above_own_move() {
        QCOMPARE(leads(lord(jump_off, {.speed = 5}), "jump"), "- - break-fall fall");
        QCOMPARE(leads(lord(jump_off, {.speed = 5, .attacking_at_once = true}), "jump"),
                 "attack attack break-fall fall");
        const actions::Plan plan = lord(jump_off, {.speed = 6});
        QCOMPARE(leads(plan, "jump"), "land land break-fall fall");
        QCOMPARE(leads(plan, "land"), "jar jar tumble tumble");
        QCOMPARE(leads(plan, "break-fall"), "broken-fall broken-fall fall fall");
        CHECK_CONTAINS(plan.check("jump")->branches.back().text, "stunned");
        QCOMPARE(plan.harm("jar")->amount(0), 1);
        QCOMPARE(plan.harm("tumble")->amount(1), 1);
        QCOMPARE(plan.harm("tumble")->amount(6), 4);
        QCOMPARE(plan.harm("fall")->amount(3), 0);
        QCOMPARE(plan.harm("fall")->amount(13), 7);
        QCOMPARE(plan.harm("broken-fall")->amount(13), 3);
    }

    void landing_and_falling_take_the_best_of_three() {
        const auto with = [](const Skill& skill, int land, int fall, int recover) {
            Chariot chariot = worked_example();
            aboard(chariot, 1).skills.push_back(skill);
            const actions::Plan plan = planned(chariot, 1, jump_off, {.speed = 6});
            QCOMPARE(needs(plan, "land"), land);
            QCOMPARE(needs(plan, "break-fall"), fall);
            QCOMPARE(needs(planned(chariot, 1, jump_on, {.speed = 6}), "recover"), recover);
        };
        with({"knife", Points(1)}, 11, 9, 13);
        with({"acrobatics", {}, 12}, 12, 10, 13);
        with({"jumping", {}, 14}, 14, 11, 14);
    }

    void jumping_on_adds_every_penalty() {
        QVERIFY(lord(jump_on).rolls.empty());
        for (const auto& [speed, target] : {std::pair{1, 13}, {2, 12}, {5, 11}, {6, 9}, {12, 6}}) {
            QCOMPARE(needs(lord(jump_on, {.speed = speed})), target);
            QCOMPARE(needs(lord(jump_on, {.speed = speed, .nothing_to_grab = true})), target - 3);
        }
        QCOMPARE(leads(lord(jump_on, {.speed = 6}), "jump"), "- - recover run-over");
        QCOMPARE(does(lord(jump_on, {.speed = 6}), "run-over"), "2d");
    }

    void a_reeling_jumper_is_outrun_sooner() {
        Chariot chariot = worked_example();
        aboard(chariot, 1).wounds = 6;
        QCOMPARE(needs(planned(chariot, 1, jump_on, {.speed = 3})), 12);
        aboard(chariot, 1).wounds = 7;
        QCOMPARE(needs(planned(chariot, 1, jump_on, {.speed = 3})), 11);
    }
};

CHARIOT_SUITE(FootingActionsTest)

} // namespace chariot::test

#include "footing_actions_test.moc"
