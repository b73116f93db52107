#pragma once

#include "core/keywords.hpp"
#include "games/game.hpp"

namespace chariot::games {

enum class Player : std::uint8_t { computer, random, person };

/// What the computer, or a player who chooses at random, does in a game that is not over.
/// It tries choices out with `random`, which must not be the game's own dice.
[[nodiscard]] Choice choose(const Game& game, Player player, Random& random);

} // namespace chariot::games

template <>
struct chariot::Keywords<chariot::games::Player> {
    static constexpr auto words = std::to_array<std::string_view>({"computer", "random", "person"});
};
