#pragma once

#include <chariot/core/working.hpp>
#include <chariot/rules/vocabulary.hpp>

#include <string_view>

namespace chariot {

/// What an edition calls things, and which of them it has.
struct Terms {
    std::string_view name;
    /// The basis of its formulas.
    Basis book = Basis::basic;
    std::string_view hit_points;
    /// The heading over armour figures.
    std::string_view armour;
    /// What is added to an active defence.
    std::string_view passive;
    /// What a team pulls with.
    std::string_view pull;
    bool has_pd = false;
    bool has_snap_shot = false;
    /// How many of Location it tells apart.
    std::size_t locations = 0;
};

[[nodiscard]] inline const Terms& terms_of(Edition edition) {
    static constexpr Terms third{"third edition", Basis::basic, "HT", "PD/DR", "PD", "team ST", true, true, 9};
    static constexpr Terms fourth{
        "fourth edition", Basis::basic_fourth, "HP", "DR", "DB", "team lift", false, false, 12};
    return edition == Edition::third ? third : fourth;
}

} // namespace chariot
