#pragma once

#include <chariot/stats/stats.hpp>

#include <string>

namespace chariot {

/// What `chariot stats --json` prints for one chariot.
[[nodiscard]] std::string to_json(const Stats& stats);

} // namespace chariot
