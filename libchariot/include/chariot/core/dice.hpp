#pragma once

#include <compare>

namespace chariot {

/// Six-sided dice plus a modifier: 2d-1.
struct Dice {
    int count = 0;
    int adds = 0;

    auto operator<=>(const Dice&) const = default;
};

} // namespace chariot
