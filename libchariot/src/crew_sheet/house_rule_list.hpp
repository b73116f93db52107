#pragma once

#include "sheet/sheet.hpp"

/// How a sheet for play shows house rules: in one list, and by a mark on the name of each entry that they change.
namespace chariot::sheet {

/// `rules` has them applied. Those of a shipped pack are only named.
[[nodiscard]] Section house_rules_section(const HouseRules& house_rules, const Rules& rules, Units units);

/// What `make` gives for the subject, with the marks moved from figures to entries. The working of a figure that a
/// house rule touches ends by naming those in `bearing`.
[[nodiscard]] Sheet with_entries_marked(const Subject& subject, const HouseRules& bearing,
                                        const std::function<Sheet(const Subject&)>& make);

} // namespace chariot::sheet
