#pragma once

#include <chariot/model/chariot.hpp>
#include <chariot/suggest.hpp>

#include "core/parse.hpp"
#include "rules/tables.hpp"

#include <array>
#include <optional>
#include <vector>

/// The best chariots for a budget.
namespace chariot::suggest {

inline constexpr std::array all_facings{Facing::floor, Facing::front, Facing::sides, Facing::barding};

inline constexpr Range crew_range{1, 64};
inline constexpr Range move_range{0, 10'000};
inline constexpr Range dr_range{0, 1000};
inline constexpr Range spare_load_range{0, 100'000};

/// Refuses a number past its limit, or an id that the rules lack.
void validate_demands(const Demands& demands, const Rules& rules);

[[nodiscard]] Range volumes_for(const Demands& demands, const Rules& rules);
[[nodiscard]] std::vector<int> team_sizes_for(const Demands& demands);

/// What every answer has in common: the crew, fittings and cargo, with no armour or team.
[[nodiscard]] Chariot bare_design(const Demands& demands);

} // namespace chariot::suggest

template <>
struct chariot::Keywords<chariot::Facing> {
    static constexpr auto words = std::to_array<std::string_view>({"floor", "front", "sides", "barding"});
};
