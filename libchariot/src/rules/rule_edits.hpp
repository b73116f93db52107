#pragma once

#include "rules/overlay.hpp"

/// The changes that an editor makes to a list of house rules.
namespace chariot {

/// The rule for an entry, or null.
[[nodiscard]] const HouseRule* rule_for(const HouseRules& rules, const RuleKey& key);

/// Sets one attribute. Setting it to what `beneath` says takes the change away, and with the last change the rule.
void set_rule_value(HouseRules& rules, const Rules& beneath, const RuleKey& key, std::string_view field,
                    std::string text);

/// A rule for a new entry with no figures yet, whose id is made from `name` and is free in `current`.
[[nodiscard]] HouseRule new_rule(const Rules& current, RuleKind kind, const std::string& name);

/// Adds an entry that starts as a copy of `model` in `current`, with its attacks if it is a weapon. Returns its id.
Id add_rule_like(HouseRules& rules, const Rules& current, const RuleKey& model, const std::string& name);

/// Takes away an entry's rule, and the new attacks of a new weapon with it.
void drop_rule(HouseRules& rules, const RuleKey& key);

} // namespace chariot
