#pragma once

#include "rules/tables.hpp"

/// What points buy. Levels are counted from the first row of the table, which is half a point in third edition and
/// one in fourth.
namespace chariot {

struct SkillType {
    Attribute attribute = Attribute::dx;
    Difficulty difficulty = Difficulty::average;
};

/// Where that first row stands against the attribute.
[[nodiscard]] Sourced<int> first_level(const Rules& rules, Difficulty difficulty);

/// The total cost of so many levels above the first row; nothing below it.
[[nodiscard]] Sourced<Points> skill_cost(const Rules& rules, SkillType type, int levels);

/// -1 when the points buy nothing.
[[nodiscard]] int levels_bought(const Rules& rules, SkillType type, Points points);

/// The next number of points, up or down, that is a step of the table.
[[nodiscard]] Points next_skill_points(const Rules& rules, SkillType type, Points points, bool up);

} // namespace chariot
