#pragma once

#include "suggest/frontier.hpp"
#include "suggest/relax.hpp"

namespace chariot::suggest {

inline constexpr std::array all_picks{Pick::cheapest, Pick::fastest, Pick::toughest, Pick::all_round};

struct Answer {
    /// Every warning-free design that no other beats on price, Move and protection together, from the cheapest up.
    std::vector<Suggestion> designs;
    /// Positions in `designs`, in the order of Pick. They mean nothing when there are no designs.
    std::array<std::size_t, 4> picks{};
    /// When there are no designs, the ways to get some.
    std::vector<Relaxation> relaxations;

    [[nodiscard]] std::size_t position_of(Pick pick) const { return picks.at(static_cast<std::size_t>(pick)); }
};

/// Fails only on demands that are out of range or name something unknown, or on a total too large to hold.
[[nodiscard]] Result<Answer> suggest(const Demands& demands, const Rules& rules = builtin_rules());

/// "Cheapest", "Best all round".
[[nodiscard]] std::string_view title_of(Pick pick);

} // namespace chariot::suggest

template <>
struct chariot::Keywords<chariot::Pick> {
    static constexpr auto words = std::to_array<std::string_view>({"cheapest", "fastest", "toughest", "all-round"});
};
