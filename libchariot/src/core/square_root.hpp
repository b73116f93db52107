#pragma once

#include <chariot/core/units.hpp>

#include <cmath>
#include <cstdint>

namespace chariot {

/// Rounded down, and the same on every platform.
[[nodiscard]] inline std::int64_t whole_root(std::int64_t square) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square)
        --root;
    while ((root + 1) * (root + 1) <= square)
        ++root;
    return root;
}

[[nodiscard]] inline Number square_root(Number value) {
    return Number::from_ticks(whole_root(value.ticks() * Number::scale));
}

} // namespace chariot
