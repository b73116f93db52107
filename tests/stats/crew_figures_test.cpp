#include "core/text.hpp"
#include "rules/keywords.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class CrewFiguresTest : public QObject {
    Q_OBJECT

    static CrewStats carrying(std::string_view attributes, std::string_view ids, std::string children = "") {
        for (const std::string_view id : split(ids, ' '))
            children += fmt::format("<item id='{}'/>", id);
        return figures(person(attributes, children));
    }

    static std::string attacks(const CrewStats& stats) {
        std::string text;
        for (const AttackStats& attack : stats.attacks)
            append(text,
                   fmt::format("{} {} {}", show(attack.damage.value), keyword(attack.type),
                               attack.missile ? fmt::format("SS {} Acc {} range {}/{}", attack.missile->snap_shot,
                                                            attack.missile->accuracy, attack.missile->half_range.value,
                                                            attack.missile->max_range.value)
                                              : fmt::format("reach {}-{}", attack.min_reach, attack.max_reach)));
        return text;
    }

    static std::string protections(const CrewStats& stats) {
        std::string text;
        for (const auto& [name, place] :
             {std::pair{"head", &stats.head}, {"chest", &stats.torso}, {"back", &stats.back}, {"limbs", &stats.limbs}})
            if (place->pd.value != 0 || place->dr.value != 0)
                append(text, fmt::format("{} PD {} DR {}", name, place->pd.value, place->dr.value));
        if (stats.shield_pd.value != 0)
            append(text, fmt::format("shield PD {}", stats.shield_pd.value));
        return text;
    }

private Q_SLOTS:
    void every_score_has_its_cost_and_damage() {
        constexpr std::array costs{-80, -70, -60, -50, -40, -30, -20, -15, -10, 0, 10, 20, 30, 45, 60, 80, 100, 125};
        const auto thrust =
            split("none none none none 1d-5 1d-4 1d-3 1d-3 1d-2 1d-2 1d-1 1d-1 1d 1d 1d+1 1d+1 1d+2 1d+2 "
                  "2d-1 2d-1 2d 2d 2d+1 2d+1 2d+2 2d+2 3d-1 3d-1 3d 3d",
                  ' ');
        const auto swing = split("none none none none 1d-5 1d-4 1d-3 1d-2 1d-1 1d 1d+1 1d+2 2d-1 2d 2d+1 2d+2 3d-1 3d "
                                 "3d+1 3d+2 4d-1 4d 4d+1 4d+2 5d-1 5d 5d+1 5d+1 5d+2 5d+2",
                                 ' ');
        for (int score = 1; score <= 30; ++score) {
            const auto row = static_cast<std::size_t>(score - 1);
            const CrewStats stats = figures(person(fmt::format("st='{0}' dx='{0}' iq='{0}' ht='{0}'", score)));
            QCOMPARE(stats.points.value, Points(score <= 18 ? costs.at(row) : 125 + 25 * (score - 18)) * 4);
            QCOMPARE(show(stats.thrust.value), thrust.at(row));
            QCOMPARE(show(stats.swing.value), swing.at(row));
        }
    }

    void every_trait_has_its_cost() {
        for (const auto& [points, level, ids] :
             {std::tuple{5, 1, "animal-empathy absolute-timing fit"},
              {10, 1, "high-pain-threshold ambidexterity toughness literacy"},
              {15, 1, "combat-reflexes perfect-balance danger-sense peripheral-vision luck daredevil"},
              {6, 3, "acute-vision fearlessness"},
              {12, 3, "strong-will"},
              {15, 3, "alertness charisma status military-rank"},
              {-5, 1, "stubbornness truthfulness"},
              {-10, 1, "overconfidence impulsiveness bad-temper bloodlust honesty cowardice"},
              {-15, 1, "berserk glory-hound greed one-eye"}})
            for (const std::string_view id : split(ids, ' '))
                QCOMPARE(figures(person("", fmt::format("<trait id='{}' level='{}'/>", id, level))).points.value,
                         Points(points));
        QCOMPARE(figures(person("", "<trait name='Vow' points='-7'/><trait id='luck' points='30'/>")).points.value,
                 Points(23));
    }

    void each_encumbrance_ends_exactly_at_its_limit() {
        const auto laden = [](std::string_view weight, std::string_view scores = "dx='13' ht='12'") {
            return figures(person(scores, fmt::format("<item name='Pack' weight='{}'/>", weight)));
        };
        QCOMPARE(laden("0").basic_speed.value, digits("6.25"));
        for (int level = 0; const int limit : {20, 40, 60, 120, 200, 300}) {
            const CrewStats within = laden(std::to_string(limit));
            QCOMPARE(within.encumbrance.value, static_cast<Encumbrance>(level));
            QCOMPARE(within.move.value, 6 - level);
            QCOMPARE(within.dodge.bare.value, 6 - level);
            const CrewStats beyond = laden(fmt::format("{}.0001", limit));
            QCOMPARE(beyond.encumbrance.value, static_cast<Encumbrance>(++level));
            QCOMPARE(beyond.move.value, 6 - level);
        }
        QCOMPARE(laden("200", "dx='8' ht='8'").move.value, 1);
    }

    void wounds_halve_move_at_three_ht() {
        QCOMPARE(figures(person("wounds='6'")).move.value, 5);
        QCOMPARE(figures(person("wounds='7'")).move.value, 2);
        QCOMPARE(figures(person("dx='13' ht='3'")).move.value, 4);
    }

    void every_weapon_at_st_twelve() {
        for (const auto& [id, price, weight, least_st, line] :
             {std::tuple{"spear", 40, "4", 9,
                         "1d+1 imp reach 1-1, 1d+2 imp reach 1-2, 1d+2 imp SS 11 Acc 2 range 12/18"},
              {"long-spear", 60, "5", 10, "1d+1 imp reach 2-3, 1d+2 imp reach 2-3"},
              {"javelin", 30, "2", 7, "1d imp reach 1-1, 1d imp SS 10 Acc 3 range 18/30"},
              {"pike", 80, "13", 12, "1d+2 imp reach 4-5"},
              {"glaive", 100, "8", 11, "1d+5 cut reach 2-3, 1d+2 imp reach 1-3"},
              {"shortsword", 400, "2", 7, "1d+2 cut reach 1-1, 1d-1 imp reach 1-1"},
              {"broadsword", 500, "3", 10, "1d+3 cut reach 1-1, 1d cr reach 1-1"},
              {"axe", 50, "4", 12, "1d+4 cut reach 1-1"},
              {"mace", 50, "5", 12, "1d+5 cr reach 1-1"},
              {"knife", 40, "1", 1, "1d cut reach 0-1, 1d-1 imp reach 0-0"},
              {"whip", 40, "4", 10, "1d-1 cr reach 1-2"},
              {"short-bow", 50, "2", 7, "1d-1 imp SS 12 Acc 1 range 120/180"},
              {"bow", 100, "2", 10, "1d imp SS 13 Acc 2 range 180/240"},
              {"composite-bow", 900, "4", 10, "1d+2 imp SS 14 Acc 3 range 240/300"},
              {"sling", 10, "0.5", 1, "1d+2 cr SS 12 Acc 0 range 72/120"}}) {
            const CrewStats stats = carrying("st='12'", id);
            QCOMPARE(attacks(stats), line);
            QCOMPARE(stats.gear_price.value, Money(price));
            QCOMPARE(stats.gear_weight.value, exactly<Weight>(weight));
            QVERIFY2(carrying(fmt::format("st='{}'", least_st), id).findings.empty(), id);
            QVERIFY2(least_st == 1 || carrying(fmt::format("st='{}'", least_st - 1), id).findings.size() == 1, id);
        }
    }

    void some_weapons_have_a_most_and_the_feeble_do_none() {
        QCOMPARE(attacks(carrying("st='21'", "knife short-bow bow")),
                 "1d+2 cut reach 0-1, 1d+2 imp reach 0-0, 1d+3 imp SS 12 Acc 1 range 210/315, 1d+4 imp SS 13 Acc 2 "
                 "range 315/420");
        QCOMPARE(attacks(carrying("st='4'", "mace mace")), "none cr reach 1-1");
    }

    void every_piece_of_armour() {
        for (const auto& [id, price, weight, line] :
             {std::tuple{"cloth-suit", 180, 14, "chest PD 1 DR 1, back PD 1 DR 1, limbs PD 1 DR 1"},
              {"leather-suit", 350, 20, "chest PD 2 DR 2, back PD 2 DR 2, limbs PD 2 DR 2"},
              {"scale-suit", 750, 50, "chest PD 3 DR 4, back PD 3 DR 4, limbs PD 3 DR 4"},
              {"cloth-torso", 30, 6, "chest PD 1 DR 1, back PD 1 DR 1"},
              {"leather-torso", 100, 10, "chest PD 2 DR 2, back PD 2 DR 2"},
              {"scale-torso", 420, 35, "chest PD 3 DR 4, back PD 3 DR 4"},
              {"bronze-breastplate", 400, 20, "chest PD 4 DR 4"},
              {"cloth-cap", 5, 0, "head PD 1 DR 1"},
              {"leather-helm", 20, 0, "head PD 2 DR 2"},
              {"pot-helm", 100, 5, "head PD 3 DR 4"},
              {"small-shield", 40, 8, "shield PD 2"},
              {"medium-shield", 60, 15, "shield PD 3"},
              {"large-shield", 90, 25, "shield PD 4"}}) {
            const CrewStats stats = carrying("", id);
            QCOMPARE(protections(stats), line);
            QCOMPARE(stats.gear_price.value, Money(price));
            QCOMPARE(stats.gear_weight.value, Weight(weight));
        }
    }

    void armour_does_not_layer_but_toughness_adds() {
        QCOMPARE(protections(carrying("", "cloth-suit bronze-breastplate leather-torso", "<trait id='toughness'/>")),
                 "head PD 0 DR 1, chest PD 4 DR 5, back PD 2 DR 3, limbs PD 1 DR 2");
    }

    void defences_bare_and_with_pd() {
        // 41 lb at ST 12 is light, so Move is 4.
        const CrewStats stats =
            carrying("st='12'", "spear knife large-shield leather-torso",
                     "<trait id='combat-reflexes'/><skill id='spear' level='15'/>"
                     "<skill id='knife' level='12'/><skill id='shield' level='13'/><item name='Pack' weight='1'/>");
        const auto both = [](const Defence& defence) { return std::pair(defence.bare.value, defence.with_pd.value); };
        QCOMPARE(both(stats.dodge), std::pair(5, 11));
        QCOMPARE(both(stats.block.value()), std::pair(7, 13));
        // In one hand, behind the shield; then in two, with the shield slung.
        QCOMPARE(stats.attacks.at(0).level.value().value, 13);
        QCOMPARE(both(stats.attacks.at(0).parry.value()), std::pair(7, 13));
        QCOMPARE(stats.attacks.at(1).level.value().value, 15);
        QCOMPARE(both(stats.attacks.at(1).parry.value()), std::pair(8, 10));
        QVERIFY(!stats.attacks.at(2).parry);
        QCOMPARE(stats.attacks.at(3).parry.value().bare.value, 5);
        QVERIFY(!carrying("", "spear").block);
    }

    void each_point_of_st_short_costs_a_point_of_skill() {
        QCOMPARE(carrying("st='9'", "axe", "<skill id='axe-mace' level='14'/>").attacks.at(0).level.value().value, 11);
        QVERIFY(!carrying("", "whip").attacks.at(0).level);
    }
};
CHARIOT_SUITE(CrewFiguresTest)

} // namespace chariot::test

#include "crew_figures_test.moc"
