#pragma once

#include "play/game/match.hpp"

#include <chariot/core/error.hpp>

namespace chariot {

/// Whether a file's root is `<force>`. Refuses one that is not XML.
[[nodiscard]] bool is_force_file(std::string_view bytes, std::string_view name);

/// A force's designs must carry their own house rules, as a chariot copied out of a campaign does.
/// Refuses a force that is too large to be read back.
[[nodiscard]] std::string force_xml(const play::Book& book, const play::Force& force);
/// Whether the force is legal is for `play::check_force` to say.
[[nodiscard]] Result<play::Force> read_force(const play::Book& book, std::string_view bytes, std::string_view name);

/// A saved game: its setup, its seed and its moves, which are played again when it is read.
[[nodiscard]] std::string match_xml(const play::Match& match);
[[nodiscard]] Result<play::Match> read_match(std::string_view bytes, std::string_view name);

} // namespace chariot
