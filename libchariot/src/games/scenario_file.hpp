#pragma once

#include <chariot/core/error.hpp>
#include <chariot/games.hpp>

#include "games/match.hpp"

namespace chariot {

/// A force's designs must carry their own house rules, as a chariot copied out of a campaign does.
/// Refuses a force that is too large to be read back.
[[nodiscard]] std::string force_xml(const games::Book& book, const games::Force& force);
/// Whether the force is legal is for `games::check_force` to say.
[[nodiscard]] Result<games::Force> read_force(const games::Book& book, std::string_view bytes, std::string_view name);

/// A saved game: its setup, its seed and its moves, which are played again when it is read.
[[nodiscard]] std::string match_xml(const games::Match& match);
[[nodiscard]] Result<games::Match> read_match(std::string_view bytes, std::string_view name);

} // namespace chariot
