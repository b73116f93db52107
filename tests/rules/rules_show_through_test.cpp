#include "actions/actor.hpp"
#include "crew_sheet/chariot_sections.hpp"
#include "crew_sheet/crew_panel.hpp"
#include "crew_sheet/summary.hpp"
#include "rules/lookup.hpp"
#include "sheet/sheet_text.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class RulesShowThroughTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view lance =
        "<item id='lance' price='60' weight='6'/><skill id='lance' attribute='dx' difficulty='average'/>"
        "<attack id='couched' name='couched' item='lance' skill='lance' base='thr' type='imp' max-reach='4'/>";

private Q_SLOTS:
    static void the_shaded_boxes_are_those_that_the_rules_say() {
        const Evaluated subject = evaluated(
            preset("egyptian"), rules_with("<constant id='reeling-ht' value='5'/><constant id='lame-ht' value='7'/>"));
        const auto tracks = [](const sheet::Section& section) {
            const auto is_tracks = [](const sheet::Block& block) {
                return std::holds_alternative<sheet::Tracks>(block);
            };
            return std::get<sheet::Tracks>(*std::ranges::find_if(section.blocks, is_tracks)).tracks;
        };
        QCOMPARE(tracks(sheet::damage_section(subject)).at(2).shaded, 7);
        QCOMPARE(tracks(sheet::crew_panel(subject.stats.crew.front(), std::string(), Units::imperial)).front().shaded,
                 5);
    }

    static void a_sheet_says_what_is_halved_and_whether_it_has_done_so() {
        const auto panel = [](Edition edition, int wounds, int fatigue) {
            Character person;
            std::tie(person.wounds, person.fatigue) = std::tie(wounds, fatigue);
            const sheet::Section section =
                sheet::brief_panel(require(evaluate(person, catalogue_of(edition))), Units::imperial);
            return std::get<sheet::Paragraph>(section.blocks.back()).text;
        };
        CHECK_CONTAINS(panel(Edition::third, 6, 0), "halve your Move. At 0");
        CHECK_CONTAINS(panel(Edition::third, 0, 7), "Move. This sheet has already done so for your fatigue.");
        CHECK_CONTAINS(panel(Edition::fourth, 6, 0), "halve your Move and Dodge. At 0");
        CHECK_CONTAINS(panel(Edition::fourth, 7, 7), "already done so for your wounds and fatigue.");
    }

    static void any_long_thrusting_weapon_can_charge_and_a_whip_cannot() {
        const Chariot chariot =
            design(fmt::format("<house-rules>{}</house-rules><crew><character><skill id='lance' points='1'/><skill "
                               "id='whip' points='1'/><item id='whip'/><item id='lance'/></character></crew>",
                               lance));
        const actions::Actor knight(std::make_shared<const Evaluated>(evaluated(chariot, builtin_rules())), 0);
        QCOMPARE(knight.weapons_for(Action::charge), std::vector<std::size_t>{1});
    }

    static void the_summary_names_a_new_attack_by_its_weapon() {
        Campaign campaign;
        campaign.house_rules = design(fmt::format("<house-rules>{}</house-rules>", lance)).house_rules;
        CHECK_CONTAINS(sheet_text(sheet::summary_sheet(campaign, {}, Units::imperial)), "Lance, couched: A new entry.");
    }

    static void a_layer_of_rules_leaves_those_beneath_alone() {
        const Rules campaign =
            rules_with("<item id='spear' name='Dory' price='1'/><item id='urn' price='2' weight='3'/>");
        const Rules own = campaign.with({{RuleKind::item, "urn", false, {{"price", "9"}}}}).value();
        QCOMPARE(entry(own.items, "urn").price.value, Money(9));
        QCOMPARE(entry(campaign.items, "urn").price.value, Money(2));
        QCOMPARE(own.items.size(), builtin_rules().items.size() + 1);
        QCOMPARE(own.items.find_named("dory"), own.items.find("spear"));
        QCOMPARE(own.items.find_named("spear"), nullptr);
    }

    static void a_house_rule_outranks_every_basis() {
        for (std::size_t index = 0; index < Keywords<Basis>::words.size(); ++index) {
            QCOMPARE(weaker(static_cast<Basis>(index), Basis::changed), Basis::changed);
            QCOMPARE(weaker(Basis::changed, static_cast<Basis>(index)), Basis::changed);
        }
    }
};

CHARIOT_SUITE(RulesShowThroughTest)

} // namespace chariot::test

#include "rules_show_through_test.moc"
