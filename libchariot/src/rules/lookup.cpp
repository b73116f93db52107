#include "rules/lookup.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "rules/rule_field.hpp"

#include <algorithm>

namespace chariot {

std::vector<const Entry*> entries_of(const Rules& rules, RuleKind kind) {
    std::vector<const Entry*> result;
    visit_table(rules, kind, [&](const auto& table) {
        for (const Entry& each : table.entries())
            result.push_back(&each);
    });
    return result;
}

std::vector<Entry> list_entries(RuleKind kind, const Rules& rules) {
    std::vector<Entry> result;
    for (const Entry* each : entries_of(rules, kind))
        result.push_back(*each);
    return result;
}

const Entry* find_entry(const Rules& rules, RuleKind kind, std::string_view id) {
    return visit_table(rules, kind, [&](const auto& table) -> const Entry* { return table.find(id); });
}

const Entry* match_entry(const Rules& rules, RuleKind kind, std::string_view typed) {
    if (const Entry* exact = find_entry(rules, kind, typed))
        return exact;
    const Id wanted = slug(typed);
    if (const Entry* by_id = find_entry(rules, kind, wanted))
        return by_id;
    return visit_table(rules, kind, [&](const auto& table) -> const Entry* { return table.find_named(wanted); });
}

const Id& resolve_id(const Rules& rules, RuleKind kind, std::string_view typed) {
    if (const Entry* found = match_entry(rules, kind, typed))
        return found->id;
    std::vector<std::string_view> ids;
    for (const Entry* each : entries_of(rules, kind))
        ids.emplace_back(each->id);
    refuse("unknown {} {}{}", keyword(kind), in_quotes(typed), hint(typed, ids));
}

Result<Id> find_id(RuleKind kind, std::string_view typed, const Rules& rules) {
    return attempt([&] { return resolve_id(rules, kind, typed); });
}

Result<Sourced<Number>> catalogue_number(RuleKind kind, std::string_view id, std::string_view attribute,
                                         const Rules& rules) {
    return attempt([&] {
        const Entry& found = *find_entry(rules, kind, resolve_id(rules, kind, id));
        const RuleField* const field = schema_of(kind).field(attribute);
        if (field == nullptr || (field->type != FieldType::whole && field->type != FieldType::number))
            refuse("<{}> has no number called {}", keyword(kind), in_quotes(attribute));
        const Sourced<std::string> held = field->get(found);
        return Sourced<Number>{parse_number(held.value, field->range, attribute), held.basis};
    });
}

void refuse_missing_entry(std::string_view id) {
    refuse("{} is not in the catalogue", in_quotes(id));
}

std::string entry_title(const Rules& rules, RuleKind kind, std::string_view id) {
    const Entry* const found = find_entry(rules, kind, id);
    if (found == nullptr)
        refuse_missing_entry(id);
    std::string title = kind == RuleKind::attack ? entry(rules.items, entry(rules.attacks, id).item).name : "";
    append(title, found->name);
    return title;
}

Locations locations_of(const ItemRule& item) {
    static const auto covered = [] {
        constexpr auto lists = std::to_array<std::string_view>(
            {"", "skull", "torso back vitals groin", "torso vitals", "torso back vitals groin arm leg", "", "arm",
             "leg", "hand", "foot", "skull face neck torso back arm hand leg foot vitals groin"});
        static_assert(lists.size() == Keywords<Coverage>::words.size());
        std::array<Locations, lists.size()> parsed;
        std::ranges::transform(lists, parsed.begin(), parse_locations);
        return parsed;
    }();
    return item.locations.any() ? item.locations : covered.at(static_cast<std::size_t>(item.covers));
}

const SizeRow& size_row(const Rules& rules, int volume) {
    for (const SizeRow& row : rules.sizes.entries())
        if (volume <= row.up_to.value)
            return row;
    return rules.sizes[rules.sizes.size() - 1];
}

} // namespace chariot
