#pragma once

#include <chariot/stats/stats.hpp>

namespace chariot {

/// Everything that a design breaks or stretches, the most severe first.
[[nodiscard]] std::vector<Finding> findings_of(const Chariot& chariot, const Stats& stats, const Rules& rules);

} // namespace chariot
