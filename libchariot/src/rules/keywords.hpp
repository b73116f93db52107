#pragma once

#include <chariot/rules/house_rules.hpp>

#include "core/keywords.hpp"
#include "rules/catalogue.hpp"

namespace chariot {

template <>
struct Keywords<Action> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"control", "calm-horse", "catch-reins", "attack", "trick", "hang-on", "help-crew", "run-pole",
         "jump-into-combat", "jump-off", "jump-on", "charge", "scythe", "fixed-spears", "fall"});
};

template <>
struct Keywords<Attribute> {
    static constexpr auto words = std::to_array<std::string_view>({"st", "dx", "iq", "ht", "will", "per"});
};

template <>
struct Keywords<Edition> {
    static constexpr auto words = std::to_array<std::string_view>({"3", "4"});
};

template <>
struct Keywords<Location> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"skull", "face", "neck", "torso", "back", "arm", "hand", "leg", "foot", "eye", "vitals", "groin"});
};

template <>
struct Keywords<Difficulty> {
    static constexpr auto words = std::to_array<std::string_view>({"easy", "average", "hard", "very-hard"});
};

template <>
struct Keywords<Encumbrance> {
    static constexpr auto words =
        std::to_array<std::string_view>({"none", "light", "medium", "heavy", "extra-heavy", "maximum", "immobile"});
};

template <>
struct Keywords<Coverage> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"none", "head", "torso", "torso-front", "suit", "shield", "arms", "legs", "hands", "feet", "all"});
};

template <>
struct Keywords<DamageBase> {
    static constexpr auto words = std::to_array<std::string_view>({"thr", "sw", "none"});
};

template <>
struct Keywords<DamageType> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"cr", "cut", "imp", "pi", "small-pi", "large-pi", "huge-pi", "burn", "cor", "fat", "tox", "special"});
};

template <>
struct Keywords<FaultPart> {
    static constexpr auto words =
        std::to_array<std::string_view>({"body", "wheels", "axle", "pole", "harness", "panels", "animal", "ownership"});
};

template <>
struct Keywords<FoundBy> {
    static constexpr auto words =
        std::to_array<std::string_view>({"carpentry", "charioteer", "animal-handling", "veterinary", "detect-lies"});
};

template <>
struct Keywords<FaultNeed> {
    static constexpr auto words = std::to_array<std::string_view>({"nothing", "spokes", "war-training", "mishap"});
};

template <>
struct Keywords<RuleKind> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"animal", "barding", "harness", "material", "fitting", "item", "attack", "trait", "skill", "fault", "size",
         "encumbrance", "score", "skill-cost", "constant", "spell", "technique", "chassis"});
};

inline constexpr std::array all_attributes{Attribute::st, Attribute::dx, Attribute::iq, Attribute::ht};

/// A kind of damage as the books print it: "imp", "pi+".
constexpr std::string_view abbreviation(DamageType type) {
    using enum DamageType;
    return type == small_piercing   ? "pi-"
           : type == large_piercing ? "pi+"
           : type == huge_piercing  ? "pi++"
                                    : keyword(type);
}

/// "ST", "Will".
[[nodiscard]] constexpr std::string_view abbreviation(Attribute attribute) {
    return std::to_array<std::string_view>({"ST", "DX", "IQ", "HT", "Will", "Per"})
        .at(static_cast<std::size_t>(attribute));
}

} // namespace chariot
