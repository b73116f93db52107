#pragma once

#include <chariot/core/error.hpp>
#include <chariot/rules/house_rules.hpp>

#include <memory>
#include <string>
#include <vector>

namespace chariot {

/// Every number and entry that the formulas use. Callers pass it on unopened, so that the catalogue is free to grow.
struct Rules;

/// The catalogue compiled into the library.
[[nodiscard]] const Rules& builtin_rules();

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

} // namespace chariot
