#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/figure.hpp>
#include <chariot/rules/house_rules.hpp>

#include <memory>
#include <string>
#include <vector>

namespace chariot {

/// Every number and entry that the formulas use. Callers pass it on unopened, so that the catalogue is free to grow.
struct Rules;

/// The catalogue compiled into the library: the third edition's, or that of either.
[[nodiscard]] const Rules& builtin_rules();
[[nodiscard]] const Rules& catalogue_of(Edition edition);

/// `beneath` overlaid by house rules, such as a campaign's, with each changed number marked Basis::changed.
[[nodiscard]] Result<std::shared_ptr<const Rules>> overlay(const HouseRules& house_rules,
                                                           const Rules& beneath = builtin_rules());

/// What every catalogue entry has.
struct Entry {
    Id id;
    std::string name;
    /// A remark for the sheet.
    std::string note;
};

/// The entries of one kind, in catalogue order: the ids that a design can use.
[[nodiscard]] std::vector<Entry> list_entries(RuleKind kind, const Rules& rules = builtin_rules());

/// The id that a typed id or name stands for.
[[nodiscard]] Result<Id> find_id(RuleKind kind, std::string_view typed, const Rules& rules = builtin_rules());

/// One number of an entry, by its attribute in a house rule: `catalogue_number(RuleKind::item, "spear", "price")`.
[[nodiscard]] Result<Sourced<Number>> catalogue_number(RuleKind kind, std::string_view id, std::string_view attribute,
                                                       const Rules& rules = builtin_rules());

/// One list with the effect of `lower` and then `upper`, and one rule for each entry.
[[nodiscard]] HouseRules merged(HouseRules lower, const HouseRules& upper);

} // namespace chariot
