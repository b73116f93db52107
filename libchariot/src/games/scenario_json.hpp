#pragma once

#include "games/match.hpp"
#include "games/prospects.hpp"

namespace chariot {

/// A game and its log. With `Detail::working`, converted profiles have the terms of their figures.
[[nodiscard]] std::string match_json(const games::Match& match, Detail detail);
[[nodiscard]] std::string prospects_json(const games::Match& match, const games::Prospects& prospects, Detail detail);

} // namespace chariot
