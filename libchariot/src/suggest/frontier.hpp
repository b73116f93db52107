#pragma once

#include "suggest/demands.hpp"

namespace chariot::suggest {

/// The three things on which designs are compared.
struct Merit {
    /// What the budget has to cover.
    Money price;
    int move = 0;
    /// The DR of floor, front, sides and barding, summed.
    int protection = 0;
    /// The team's price, where the budget leaves it out. It only breaks ties.
    Money beyond_budget{};

    [[nodiscard]] Money total_price() const { return price + beyond_budget; }

    auto operator<=>(const Merit&) const = default;
};

struct Suggestion {
    Merit merit;
    /// It has no house rules of its own.
    Chariot chariot;
};

/// The designs that no other beats, one for each tie, from the cheapest up.
/// It searches every volume, panel, harness, breed, team size and barding. The demands must be valid.
[[nodiscard]] std::vector<Suggestion> frontier_of(const Demands& demands, const Rules& rules);

} // namespace chariot::suggest
