#pragma once

#include <chariot/core/units.hpp>

#include <array>

/// Speeding up and slowing down, in whole ticks so that every platform agrees. Yards and seconds throughout.
namespace chariot::race {

/// Speeds and rates up to this keep every product within 64 bits.
inline constexpr int most_speed = 1000;

/// Yards a second gained, and lost, each second.
struct Rates {
    Number acceleration;
    Number braking;
};

/// A spell of steady acceleration, and the speed at its end.
struct Phase {
    Number yards;
    Number seconds;
    Number speed;
};

struct Motion {
    Number entry;
    /// Speeding up, holding and braking. Any of them may be of no length.
    std::array<Phase, 3> phases;

    [[nodiscard]] Number peak() const { return phases[0].speed; }
    [[nodiscard]] Number exit() const { return phases[2].speed; }
    [[nodiscard]] Number seconds() const { return phases[0].seconds + phases[1].seconds + phases[2].seconds; }
};

struct Speeds {
    Number entry;
    /// Never passed: a faster entry drops to it at once.
    Number limit;
    /// The most at the far end.
    Number exit;
};

/// The quickest way to cover `yards`.
[[nodiscard]] Motion drive(Number yards, Speeds speeds, Rates rates);

/// The fastest speed from which `yards` of braking gets down to `speed`.
[[nodiscard]] Number braking_from(Number speed, Number yards, Rates rates);

} // namespace chariot::race
