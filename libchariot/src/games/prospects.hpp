#pragma once

#include "core/batch.hpp"
#include "core/chance.hpp"
#include "games/computer.hpp"
#include "games/scenario.hpp"

namespace chariot::games {

/// How a match-up comes out over many games.
struct Prospects {
    int runs = 0;
    std::uint64_t seed = 0;
    /// One for each side.
    std::vector<Chance> wins;
    std::vector<Number> mean_points;
    Chance draws;

    bool operator==(const Prospects&) const = default;
};

/// Plays a batch of games, with the computer for a person and for sides that `players` does not reach.
/// Empty if the batch was stopped. Refuses an illegal setup.
[[nodiscard]] std::optional<Prospects> prospects(const Scenario& scenario, const Setup& setup,
                                                 std::vector<Player> players, const Batch& batch);

} // namespace chariot::games
