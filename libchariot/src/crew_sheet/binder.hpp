#pragma once

#include <chariot/model/campaign.hpp>

#include "sheet/sheet.hpp"

#include <functional>

namespace chariot::sheet {

/// Sheets that print together. Each is made only when its turn comes, and may refuse.
struct Binder {
    std::string title;
    std::vector<std::function<Sheet()>> sheets{};
};

[[nodiscard]] Binder binder_of(const std::vector<Sheet>& sheets);

/// Whether it holds markets and nobody of its own, so that there is nothing to sum up.
[[nodiscard]] bool only_markets(const Campaign& campaign);

/// A sheet for each chariot, each of the roster and each market. A summary leads them if `summary` is set.
[[nodiscard]] Binder campaign_binder(Campaign campaign, Units units, bool summary);

/// A counter of each chariot for the battle map.
[[nodiscard]] Sheet counter_sheet(const Campaign& campaign);

} // namespace chariot::sheet
