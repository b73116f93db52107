#pragma once

#include "core/keywords.hpp"
#include "model/fight.hpp"

namespace chariot {

template <>
struct Keywords<fight::Going> {
    static constexpr auto words = std::to_array<std::string_view>({"clear", "rough", "road", "obstacle"});
};

template <>
struct Keywords<fight::Aim> {
    static constexpr auto words =
        std::to_array<std::string_view>({"torso", "head", "arm", "leg", "animal", "body", "wheel", "reins"});
};

template <>
struct Keywords<fight::Arc> {
    static constexpr auto words = std::to_array<std::string_view>({"front", "side", "rear"});
};

template <>
struct Keywords<fight::Stance> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"ready", "all-out-attack", "all-out-defence", "braced", "hunkered", "stumbling"});
};

template <>
struct Keywords<fight::Reins> {
    static constexpr auto words = std::to_array<std::string_view>({"held", "at-belt", "caught", "broken"});
};

template <>
struct Keywords<fight::Mood> {
    static constexpr auto words = std::to_array<std::string_view>({"calm", "bucking", "bolting", "stopping"});
};

template <>
struct Keywords<fight::Manner> {
    static constexpr auto words =
        std::to_array<std::string_view>({"plain", "all-out-to-hit", "all-out-for-damage", "at-a-run"});
};

template <>
struct Keywords<fight::Ask> {
    static constexpr auto words =
        std::to_array<std::string_view>({"plan", "skill", "defence", "damage", "wound", "knockdown", "death",
                                         "conscious", "recovery", "fast-draw", "runaway", "tiring", "move"});
};

template <>
struct Keywords<fight::Asking> {
    static constexpr auto words = std::to_array<std::string_view>({"people", "everyone", "none"});
};

} // namespace chariot
