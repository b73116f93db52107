#pragma once

#include "core/batch.hpp"
#include "core/chance.hpp"
#include "race/race.hpp"

#include <optional>
#include <vector>

namespace chariot::race {

/// What many races say of one racer.
struct Prospect {
    std::size_t racer = 0;
    Chance wins;
    Chance crashes;
    /// Seconds, over the races that it finished; empty if there were none.
    std::optional<Number> mean_time;

    bool operator==(const Prospect&) const = default;
};

struct Forecast {
    int runs = 0;
    std::uint64_t seed = 0;
    /// The favourite first.
    std::vector<Prospect> prospects;
    /// Races in which everyone crashed.
    Chance no_winner;

    bool operator==(const Forecast&) const = default;
};

/// Runs the race many times. It fails on a batch past its limits, and is empty if the batch was stopped.
[[nodiscard]] Result<std::optional<Forecast>> forecast(const Race& race, const Batch& batch);

} // namespace chariot::race
