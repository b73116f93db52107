#pragma once

#include "core/random.hpp"
#include "market/lore.hpp"
#include "rules/tables.hpp"

#include <set>

namespace chariot::market {

/// Something to sell, with an age and wear but no name or faults yet.
struct Draft {
    Wares wares;
    const Culture* culture = nullptr;
    /// What a chariot was built for: "war".
    std::string use;
};

[[nodiscard]] inline bool by_chance(Random& random, int percent) {
    return random.between(1, 100) <= percent;
}

/// Empty if what the dice gave is not a legal design. What is `shabby` is old, small and plain.
[[nodiscard]] std::optional<Draft> draft_wares(const MarketSecrets& order, bool shabby, const Rules& rules,
                                               Random& random);

/// Whether a fault makes sense for one of the conditions of some wares.
[[nodiscard]] bool fault_suits(const FaultRule& rule, const Wares& wares, std::size_t owner);
[[nodiscard]] std::size_t count_conditions(const Wares& wares);

/// Gives wares the faults and virtues that such a dealer's have, avoiding those `seen` while there are others.
void add_faults(Wares& wares, const DealerKind& dealer, const std::set<Id>& seen, const Rules& rules, Random& random);

} // namespace chariot::market
