#pragma once

#include "stats/totals.hpp"

#include <string_view>

namespace chariot::games {

/// Something about a design that a conversion may use.
struct Measure {
    std::string label;
    Number value;
};

/// Refuses an unknown id. "trait:ID" counts the crew who have a trait.
[[nodiscard]] Measure measure(const Evaluated& design, std::string_view id);

} // namespace chariot::games
