#pragma once

#include "suggest/demands.hpp"

/// A design is a body and a team. Their prices, weights and protection add, and they meet only in what the body's
/// weight does to Move, so each half is worked out once on its own and not once for every partner.
namespace chariot::suggest {

/// A vehicle with everything aboard, but no harness.
struct BodyOption {
    Money price;
    Weight weight;
    int protection = 0;
    int volume = 0;
    /// Its position in `Bodies::armours`.
    std::size_t armour = 0;
};

struct Bodies {
    std::vector<Armour> armours;
    std::vector<BodyOption> options;
};

/// A run of body weights, ends included, over which a team keeps one Move.
struct Pace {
    Weight least;
    Weight most;
    int move = 0;
};

struct TeamOption {
    Team team;
    Money harness_price;
    /// The animals and their barding.
    Money price;
    int protection = 0;
    std::vector<Pace> paces;
};

/// Every body that meets the demands and draws no warning. Of materials with the same figures, it uses the first.
[[nodiscard]] Bodies bodies_for(const Demands& demands, const Rules& rules);

/// Every such team, with the paces at which it is fast enough for bodies from `lightest` to `heaviest`.
[[nodiscard]] std::vector<TeamOption> teams_for(const Demands& demands, const Rules& rules, Weight lightest,
                                                Weight heaviest);

} // namespace chariot::suggest
