#pragma once

#include "race/runner.hpp"

#include <cstdint>

namespace chariot::race {

/// One race, with everything that happened in it.
[[nodiscard]] Record run(const Race& race, const Roller& roll);
/// The same with seeded dice. It is the first race of a batch with that seed.
[[nodiscard]] Record run(const Race& race, std::uint64_t seed);

/// The placings that `run` gives for the same dice, without the cost of the rest.
[[nodiscard]] std::vector<Placing> placings_of(const Race& race, const Roller& roll);

} // namespace chariot::race
