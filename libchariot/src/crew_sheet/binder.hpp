#pragma once

#include "crew_sheet/crew_sheet.hpp"

#include <chariot/model/campaign.hpp>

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

/// The sheets of the job's kind. Crew sheets are one for each chariot, each of the roster and each market, after a
/// summary if the job is summed up. Pages and cards are only for `member`, if one is named.
[[nodiscard]] Binder campaign_binder(Campaign campaign, Job job, const std::optional<std::string>& member = {});

} // namespace chariot::sheet
