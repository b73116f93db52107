#pragma once

#include <chariot/model/chariot.hpp>

#include "core/parse.hpp"
#include "rules/tables.hpp"

#include <array>
#include <optional>
#include <vector>

/// The best chariots for a budget.
namespace chariot::search {

/// A place that armour can go.
enum class Facing : std::uint8_t { floor, front, sides, barding };
inline constexpr std::array all_facings{Facing::floor, Facing::front, Facing::sides, Facing::barding};

inline constexpr Range crew_range{1, 64};
inline constexpr Range move_range{0, 10'000};
inline constexpr Range dr_range{0, 1000};
inline constexpr Range spare_load_range{0, 100'000};

/// What a design must do.
struct Demands {
    /// Empty for no limit.
    std::optional<Money> budget{};
    /// Whether the budget has to cover the animals and their barding as well as the vehicle.
    bool budget_covers_team = true;
    /// Unnamed places: a driver, and warriors.
    int crew = 2;
    int tl = 2;
    int min_move = 0;
    /// In the order of Facing.
    std::array<int, 4> min_dr{};
    /// It goes aboard as cargo, so that every figure holds with it carried.
    Weight spare_load{};
    bool war_trained = false;
    std::vector<Fitting> fittings{};
    /// The breeds allowed; empty for all.
    std::vector<Id> animals{};
    /// Allows any volume, and teams of one to six.
    bool unusual = false;

    [[nodiscard]] int least_dr(Facing facing) const { return min_dr.at(static_cast<std::size_t>(facing)); }
    bool operator==(const Demands&) const = default;
};

/// Refuses a number past its limit, or an id that the rules lack.
void validate_demands(const Demands& demands, const Rules& rules);

[[nodiscard]] Range volumes_for(const Demands& demands, const Rules& rules);
[[nodiscard]] std::vector<int> team_sizes_for(const Demands& demands);

/// What every answer has in common: the crew, fittings and cargo, with no armour or team.
[[nodiscard]] Chariot bare_design(const Demands& demands);

} // namespace chariot::search

template <>
struct chariot::Keywords<chariot::search::Facing> {
    static constexpr auto words = std::to_array<std::string_view>({"floor", "front", "sides", "barding"});
};
