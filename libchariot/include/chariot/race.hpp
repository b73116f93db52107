#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/report.hpp>
#include <chariot/model/chariot.hpp>

namespace chariot {

enum class Temper : std::uint8_t { cautious, steady, reckless };

struct RaceEntry {
    /// It must carry its own house rules, as one from `select_chariots` does.
    Chariot chariot;
    Temper temper = Temper::steady;
};

struct RaceQuery {
    /// From 2 to 12.
    std::vector<RaceEntry> entries{};
    /// "circus", "sprint", "rough", or the path of a track file.
    std::string track = "circus";
    /// Empty for the track's usual number.
    std::optional<int> laps{};
    Trials trials{};
};

/// `chariot race`. It fails if it is called off.
[[nodiscard]] Result<std::string> race_report(const RaceQuery& query, const ReportOptions& options = {});

} // namespace chariot
