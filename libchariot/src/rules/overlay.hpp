#pragma once

#include "rules/tables.hpp"

#include <vector>

namespace chariot {

/// Names a catalogue entry of any kind.
struct RuleKey {
    RuleKind kind = RuleKind::animal;
    Id id;

    auto operator<=>(const RuleKey&) const = default;
};

/// Refuses a list of house rules that is over the limit.
void check_rule_count(std::size_t rules);

/// Lays one house rule over `rules`, refusing a bad value.
void apply_rule(Rules& rules, const HouseRule& rule);

/// Refuses an entry that names another which does not exist. Run once every rule is in, as order is free.
void check_references(const Rules& rules, const RuleKey& key);

/// The other entries that an entry names.
[[nodiscard]] std::vector<RuleKey> references_of(const Rules& rules, const RuleKey& key);

/// `rules` overlaid by a list of any length. Refuses a bad one.
[[nodiscard]] Rules overlaid(Rules rules, const HouseRules& house_rules);

} // namespace chariot
