#pragma once

#include <chariot/model/campaign.hpp>

#include "core/keywords.hpp"

namespace chariot {

enum class Audience : std::uint8_t { players, gm };

template <>
struct Keywords<Audience> {
    static constexpr auto words = std::to_array<std::string_view>({"players", "gm"});
};

/// Takes out whatever `audience` may not know, and says whether there was any. Everything that leaves the program,
/// but for Save, passes through here before a figure is worked out, so no figure can betray a secret.
/// The answer is for whoever asked for the output, and must never go into it.
bool withhold_secrets(Campaign& campaign, Audience audience = Audience::players);

/// Takes out hidden faults, for working out what a buyer believes.
void forget_hidden_faults(Wares& wares);

} // namespace chariot
