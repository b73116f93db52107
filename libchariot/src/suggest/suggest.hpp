#pragma once

#include "suggest/frontier.hpp"
#include "suggest/relax.hpp"

namespace chariot::suggest {

/// Those that are among the designs that no other beats.
inline constexpr std::array all_picks{Pick::cheapest, Pick::fastest, Pick::toughest, Pick::all_round};

/// One of the half dozen that are shown first.
struct Highlight {
    std::string title;
    /// As `Answer::at` takes it.
    std::size_t position = 0;
    /// The first that it stands for, if any.
    std::optional<Pick> pick{};
};

struct Answer {
    /// Every warning-free design that no other beats on price, Move and protection together, from the cheapest up.
    std::vector<Suggestion> designs;
    /// Positions in `designs`, in the order of Pick. They mean nothing when there are no designs.
    std::array<std::size_t, 4> picks{};
    /// When there are no designs, the ways to get some.
    std::vector<Relaxation> relaxations;

    Suggestion best{};
    std::string why{};
    /// No two are alike.
    std::vector<Highlight> highlights{};

    /// The best comes just past the end of `designs`.
    [[nodiscard]] std::size_t position_of(Pick pick) const {
        return pick == Pick::best ? designs.size() : picks.at(static_cast<std::size_t>(pick));
    }
    [[nodiscard]] const Suggestion& at(std::size_t position) const {
        return position == designs.size() ? best : designs.at(position);
    }
};

/// Fails only on demands that are out of range or name something unknown, or on a total too large to hold.
[[nodiscard]] Result<Answer> suggest(const Demands& demands, const Rules& rules = builtin_rules());

/// "Cheapest", "Best all round".
[[nodiscard]] std::string_view title_of(Pick pick);

} // namespace chariot::suggest

template <>
struct chariot::Keywords<chariot::Pick> {
    static constexpr auto words =
        std::to_array<std::string_view>({"cheapest", "fastest", "toughest", "all-round", "best"});
};
