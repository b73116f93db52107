#pragma once

#include <chariot/core/figure.hpp>
#include <chariot/core/finding.hpp>

#include <array>
#include <span>
#include <string_view>

namespace chariot {

/// How files and JSON spell an enumeration, in the order of its values. Each room specialises it for its own.
template <class Enum>
struct Keywords;

template <class Enum>
[[nodiscard]] constexpr std::string_view keyword(Enum value) {
    return Keywords<Enum>::words.at(static_cast<std::size_t>(value));
}

template <>
struct Keywords<Basis> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"design", "notes", "basic", "vehicles", "house", "changed", "basic-fourth", "supplement"});
};

template <>
struct Keywords<Step> {
    static constexpr auto words =
        std::to_array<std::string_view>({"add", "multiply", "divide", "becomes", "remark", "heading"});
};

template <>
struct Keywords<Severity> {
    static constexpr auto words = std::to_array<std::string_view>({"error", "warning", "note"});
};

template <>
struct Keywords<FindingCode> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"no-team", "no-driver", "immobile", "overloaded", "crowded", "no-floor", "sides-without-front", "too-many",
         "tech-level", "mixed-team", "unusual", "not-war-trained", "prerequisite", "over-budget", "too-weak",
         "team-disabled", "reins-broken", "wrecked", "too-large"});
};

template <>
struct Keywords<PartKind> {
    static constexpr auto words =
        std::to_array<std::string_view>({"body", "wheels", "reins", "floor", "front", "sides", "fitting", "extra",
                                         "cargo", "harness", "team", "barding", "crew"});
};

} // namespace chariot
