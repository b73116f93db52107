#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/report.hpp>
#include <chariot/model/chariot.hpp>

#include <array>

/// The best chariots for a budget.
namespace chariot {

/// A place that armour can go.
enum class Facing : std::uint8_t { floor, front, sides, barding };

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
    /// That of the designs, and of the house rules that are given with these.
    Edition edition = Edition::third;

    [[nodiscard]] int least_dr(Facing facing) const { return min_dr.at(static_cast<std::size_t>(facing)); }
    bool operator==(const Demands&) const = default;
};

enum class Pick : std::uint8_t { cheapest, fastest, toughest, all_round, best };

struct Shortlist {
    /// Every warning-free design that no other beats on price, Move and protection together, from the cheapest up.
    /// Each carries the house rules that it uses.
    std::vector<Chariot> designs;
    /// Positions in `designs`, in the order of Pick, but for `best`. They mean nothing when there are no designs.
    std::array<std::size_t, 4> picks{};
    /// When there are none, the ways to get some, a sentence each.
    std::vector<std::string> advice{};
    /// What spends the budget best, and why. It counts more than those three measures, so may not be among `designs`.
    std::optional<Chariot> best{};
    std::string why{};
};

[[nodiscard]] Result<Shortlist> best_designs(const Demands& demands, const HouseRules& house_rules = {});

/// `chariot suggest`. Its text has half a dozen designs, or with `list_all` every one.
[[nodiscard]] Result<std::string> suggestion_report(const Demands& demands, const HouseRules& house_rules = {},
                                                    const ReportOptions& options = {}, bool list_all = false);

} // namespace chariot
