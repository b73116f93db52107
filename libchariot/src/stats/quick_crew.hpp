#pragma once

#include <chariot/model/chariot.hpp>

#include "core/keywords.hpp"
#include "rules/tables.hpp"

#include <cstdint>

namespace chariot {

enum class Calling : std::uint8_t { driver, archer, spearman, shield_bearer };

inline constexpr std::array all_callings{Calling::driver, Calling::archer, Calling::spearman, Calling::shield_bearer};

template <>
struct Keywords<Calling> {
    static constexpr auto words = std::to_array<std::string_view>({"driver", "archer", "spearman", "shield-bearer"});
};

/// A named and equipped character of `points`, with no finding under `rules` and nothing above `tl`.
/// With gear they weigh no more than an unnamed place. The same arguments give the same character anywhere.
[[nodiscard]] Character quick_crew(Calling calling, int points, Style style, int tl, std::uint64_t seed,
                                   const Rules& rules);

} // namespace chariot
