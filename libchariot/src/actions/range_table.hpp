#pragma once

#include "rules/tables.hpp"

namespace chariot::actions {

/// The most range plus speed, in yards, that costs no more than `-step` to hit.
[[nodiscard]] Sourced<Number> range_limit(const Rules& rules, int step);

/// The modifier to hit for range plus speed, in yards.
[[nodiscard]] Sourced<int> range_modifier(const Rules& rules, Number yards);

} // namespace chariot::actions
