#pragma once

#include <chariot/core/dice.hpp>

#include "core/keywords.hpp"

#include <array>
#include <cstdint>

namespace chariot {

enum class Outcome : std::uint8_t { critical_success, success, failure, critical_failure };

inline constexpr std::array all_outcomes{Outcome::critical_success, Outcome::success, Outcome::failure,
                                         Outcome::critical_failure};

[[nodiscard]] constexpr bool succeeded(Outcome outcome) {
    return outcome == Outcome::critical_success || outcome == Outcome::success;
}

/// Whether a target is high enough to attempt at all.
[[nodiscard]] constexpr bool can_try(int target) {
    return target >= 3;
}

/// What `roll`, the sum of three dice, means against `target`.
/// One who is forced to roll for something that cannot be tried always fails, critically by the usual margin.
[[nodiscard]] Outcome outcome_of(int target, int roll);

/// Damage is compared by what it rolls on average.
[[nodiscard]] constexpr int twice_average(Dice dice) {
    return (dice.count * 7) + (dice.adds * 2);
}

/// How many of the 216 ways in which three dice fall give each outcome.
struct Odds {
    static constexpr int out_of = 216;

    std::array<int, 4> counts{};

    [[nodiscard]] constexpr int operator[](Outcome outcome) const {
        return counts.at(static_cast<std::size_t>(outcome));
    }
    /// Critical ones included.
    [[nodiscard]] constexpr int successes() const {
        return (*this)[Outcome::critical_success] + (*this)[Outcome::success];
    }
    bool operator==(const Odds&) const = default;
};

[[nodiscard]] Odds odds_of(int target);

template <>
struct Keywords<Outcome> {
    static constexpr auto words =
        std::to_array<std::string_view>({"critical-success", "success", "failure", "critical-failure"});
};

} // namespace chariot
