#pragma once

#include <chariot/stats/stats.hpp>

namespace chariot {

[[nodiscard]] AnimalStats animal_stats(const Animal& animal, const Rules& rules, Detail detail);

/// The name that one of a line of animals goes by: "Line horse 2".
[[nodiscard]] std::string animal_name(const AnimalStats& animals, int index);

} // namespace chariot
