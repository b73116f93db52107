#pragma once

#include <chariot/model/campaign.hpp>

namespace chariot {

enum class Audience : std::uint8_t { players, gm };

/// Whether `withhold_secrets` would find any.
[[nodiscard]] bool holds_secrets(const Campaign& campaign);

/// Takes out whatever `audience` may not know, and says whether there was any: hidden faults, the GM's side of each
/// market, and house rules for faults that nobody has found. Call it before working out a figure, so that none can
/// betray a secret. The answer is for whoever asked for the output, and must never go into it.
/// A fight under way is never the players' to keep, and always goes.
bool withhold_secrets(Campaign& campaign, Audience audience = Audience::players);

} // namespace chariot
