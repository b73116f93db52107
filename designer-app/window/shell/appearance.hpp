#pragma once

#include <cstdint>

namespace chariot::window {

enum class Appearance : std::uint8_t { system, light, dark };

[[nodiscard]] Appearance saved_appearance();
/// Gives every window this palette, and remembers the choice.
void set_appearance(Appearance appearance);

/// Takes up the saved choice at the start, and again whenever the system turns dark or light.
void follow_the_system();

} // namespace chariot::window
