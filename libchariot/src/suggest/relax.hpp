#pragma once

#include "suggest/demands.hpp"

#include <string>

namespace chariot::suggest {

/// One demand, given up in part.
struct Concession {
    /// As the command's option spells it: "min-move".
    std::string demand;
    /// What it must become, for a demand that is a number.
    std::optional<Number> value;
    /// "Lower the least Move by 2, to 12".
    std::string advice;
};

/// Demands that something meets, and how they differ from those that nothing did.
struct Relaxation {
    std::vector<Concession> concessions;
    Demands demands;
};

/// For demands that nothing meets: each one that would do if it alone gave way, and by how little. If none would, one
/// relaxation of several together. Empty only if the rules allow no design at all.
[[nodiscard]] std::vector<Relaxation> relaxations_of(const Demands& demands, const Rules& rules);

/// Every concession, as one sentence.
[[nodiscard]] std::string advice_of(const Relaxation& relaxation);

} // namespace chariot::suggest
