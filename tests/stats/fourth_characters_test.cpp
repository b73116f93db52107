#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class FourthCharactersTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view soldier = "st='12' dx='13' iq='9' ht='11'";

    static int level(std::string_view attributes, std::string_view children, std::string_view id) {
        const CrewStats stats = fourth_figures(attributes, children);
        return std::ranges::find(stats.skills, id, &SkillStats::id)->level.value().value;
    }

private Q_SLOTS:
    static void scores_have_flat_prices() {
        const CrewStats stats = fourth_figures(soldier);
        QCOMPARE(stats.points.value, Points(20 + 60 - 20 + 10));
        QVERIFY(stats.hp.value == 12 && stats.fp.value == 11 && stats.will.value == 9 && stats.per.value == 9);
        QCOMPARE(fourth_figures("hp='12' fp='11' will='9' per='12' basic-speed='5.5' basic-move='6'").points.value,
                 Points(4 + 3 - 5 + 10 + 10 + 5));
    }

    static void lift_goes_to_the_pound_from_ten() {
        QCOMPARE(fourth_figures("st='7'").basic_lift.value, exactly<Weight>("9.8"));
        QCOMPARE(fourth_figures("st='12'").basic_lift.value, Weight(29));
        QCOMPARE(fourth_figures("st='12'", "<trait id='lifting-st' level='2'/>").basic_lift.value, Weight(39));
    }

    static void encumbrance_takes_fifths_of_move_and_points_of_dodge() {
        for (const auto& [pounds, move, dodge] :
             {std::tuple{29, 6, 9}, {30, 4, 8}, {59, 3, 7}, {174, 2, 6}, {175, 1, 5}, {900, 1, 5}}) {
            const CrewStats laden = fourth_figures(soldier, fmt::format("<item name='Sack' weight='{}'/>", pounds));
            QCOMPARE(std::pair(laden.move.value, laden.dodge.bare.value), std::pair(move, dodge));
        }
    }

    static void under_a_third_halves_move_and_dodge() {
        for (const auto& [state, move, dodge] : {std::tuple{"wounds='8'", 6, 9},
                                                 {"wounds='9'", 3, 5},
                                                 {"fatigue='8'", 3, 5},
                                                 {"wounds='9' fatigue='8'", 2, 3}}) {
            const CrewStats hurt = fourth_figures(fmt::format("{} {}", soldier, state));
            QCOMPARE(std::pair(hurt.move.value, hurt.dodge.bare.value), std::pair(move, dodge));
        }
        QCOMPARE(fourth_figures("st='12' wounds='36'").death_rolls, 2);
        QCOMPARE(fourth_figures("st='12' wounds='72'").health, Health::dead);
    }

    static void damage_runs_to_st_100() {
        for (const auto& [st, thrust, swing] : {std::tuple{3, "1d-5", "1d-4"},
                                                {13, "1d", "2d-1"},
                                                {27, "3d-1", "5d+1"},
                                                {50, "5d+2", "8d-1"},
                                                {100, "11d", "13d"}}) {
            const CrewStats stats = fourth_figures(fmt::format("st='{}'", st));
            QCOMPARE(show(stats.thrust.value) + " " + show(stats.swing.value), fmt::format("{} {}", thrust, swing));
        }
    }

    static void one_table_serves_every_skill() {
        for (const auto& [points, step] : {std::pair{1, 0}, {2, 1}, {3, 1}, {4, 2}, {8, 3}, {12, 4}, {20, 6}}) {
            QCOMPARE(level("", fmt::format("<skill id='knife' points='{}'/>", points), "knife"), 10 + step);
            QCOMPARE(level("", fmt::format("<skill id='tactics' points='{}'/>", points), "tactics"), 8 + step);
        }
    }

    static void a_default_is_worth_a_credit() {
        for (const auto& [points, expected] : {std::pair{3, 13}, {4, 14}})
            QCOMPARE(
                level("dx='12'",
                      fmt::format("<skill id='shortsword' points='12'/><skill id='broadsword' points='{}'/>", points),
                      "broadsword"),
                expected);
    }

    static void animal_friend_helps_the_chariot_skills_and_empathy_does_not() {
        QCOMPARE(level("", "<trait id='animal-empathy'/><skill id='charioteer' points='2'/>", "charioteer"), 10);
        QCOMPARE(level("", "<trait id='animal-friend' level='2'/><skill id='charioteer' points='2'/>", "charioteer"),
                 12);
    }

    static void defences_add_three_and_a_shield_adds_its_db() {
        const CrewStats stats = fourth_figures(
            soldier, "<trait id='combat-reflexes'/><skill id='spear' points='4'/><skill id='shield' points='2'/>"
                     "<item id='spear'/><item id='medium-shield'/>");
        QCOMPARE(stats.attacks.at(0).parry->bare.value, (14 / 2) + 3 + 1);
        QCOMPARE(stats.attacks.at(0).parry->with_pd.value, 13);
        QCOMPARE(stats.block->bare.value, 11);
        QCOMPARE(stats.dodge.with_pd.value, 9 + 1 + 2);
    }

    static void a_weapon_takes_at_most_three_times_its_st() {
        const AttackStats bow = fourth_figures(soldier, "<item id='composite-bow'/>").attacks.at(0);
        QVERIFY(show(bow.damage.value) == "1d+2" && bow.missile->half_range.value == Number(240) &&
                bow.missile->bulk == -7);
        QCOMPARE(show(fourth_figures("st='30'", "<item id='sling'/>").attacks.at(0).damage.value), "3d");
        QCOMPARE(fourth_figures("st='8'", "<skill id='bow' level='12'/><item id='composite-bow'/>")
                     .attacks.at(0)
                     .level->value,
                 10);
    }

    static void armour_layers_and_the_skull_has_its_own() {
        const CrewStats stats =
            fourth_figures("", "<item id='leather-jacket'/><item id='scale-torso'/><item id='bronze-helmet'/>");
        QVERIFY(stats.torso.dr.value == 1 + 4 && stats.head.dr.value == 3 + 2 && stats.torso.pd.value == 0);
    }

    static void self_control_multiplies_the_cost_and_rounds_up() {
        for (const auto& [roll, points] : {std::pair{6, -10}, {9, -7}, {12, -5}, {15, -2}})
            QCOMPARE(
                fourth_figures("", fmt::format("<trait id='overconfidence' self-control='{}'/>", roll)).points.value,
                Points(points));
    }

    static void a_hard_technique_wastes_its_first_point() {
        for (const auto& [points, expected] : {std::pair{1, 9}, {4, 12}, {20, 15}})
            QCOMPARE(fourth_figures(
                         "", fmt::format("<skill id='bow' level='15'/><technique id='chariot-archery' points='{}'/>",
                                         points))
                         .techniques.at(0)
                         .level->value,
                     expected);
    }
};
CHARIOT_SUITE(FourthCharactersTest)

} // namespace chariot::test

#include "fourth_characters_test.moc"
