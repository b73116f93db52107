#include "core/refusal.hpp"
#include "model/gear.hpp"
#include "support/action_samples.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class LongCharactersTest : public QObject {
    Q_OBJECT

    static CrewStats of(std::string_view attributes, std::string_view children = "") {
        return figures(person(attributes, children));
    }

private Q_SLOTS:
    static void secondary_scores_follow_the_attributes_until_bought() {
        const CrewStats plain = of("st='9' dx='12' iq='14' ht='11'");
        QVERIFY(plain.hp.value == 11 && plain.fp.value == 9 && plain.will.value == 14 && plain.per.value == 14);
        for (const auto& [bought, points] : {std::pair{"hp='12'", 10},
                                             {"hp='9'", -5},
                                             {"fp='13'", 9},
                                             {"will='12'", 8},
                                             {"will='9'", -8},
                                             {"per='11'", 5},
                                             {"basic-speed='6'", 25},
                                             {"basic-move='4'", -5}})
            QVERIFY2(of(bought).points.value == Points(points), bought);
        QCOMPARE(of("basic-speed='6'").move.value, 6);
        QCOMPARE(of("iq='11' per='13'", "<skill name='Watching' attribute='per' difficulty='easy' points='1'/>")
                     .skills.at(0)
                     .level->value,
                 13);
    }

    static void a_very_hard_skill_starts_lower_and_climbs_by_fours() {
        for (const auto& [points, level] :
             {std::pair{"0.5", 8}, {"1", 9}, {"2", 10}, {"4", 11}, {"8", 12}, {"12", 13}, {"16", 14}})
            QCOMPARE(of("iq='12'",
                        fmt::format("<skill name='Rites' attribute='iq' difficulty='very-hard' points='{}'/>", points))
                         .skills.at(0)
                         .level->value,
                     level);
    }

    static void a_priest_adds_up() {
        const CrewStats priest = of("st='9' iq='14' will='16' fp='12'",
                                    "<trait id='magery' level='2'/><trait id='clerical-investment'/><trait id='vow' "
                                    "speciality='no wine'/><trait id='quirk' speciality='Hums'/>"
                                    "<skill id='theology' level='15'/><skill id='language' speciality='Akkadian' "
                                    "points='2'/><spell id='minor-healing' points='1'/>");
        QCOMPARE(priest.points.value, Points((-10 + 45) + (8 + 9) + (25 + 5 - 10 - 1) + (6 + 2 + 1)));
        QCOMPARE(priest.spells.at(0).level->value, 14 - 2 + 2);
        QCOMPARE(priest.spells.at(0).energy, "1 to 3");
        QCOMPARE(priest.skills.at(1).name, "Language (Akkadian)");
        QCOMPARE(priest.traits.at(2).name, "Vow (no wine)");
    }

    static void running_adds_an_eighth_to_move_and_nothing_to_dodge() {
        for (const auto& [level, move] : {std::pair{13, 7}, {14, 8}}) {
            const CrewStats runner = of("dx='12' ht='13'", fmt::format("<skill id='running' level='{}'/>", level));
            QCOMPARE(runner.move.value, move);
            QCOMPARE(runner.dodge.bare.value, 6);
        }
    }

    static void toughness_has_two_levels() {
        QCOMPARE(of("", "<trait id='toughness'/>").points.value, Points(10));
        const CrewStats tough = of("", "<trait id='toughness' level='2'/>");
        QVERIFY(tough.points.value == Points(25) && tough.torso.dr.value == 2);
        CHECK_CONTAINS(refusal_of("<character><trait id='toughness' level='3'/></character>"), "2");
    }

    static void a_technique_climbs_from_its_default_to_its_skill() {
        for (const auto& [points, level] : {std::pair{0, 8}, {1, 9}, {4, 11}, {40, 14}})
            QCOMPARE(
                of("", fmt::format("<skill id='bow' level='14'/><technique id='chariot-archery' points='{}'/>", points))
                    .techniques.at(0)
                    .level->value,
                level);
    }

    static void stowed_gear_weighs_and_does_nothing() {
        const CrewStats porter = of("", "<skill id='shield' points='1'/><item id='medium-shield' equipped='no'/>"
                                        "<item id='leather-torso' equipped='no'/><item id='spear' equipped='no'/>");
        QCOMPARE(porter.gear_weight.value, Weight(15 + 10 + 4));
        QVERIFY(!porter.block && porter.torso.dr.value == 0 && porter.attacks.empty());
    }

    static void quality_changes_price_damage_and_range() {
        for (const auto& [quality, price, damage] :
             {std::tuple{"cheap", 200, "1d+1"}, {"fine", 2000, "1d+2"}, {"very-fine", 10'000, "1d+3"}}) {
            const CrewStats armed = of("", fmt::format("<item id='broadsword' quality='{}'/>", quality));
            QCOMPARE(armed.gear_price.value, Money(price));
            QCOMPARE(show(armed.attacks.at(0).damage.value), damage);
            QCOMPARE(show(armed.attacks.at(1).damage.value), "1d-1");
        }
        const AttackStats bow = of("", "<item id='composite-bow' quality='fine'/>").attacks.at(0);
        QVERIFY(bow.missile->max_range.value == Number(300) && show(bow.damage.value) == "1d+1");
    }

    static void own_gear_fights_and_protects_and_is_the_same_as_a_house_rule() {
        Character owner = person(
            "st='12' dx='12'",
            "<skill name='Sickle' attribute='dx' difficulty='average' points='4'/><skill id='shield' points='1'/>"
            "<item name='Sickle' price='90' weight='2'><attack skill='sickle' base='sw' adds='1' type='cut' "
            "max-reach='1'/></item>"
            "<item name='Linen' price='70' weight='6' covers='torso' pd='1' dr='2'/><item name='Wicker' price='9' "
            "weight='3' covers='shield' pd='2'/>");
        HouseRules rules;
        for (const bool made_rules : {false, true}) {
            for (Item& item : owner.items)
                if (made_rules)
                    make_house_rule(item, owner.skills, rules, require(builtin_rules().with(rules)));
            const CrewStats stats = require(evaluate(owner, require(builtin_rules().with(rules))));
            QCOMPARE(stats.attacks.at(0).level->value, 13);
            QCOMPARE(show(stats.attacks.at(0).damage.value), "1d+3");
            QVERIFY(stats.torso.dr.value == 2 && stats.block->with_pd.value == 6 + 1 + 2 &&
                    stats.gear_price.value == Money(169));
        }
        QCOMPARE(owner.items.at(0), Item{"sickle"});
    }

    static void wounds_run_to_death() {
        using enum Health;
        for (const auto& [wounds, health, rolls] : {std::tuple{6, well, 0},
                                                    {7, reeling, 0},
                                                    {10, collapsing, 0},
                                                    {19, collapsing, 0},
                                                    {20, dying, 1},
                                                    {25, dying, 2},
                                                    {59, dying, 8}}) {
            const CrewStats hurt = of(fmt::format("wounds='{}'", wounds));
            QCOMPARE(hurt.health, health);
            QCOMPARE(hurt.death_rolls, rolls);
        }
        QCOMPARE(of("wounds='60'").health, dead);
        QCOMPARE(of("wounds='11' state='unconscious'").health, unconscious);
        QVERIFY(of("fatigue='7'").health == tired && of("fatigue='7'").move.value == 2);
        QCOMPARE(of("fatigue='10'").health, unconscious);
    }

    static void the_dead_do_not_shoot_and_the_dying_roll_first() {
        Chariot chariot = worked_example();
        aboard(chariot, 1).wounds = 70;
        CHECK_CONTAINS(planned(chariot, 1, Action::attack).obstacle, "dead");
        aboard(chariot, 1).wounds = 12;
        const actions::Plan plan = planned(chariot, 1, Action::attack);
        QCOMPARE(needs(plan, "conscious"), 10);
    }
};
CHARIOT_SUITE(LongCharactersTest)

} // namespace chariot::test

#include "long_characters_test.moc"
