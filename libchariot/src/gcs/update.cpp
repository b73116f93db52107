#include <chariot/gcs.hpp>

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/remarks.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "model/picks.hpp"
#include "model/rules_used.hpp"
#include "rules/keywords.hpp"
#include "stats/totals.hpp"

namespace chariot {
namespace gcs {
namespace {

// Someone in the campaign, and the house rules of the chariot that they ride in.
struct Seat {
    Character* character = nullptr;
    const HouseRules* house_rules = nullptr;
};

// By the id of their sheet, or else by name if one of the two has no id.
Seat seat_of(Campaign& campaign, const Character& wanted) {
    static const HouseRules none;
    Seat by_id;
    Seat by_name;
    const auto consider = [&](Character& each, const HouseRules& house_rules) {
        if (by_id.character == nullptr && !wanted.gcs_id.empty() && each.gcs_id == wanted.gcs_id)
            by_id = {&each, &house_rules};
        if (by_name.character == nullptr && each.name == wanted.name && (each.gcs_id.empty() || wanted.gcs_id.empty()))
            by_name = {&each, &house_rules};
    };
    for (Chariot& chariot : campaign.chariots)
        for (CrewMember& member : chariot.crew)
            if (auto* const character = std::get_if<Character>(&member))
                consider(*character, chariot.house_rules);
    for (Character& character : campaign.roster.characters)
        consider(character, none);
    return by_id.character != nullptr ? by_id : by_name;
}

// Each figure that a player would look for, by name.
std::multimap<std::string, std::string> figures_of(const CrewStats& stats) {
    std::multimap<std::string, std::string> all;
    for (const Attribute attribute :
         {Attribute::st, Attribute::dx, Attribute::iq, Attribute::ht, Attribute::will, Attribute::per})
        all.emplace(abbreviation(attribute), std::to_string(stats.score(attribute)));
    all.insert({{"Name", stats.name},
                {"Points", grouped(to_number(stats.points.value))},
                {"HP", show(stats.hp)},
                {"FP", show(stats.fp)},
                {"Move", show(stats.move)},
                {"Dodge", show(stats.dodge.bare)},
                {"Torso DR", show(stats.torso.dr)},
                {"Wounds", std::to_string(stats.wounds)},
                {"Fatigue", std::to_string(stats.fatigue)}});
    const auto add_levels = [&](const auto& lines) {
        for (const auto& line : lines)
            all.emplace(line.name, line.level ? show(*line.level) : "none");
    };
    add_levels(stats.skills);
    add_levels(stats.techniques);
    add_levels(stats.spells);
    for (const TraitStats& trait : stats.traits)
        all.emplace(trait.name, fmt::format("[{}]", trait.points.value));
    for (const ItemStats& item : stats.items)
        all.emplace(item.name, fmt::format("× {}{}", item.count, item.equipped ? "" : ", stowed"));
    return all;
}

void list_changes(const CrewStats& before, const CrewStats& after, Remarks& remarks) {
    std::multimap<std::string, std::string> old = figures_of(before);
    for (const auto& [name, value] : figures_of(after)) {
        const auto was = old.contains(name) ? old.extract(old.lower_bound(name)) : decltype(old)::node_type();
        if (was.empty())
            remarks.list("New", fmt::format("{} {}", name, value));
        else if (was.mapped() != value)
            remarks.list("Changed", fmt::format("{} from {} to {}", name, was.mapped(), value));
    }
    for (const auto& [name, value] : old)
        remarks.list("Gone", name);
}

} // namespace
} // namespace gcs

Result<std::vector<std::string>> import_into(Campaign& campaign, const GcsImport& found) {
    return attempt([&] {
        const Character* const arriving = found.roster.characters.empty() ? nullptr : &found.roster.characters.front();
        const gcs::Seat seat =
            arriving != nullptr && found.edition == campaign.edition ? gcs::seat_of(campaign, *arriving) : gcs::Seat();
        if (seat.character == nullptr) {
            add_from(campaign, found.campaign());
            return found.report;
        }
        const HouseRules house_rules =
            merged(campaign.house_rules, entries_missing(found.house_rules, rules_of(campaign)));
        const Rules rules = require(catalogue_of(campaign.edition).with(merged(house_rules, *seat.house_rules)));
        Character& held = *seat.character;
        Character updated = *arriving;
        std::tie(updated.role, updated.side, updated.wage, updated.budget) =
            std::tie(held.role, held.side, held.wage, held.budget);

        Remarks remarks;
        remarks.say(fmt::format(
            fmt::runtime(updated == held ? "{} is already as the file has them" : "{} is updated where they are"),
            display_name(updated)));
        gcs::list_changes(require(evaluate(held, rules, Detail::figures)),
                          require(evaluate(updated, rules, Detail::figures)), remarks);
        held = std::move(updated);
        campaign.house_rules = house_rules;
        return remarks.lines();
    });
}

} // namespace chariot
