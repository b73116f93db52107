#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/report.hpp>
#include <chariot/model/campaign.hpp>

namespace chariot {

struct JourneyQuery {
    Route route{};
    /// Plays it day by day, mending what breaks, and adds the account to the plan. The campaign is not changed.
    bool play = false;
    /// For its dice; empty for a fresh one.
    std::optional<int> seed{};
};

/// `chariot journey`, for every chariot of a campaign, travelling together.
[[nodiscard]] Result<std::string> journey_report(const Campaign& campaign, const JourneyQuery& query,
                                                 const ReportOptions& options = {});

} // namespace chariot
