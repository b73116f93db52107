#include "stats/skill_costs.hpp"

#include "core/tally.hpp"
#include "rules/lookup.hpp"

namespace chariot {
namespace {

struct CostColumn {
    Sourced<Points> SkillCostRow::*listed;
    /// The cost of each level past the table's end.
    ConstantId further;
};

CostColumn column_of(SkillType type) {
    using enum Attribute;
    if (type.attribute == st || type.attribute == dx || type.attribute == ht)
        return {&SkillCostRow::physical, "physical-step"};
    if (type.difficulty == Difficulty::very_hard)
        return {&SkillCostRow::very_hard, "very-hard-step"};
    return {&SkillCostRow::mental, "mental-step"};
}

} // namespace

Sourced<int> first_level(const Rules& rules, Difficulty difficulty) {
    static constexpr std::array<ConstantId, 4> ids{"easy-start", "average-start", "hard-start", "very-hard-start"};
    return whole_constant(rules, ids.at(static_cast<std::size_t>(difficulty)));
}

Sourced<Points> skill_cost(const Rules& rules, SkillType type, int levels) {
    if (levels < 0)
        return {Points(), rules.terms().book};
    const CostColumn column = column_of(type);
    const std::size_t row = std::min(static_cast<std::size_t>(levels), rules.skill_costs.size() - 1);
    const Sourced<Points> listed = rules.skill_costs[row].*column.listed;
    if (std::cmp_equal(row, levels))
        return listed;
    const Sourced<Points> further = constant_as<Points>(rules, column.further) * (levels - static_cast<int>(row));
    return {listed.value + further.value, weaker(listed.basis, further.basis)};
}

int levels_bought(const Rules& rules, SkillType type, Points points) {
    if (points == Points())
        return -1;
    const CostColumn column = column_of(type);
    int last = -1;
    for (const SkillCostRow& row : rules.skill_costs.entries()) {
        if ((row.*column.listed).value > points)
            return last;
        ++last;
    }
    const Points left = points - skill_cost(rules, type, last).value;
    return last + static_cast<int>(left.ticks() / constant(rules, column.further).value.ticks());
}

Points next_skill_points(const Rules& rules, SkillType type, Points points, bool up) {
    const int levels = levels_bought(rules, type, points);
    const Points reached = skill_cost(rules, type, levels).value;
    if (up)
        return skill_cost(rules, type, levels + 1).value;
    return reached < points ? reached : skill_cost(rules, type, levels - 1).value;
}

} // namespace chariot
