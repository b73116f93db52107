#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/report.hpp>
#include <chariot/model/campaign.hpp>

#include <optional>
#include <string>

namespace chariot {

/// A fight that the computer plays for every side.
struct FightQuery {
    /// Yards between the sides, or the head start of a chase; empty for the usual.
    std::optional<int> distance{};
    /// Makes it a chase after this side, which escapes when it leads by `escape` yards.
    std::string quarry{};
    std::optional<int> escape{};
    bool rough_ground = false;
    Trials trials{};
};

/// `chariot fight`, among the chariots and people that have a `side`. It fails if it is called off.
[[nodiscard]] Result<std::string> fight_report(const Campaign& campaign, const FightQuery& query,
                                               const ReportOptions& options = {});

} // namespace chariot
