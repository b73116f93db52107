#pragma once

#include <chariot/model/campaign.hpp>

#include "core/keywords.hpp"

namespace chariot {

enum class Audience : std::uint8_t { players, gm };

template <>
struct Keywords<Audience> {
    static constexpr auto words = std::to_array<std::string_view>({"players", "gm"});
};

/// Whether `withhold_secrets` would take anything out. A chariot is judged as a file of its own.
[[nodiscard]] bool holds_secrets(const Campaign& campaign);
[[nodiscard]] bool holds_secrets(const Chariot& chariot);
/// Whether it has the GM's side, or a hidden fault for sale.
[[nodiscard]] bool holds_secrets(const Market& market);

/// Takes out whatever `audience` may not know, and says whether there was any. Everything that leaves the program,
/// but for Save, passes through here before a figure is worked out, so no figure can betray a secret.
/// The answer is for whoever asked for the output, and must never go into it.
bool withhold_secrets(Campaign& campaign, Audience audience = Audience::players);

/// Takes out hidden faults, for working out what a buyer believes.
void forget_hidden_faults(Wares& wares);

} // namespace chariot
