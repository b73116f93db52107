#pragma once

#include "search/demands.hpp"

namespace chariot::search {

/// The three things on which designs are compared.
struct Merit {
    /// The total, whatever the budget covers.
    Money price;
    int move = 0;
    /// The DR of floor, front, sides and barding, summed.
    int protection = 0;

    auto operator<=>(const Merit&) const = default;
};

struct Suggestion {
    Merit merit;
    /// It has no house rules of its own.
    Chariot chariot;
};

struct Frontier {
    /// The designs that no other beats, one for each tie, from the cheapest up.
    std::vector<Suggestion> designs;
    /// The least that any design which meets the demands takes from the budget.
    std::optional<Money> least_outlay;
};

/// Searches every volume, panel, harness, breed, team size and barding. The demands must be valid.
[[nodiscard]] Frontier frontier_of(const Demands& demands, const Rules& rules);

} // namespace chariot::search
