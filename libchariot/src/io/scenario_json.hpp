#pragma once

#include "play/game/match.hpp"
#include "play/game/prospects.hpp"

namespace chariot {

/// A game and its log. With `Detail::working`, converted profiles have the terms of their figures.
[[nodiscard]] std::string match_json(const play::Match& match, Detail detail);
[[nodiscard]] std::string prospects_json(const play::Match& match, const play::Prospects& prospects, Detail detail);

} // namespace chariot
