#pragma once

#include <cstdint>
#include <string>

namespace chariot {

/// Names a catalogue entry, in lower case with hyphens: "line-horse".
using Id = std::string;

enum class Attribute : std::uint8_t { st, dx, iq, ht };
enum class Difficulty : std::uint8_t { easy, average, hard };
enum class Encumbrance : std::uint8_t { none, light, medium, heavy, extra_heavy, maximum, immobile };
enum class DamageType : std::uint8_t { crushing, cutting, impaling };

} // namespace chariot
