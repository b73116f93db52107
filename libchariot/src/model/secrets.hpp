#pragma once

#include <chariot/model/campaign.hpp>
#include <chariot/model/secrets.hpp>

#include "core/keywords.hpp"
#include "model/fight.hpp"

namespace chariot {

template <>
struct Keywords<Audience> {
    static constexpr auto words = std::to_array<std::string_view>({"players", "gm"});
};

/// A chariot is judged as a file of its own.
[[nodiscard]] bool holds_secrets(const Chariot& chariot);
/// Whether it has the GM's side, or a hidden fault for sale.
[[nodiscard]] bool holds_secrets(const Market& market);

/// A fight in which hidden faults count for nothing. Its log is as it was.
[[nodiscard]] fight::Fight as_players_know(fight::Fight fight);

/// Takes out hidden faults, for working out what a buyer believes.
void forget_hidden_faults(Wares& wares);

} // namespace chariot
