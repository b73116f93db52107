#include "rules/rule_edits.hpp"

#include "core/text.hpp"
#include "rules/keywords.hpp"
#include "rules/lookup.hpp"
#include "rules/own_figures.hpp"
#include "rules/rule_field.hpp"

#include <algorithm>

namespace chariot {
namespace {

auto is_rule_for(const RuleKey& key) {
    return [&key](const HouseRule& rule) { return rule.kind == key.kind && rule.id == key.id; };
}

HouseRule rule_copying(const Rules& current, const RuleKey& model, const std::string& name) {
    HouseRule rule = new_rule(current, model.kind, name);
    for (const RuleField& field : schema_of(model.kind).fields)
        if (std::string value = field.get(*find_entry(current, model.kind, model.id)).value;
            field.required || value != field.get(blank_entry(model.kind)).value)
            rule.values.emplace(field.name, std::move(value));
    return rule;
}

} // namespace

HouseRule new_rule(const Rules& current, RuleKind kind, const std::string& name) {
    // A name in another script may leave nothing for an id.
    const Id stem = slug(name).empty() || slug(name) == "none" ? Id(keyword(kind)) : slug(name);
    HouseRule rule{kind, stem, true, {}};
    for (int number = 2; find_entry(current, rule.kind, rule.id) != nullptr; ++number)
        rule.id = fmt::format("{}-{}", stem, number);
    return rule;
}

const HouseRule* rule_for(const HouseRules& rules, const RuleKey& key) {
    const auto found = std::ranges::find_if(rules, is_rule_for(key));
    return found == rules.end() ? nullptr : &*found;
}

void set_rule_value(HouseRules& rules, const Rules& beneath, const RuleKey& key, std::string_view field,
                    std::string text) {
    auto rule = std::ranges::find_if(rules, is_rule_for(key));
    if (rule == rules.end())
        rule = rules.insert(rule, {key.kind, key.id, false, {}});
    const Entry* before = rule->is_new ? nullptr : find_entry(beneath, key.kind, key.id);
    if (before != nullptr && schema_of(key.kind).field(field)->get(*before).value == text)
        rule->values.erase(std::string(field));
    else
        rule->values.insert_or_assign(std::string(field), std::move(text));
    if (rule->values.empty())
        rules.erase(rule);
}

Id add_rule_like(HouseRules& rules, const Rules& current, const RuleKey& model, const std::string& name) {
    HouseRule& added = rules.emplace_back(rule_copying(current, model, name));
    added.values.insert_or_assign("name", name);
    Id id = added.id;
    if (model.kind == RuleKind::item)
        for (const AttackRule* const attack : current.attacks.of_item(model.id))
            rules.emplace_back(rule_copying(current, {RuleKind::attack, attack->id}, id + " " + attack->id))
                .values["item"] = id;
    return id;
}

void drop_rule(HouseRules& rules, const RuleKey& key) {
    const HouseRule* dropped = rule_for(rules, key);
    if (dropped != nullptr && dropped->is_new && key.kind == RuleKind::item)
        std::erase_if(rules, [&](const HouseRule& rule) {
            const auto item = rule.values.find("item");
            return rule.is_new && item != rule.values.end() && item->second == key.id;
        });
    std::erase_if(rules, is_rule_for(key));
}

} // namespace chariot
