#pragma once

#include <chariot/core/finding.hpp>

#include <algorithm>
#include <span>

namespace chariot {

/// The first finding that keeps a chariot out of a race or a game, or null.
[[nodiscard]] inline const Finding* bar_to_driving(std::span<const Finding> findings) {
    const auto found = std::ranges::find_if(findings, [](const Finding& finding) {
        return finding.severity == Severity::error || finding.code == FindingCode::wrecked ||
               finding.code == FindingCode::reins_broken || finding.code == FindingCode::team_disabled;
    });
    return found == findings.end() ? nullptr : &*found;
}

} // namespace chariot
