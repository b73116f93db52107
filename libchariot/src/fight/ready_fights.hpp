#pragma once

#include <chariot/model/campaign.hpp>

#include "core/random.hpp"

namespace chariot::fight {

struct ReadyFight {
    Id id;
    std::string title;
    std::string description;
};

[[nodiscard]] std::vector<ReadyFight> ready_fights();

/// A campaign with that fight drawn up. The computer runs every side but the first.
[[nodiscard]] Campaign ready_campaign(std::string_view id, Edition edition, Random& random);

} // namespace chariot::fight
