#include "fight/aftermath.hpp"
#include "fight/bout.hpp"
#include "support/suite.hpp"

#include <QTest>

namespace chariot::test {

class FightDefencesTest : public QObject {
    Q_OBJECT

    using enum Edition;
    using Maneuver = fight::Maneuver;

private Q_SLOTS:
    static void a_retreat_adds_three_to_a_dodge_and_in_fourth_edition_one_to_a_parry() {
        for (const auto& [edition, choices] :
             {std::pair{third, "Dodge 8, Parry 9, No defence"}, {fourth, "Dodge 11, Parry 10, No defence"}}) {
            Bout bout = duel(edition);
            bout.al_hits_bo();
            set_option(bout.fight, fight::DefenceOption::retreat, true);
            QCOMPARE(bout.choices(), choices);
            bout.roll({8});
            QCOMPARE(bout["Bo"].pose.at.x, 2);
            // It goes on counting against that foe, and cannot be made again.
            bout.al_hits_bo();
            QVERIFY(bout.prompt().options.empty() &&
                    bout.choices().starts_with(std::string_view(choices).substr(0, 8)));
        }
    }

    static void dodge_and_drop_adds_three_against_a_shot_and_ends_lying() {
        Bout bout = duel(fourth, archer("Al"), spearman("Bo"), 10);
        bout.al_hits_bo();
        QCOMPARE(bout.prompt().options.size(), 1U);
        set_option(bout.fight, fight::DefenceOption::drop, true);
        QCOMPARE(bout.number(), 8 + 3);
        bout.roll({11});
        QVERIFY(bout.is_settled() && bout["Bo"].is_down());
    }

    static void an_acrobatic_dodge_gains_or_loses_two() {
        for (const auto& [roll, dodge] : {std::pair{13, 10}, {14, 6}}) {
            Bout bout = duel(fourth, "", "<skill id='acrobatics' level='13'/>");
            bout.al_hits_bo();
            set_option(bout.fight, fight::DefenceOption::acrobatic, true);
            QCOMPARE(bout.number(), 13);
            bout.roll({roll});
            QCOMPARE(bout.number(), dodge);
        }
    }

    static void each_further_parry_is_at_minus_four_in_fourth_edition() {
        Bout bout = duel(fourth);
        for (const int parry : {9, 5, 1}) {
            bout.al_hits_bo();
            choose(bout.fight, 1);
            QCOMPARE(bout.number(), parry);
            bout.roll({9});
            bout.fight.agenda.clear();
        }
    }

    static void a_shield_covers_the_front_and_its_own_side() {
        using enum fight::Arc;
        for (const auto& [arc, choices] : {std::pair{front, "Dodge 9, Parry 10, Block 10, No defence"},
                                           {left, "Dodge 7, Block 8, No defence"},
                                           {right, "Dodge 6, Parry 7, No defence"},
                                           {rear, ""}}) {
            Bout bout = duel(fourth, "", "<skill id='shield' level='12'/><item id='small-shield'/>");
            fight::Order order = bout.attack("Bo");
            order.arc = arc;
            bout.order("Al", order);
            bout.roll({10});
            QCOMPARE(bout.choices(), choices);
        }
        QCOMPARE(fight::arc_of({}, {-1, -3}), left);
    }

    static void in_third_edition_pd_alone_is_rolled_from_behind() {
        Bout bout = duel(third, "", "<item id='leather-torso'/><item id='small-shield'/>");
        bout["Bo"].pose.heading = 0;
        bout.al_hits_bo();
        QCOMPARE(bout.choices(), "PD alone 2");
        bout.roll({4});
        QVERIFY(bout.is_settled());
    }

    static void a_defence_under_three_is_still_made_on_a_four() {
        for (const int roll : {4, 5}) {
            Bout bout = duel(fourth);
            bout["Bo"].stunned = true;
            bout["Bo"].posture = fight::Posture::lying;
            bout.al_hits_bo();
            QCOMPARE(bout.number(), 9 - 4 - 3);
            bout.roll({roll});
            QCOMPARE(bout.is_settled(), roll == 4);
        }
    }

    static void all_out_defence_raises_one_defence_in_fourth_edition() {
        Bout bout = duel(fourth);
        bout.order("Bo", {.maneuver = Maneuver::all_out_defence, .defence = fight::Stance::increased_dodge});
        bout.al_hits_bo();
        QCOMPARE(bout.choices(), "Dodge 10, Parry 9, No defence");
    }

    static void in_third_edition_it_can_only_give_two_defences() {
        Bout bout = duel(third);
        bout.order("Bo", {.maneuver = Maneuver::all_out_defence, .defence = fight::Stance::increased_dodge});
        bout.al_hits_bo();
        QCOMPARE(bout.number(), 6);
        bout.roll({10});
        QCOMPARE(bout.choices(), "Dodge 5, No defence");
        bout.roll({10});
        QVERIFY(bout.waits_for<fight::DamageRoll>());
    }

    static void there_is_no_parry_or_retreat_after_move_and_attack() {
        Bout bout = duel(fourth, spearman("Al"), spearman("Bo"), 5);
        bout.order("Bo", bout.attack("Al"));
        bout.roll({12});
        bout.al_hits_bo();
        QVERIFY(bout.choices() == "Dodge 8, No defence" && bout.prompt().options.empty());
    }

    static void a_thrown_weapon_can_be_parried_at_minus_one_and_an_arrow_cannot() {
        Bout bout = duel(fourth);
        bout.order("Al", {Maneuver::attack, bout.at("Bo"), bout.weapon("Al", "spear-thrown")});
        overrule(bout.referee, 12);
        bout.roll({10});
        QCOMPARE(bout.choices(), "Dodge 8, Parry 8, No defence");
        Bout shot = duel(fourth, archer("Al"), spearman("Bo"));
        shot.al_hits_bo();
        QCOMPARE(shot.choices(), "Dodge 8, No defence");
    }

    static void a_critical_defence_sends_the_attacker_to_the_miss_table_and_a_botched_dodge_falls() {
        Bout bout = duel(fourth);
        bout.al_hits_bo();
        bout.roll({3});
        QVERIFY(bout.waits_for<fight::CriticalMissRoll>() && bout.prompt().who == bout.who("Al"));
        bout.roll({7});
        QCOMPARE(bout["Al"].stance, fight::Stance::off_balance);
        bout["Al"].stance = fight::Stance::ready;
        bout.al_hits_bo();
        choose(bout.fight, 0);
        bout.roll({18});
        QVERIFY(bout["Bo"].is_down());
    }

    static void a_strained_arm_is_saved_with_the_fight_and_well_after_it() {
        Bout bout = duel(fourth);
        bout.al_hits_bo();
        bout.roll({3});
        bout.roll({15});
        Campaign campaign = bout.campaign;
        campaign.fight.position = std::make_shared<const fight::Fight>(bout.fight);
        campaign = require(read_xml(to_xml(campaign))).campaign;
        QVERIFY(campaign.fight.position->fighters.at(static_cast<std::size_t>(bout.who("Al"))).has_bad_arm());
        fight::end_fight(campaign, {});
        QVERIFY(!campaign.roster.characters.at(0).crippled_arm);
    }

    static void passing_over_a_defence_lets_the_blow_land() {
        Bout bout = duel(fourth);
        bout.al_hits_bo();
        waive(bout.referee);
        QVERIFY(bout.waits_for<fight::DamageRoll>());
    }
};

CHARIOT_SUITE(FightDefencesTest)

} // namespace chariot::test

#include "fight_defences_test.moc"
