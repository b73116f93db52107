#pragma once

#include <chariot/core/units.hpp>

#include "stats/skill_costs.hpp"

#include <QString>

#include <optional>

namespace chariot::window {

/// A line as it stands on a paper sheet: "Survival (Desert)-12", "Vow (no wine) [-5]", "Arrow x20", "Dowsing IQ/A 13".
struct TypedLine {
    QString name;
    std::string speciality;
    std::optional<SkillType> type;
    /// A level, or a count.
    std::optional<int> number;
    std::optional<Points> points;

    [[nodiscard]] static TypedLine from(QString text);
};

} // namespace chariot::window
