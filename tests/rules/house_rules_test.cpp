#include <chariot/io/json.hpp>

#include "core/refusal.hpp"
#include "files/packs.hpp"
#include "model/rules_used.hpp"
#include "rules/keywords.hpp"
#include "rules/lookup.hpp"
#include "rules/overlay.hpp"
#include "rules/rule_field.hpp"
#include "stats/totals.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class HouseRulesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view zebra = "<animal id='zebra' st='28' move='15' price='900'/>";

    static std::string refused(std::string_view entries) {
        return refusal_of(fmt::format("<campaign version='1'><house-rules>\n{}</house-rules></campaign>", entries));
    }

    static HouseRules parsed(std::string_view entries) {
        return design(fmt::format("<house-rules>{}</house-rules>", entries)).house_rules;
    }

private Q_SLOTS:
    void a_changed_number_marks_what_rests_on_it_and_nothing_else() {
        const Stats stats =
            evaluate(preset("egyptian"), rules_with("<animal id='Line horse' price='3000' move='14'/>")).value();
        // 3,000 x 31/30 x 2, and 120 of felt, for each of two.
        QCOMPARE(stats.team.price.value, Money(12640));
        QCOMPARE(stats.team.price.basis, Basis::changed);
        QCOMPARE(stats.total_price.basis, Basis::changed);
        QVERIFY(stats.vehicle.price.basis != Basis::changed);
        QVERIFY(stats.team.off_road.move.basis != Basis::changed);
        QCOMPARE(builtin_rules().animals.find("line-horse")->price.value, Money(2000));
    }

    void tables_and_constants_can_be_changed() {
        const Stats stats = evaluate(preset("egyptian"),
                                     rules_with("<size id='31' ht='33'/><constant id='max-load' value='20'/>"
                                                "<encumbrance id='none' team-limit='1'/><score id='12' points='25'/>"
                                                "<skill-cost id='5' physical='17'/>"))
                                .value();
        QCOMPARE(stats.vehicle.ht.value, 33);
        QCOMPARE(stats.vehicle.max_load.value, Weight(600));
        QCOMPARE(stats.team.off_road.move.value, 12);
        QCOMPARE(stats.team.top_speed.basis, Basis::changed);
        QCOMPARE(stats.crew[1].points.value, Points(102));
        QCOMPARE(stats.crew[1].skills[1].level.value().value, 14);
    }

    void new_entries_work_like_built_in_ones_in_any_order() {
        const Stats stats = figures(design(
            "<crew><character dx='12'><trait id='lancer'/><skill id='Lance' points='2'/><item "
            "id='kontos'/></character></crew>"
            "<house-rules><attack id='kontos' item='kontos' skill='lance' adds='4' type='imp'/>"
            "<trait id='lancer' points='8' skill='lance' skill-bonus='2'/><item id='kontos' price='70' weight='7'/>"
            "<skill id='lance' attribute='dx' difficulty='average' defaults='Spear-3'/></house-rules>"));
        QCOMPARE(stats.crew[0].points.value, Points(30));
        QCOMPARE(stats.crew[0].attacks.at(0).weapon, "Kontos");
        QCOMPARE(stats.crew[0].attacks.at(0).level.value().value, 14);
        QCOMPARE(stats.crew[0].attacks.at(0).damage.value, (Dice{1, 2}));
    }

    void a_chariots_rules_override_its_campaigns_number_by_number() {
        const Campaign campaign =
            require(read_xml("<campaign version='1'><chariot><body volume='30'/><team><animal id='ox'/></team>"
                             "<house-rules><animal id='ox' price='10'/></house-rules></chariot>"
                             "<house-rules><animal id='ox' price='20' move='5'/></house-rules></campaign>"))
                .campaign;
        const Stats stats = evaluate(campaign.chariots[0], rules_of(campaign)).value();
        QCOMPARE(stats.team.price.value, Money(10));
        QCOMPARE(stats.team.off_road.move.value, 5);
    }

    void a_new_entry_takes_nothing_from_a_later_catalogue() {
        const Rules later = rules_with("<animal id='zebra' st='99' move='3' price='1' dr='5'/>");
        const Chariot chariot =
            design(fmt::format("<house-rules>{}</house-rules><team><animal id='zebra'/></team>", zebra));
        QCOMPARE(to_json(evaluate(chariot, later).value()), to_json(figures(chariot)));
        CHECK_CONTAINS(to_xml(chariot), "id=\"zebra\" new=\"true\"");
    }

    void a_chariot_copied_out_takes_the_rules_it_uses() {
        const HouseRules rules = parsed(fmt::format("{}<animal id='ox' price='1'/><constant id='max-load' value='9'/>"
                                                    "<attack id='bow' adds='2'/><attack id='axe' adds='9'/>",
                                                    zebra));
        Chariot chariot = design("<crew><character><item id='bow'/></character></crew>");
        chariot.team.animals.push_back({"zebra"});
        chariot = CampaignRules(rules, Edition::third).standalone(chariot);
        QCOMPARE(chariot.house_rules, (HouseRules{rules[0], rules[2], rules[3]}));
        QCOMPARE(entries_missing(chariot.house_rules, builtin_rules()), HouseRules{rules[0]});
        CampaignRules(rules, Edition::third).shed(chariot);
        QVERIFY(chariot.house_rules.empty());
        QCOMPARE(CampaignRules(rules, Edition::third).used_by({{}, {{"ox"}}}), (HouseRules{rules[1], rules[2]}));
    }

    void and_gives_the_same_numbers_anywhere() {
        const HouseRules always =
            parsed("<attack id='sling' item='knife'/><skill id='riding' difficulty='easy' defaults='lore-1'/>"
                   "<skill id='lore' attribute='iq' difficulty='easy'/><trait id='luck' points='1' dr='2'/>"
                   "<material id='wood' weight='9'/><harness id='rope' factor='2'/><barding id='felt' dr='3'/>");
        QVERIFY(holds(
            [&] {
                Campaign campaign = any_campaign();
                campaign.house_rules = merged(campaign.house_rules, always);
                for (const Chariot& chariot : campaign.chariots) {
                    const std::string file = to_xml(CampaignRules(campaign).standalone(chariot));
                    RC_ASSERT(to_json(figures(require(read_xml(file)).campaign.chariots.at(0))) ==
                              to_json(evaluate(chariot, rules_of(campaign)).value()));
                }
            },
            60));
    }

    void no_constant_at_either_limit_breaks_a_formula() {
        const Chariot chariot = preset("assyrian");
        for (const Constant& each : builtin_rules().constants.entries()) {
            for (const Number value : {each.least.value, each.most.value}) {
                const auto rules =
                    builtin_rules().with({{RuleKind::constant, each.id, false, {{"value", decimal(value)}}}});
                QVERIFY2(rules && evaluate(chariot, *rules), each.id.c_str());
            }
        }
    }

    void every_built_in_number_has_a_basis_and_every_reference_an_entry() {
        for (const RuleSchema& schema : rule_schemas()) {
            for (const Entry* each : entries_of(builtin_rules(), schema.kind)) {
                QVERIFY2(attempt([&] {
                             check_references(builtin_rules(), {schema.kind, each->id});
                         }),
                         each->id.c_str());
                for (const RuleField& field : schema.fields)
                    if (const Basis basis = field.get(*each).basis;
                        field.type == FieldType::whole || field.type == FieldType::number)
                        QVERIFY2(basis != Basis::design && basis != Basis::changed, each->id.c_str());
            }
        }
    }

    void rules_that_say_the_same_are_equal() {
        QCOMPARE(parsed("<ITEM Id=' Short Bow' price='02.50' look='Bow' ammunition='Yes' colour='#AA00FF'/>"),
                 parsed("<item id='short-bow' ammunition='true' colour='#aa00ff' look='bow' price='2.5'/>"));
    }

    void bad_rules_are_refused_at_their_line() {
        for (const auto& [entries, cause] :
             {std::pair{"<animal id='line-hores' price='1'/>", "did you mean \"line-horse\"?"},
              {"<animal id='zebra' st='9' price='1'/>", "needs the attribute move"},
              {"<animal id='ox' speed='1'/>", "unknown attribute \"speed\""},
              {"<animal id='ox' st='0'/>", "from 1 to 1,000"},
              {"<animal price='1'/>", "needs the attribute id"},
              {"<animal id='ox' st='9'/><animal id='OX' dx='9'/>", "two rules"},
              {"<beast id='ox'/>", "unknown element"},
              {"<size id='200' up-to='100' new='true'/>", "cannot be added to"},
              {"<score id='31' points='1'/>", "unknown score"},
              {"<constant id='two-wheel-divisor' value='0'/>", "from 1 to"},
              {"<constant id='gravity' least='0'/>", "cannot be changed"},
              {"<skill id='bow' defaults='archery-2'/>", "unknown skill \"archery\""},
              {"<skill id='bow' defaults='dx'/>", "like DX-5"},
              {"<attack id='bow' most='lots'/>", "must be dice"},
              {"<attack id='bow' item=''/>", "unknown item"},
              {"<material id='none' price='1' weight='1'/>", "cannot be an id"},
              {"<animal id='ox' colour='red'/>", "like #a0522d"}}) {
            CHECK_CONTAINS(refused(entries), "war.xml:2: ");
            CHECK_CONTAINS(refused(entries), cause);
        }
    }

    void packs_go_out_and_come_back() {
        const HouseRules mythic = require(load_pack("mythic"));
        QCOMPARE(std::ranges::count(mythic, RuleKind::animal, &HouseRule::kind), 8);
        QCOMPARE(read_pack(pack_xml(mythic), "").value(), mythic);
        QCOMPARE(read_pack(to_xml(preset("sleigh")), "").value(), preset("sleigh").house_rules);
        CHECK_CONTAINS(read_pack("<animal id='ox'/>", "p.xml").error().text(), "p.xml:1: this is not a pack");
        CHECK_CONTAINS(refusal_of(pack_xml(mythic)), "a pack of house rules");
    }
};
CHARIOT_SUITE(HouseRulesTest)

} // namespace chariot::test

#include "house_rules_test.moc"
