#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace chariot {

/// Names a catalogue entry, in lower case with hyphens: "line-horse".
using Id = std::string;

/// Attribute names and their text, as in a file: `{{"covers", "legs"}, {"dr", "3"}}`.
using RuleValues = std::map<std::string, std::string, std::less<>>;

enum class Edition : std::uint8_t { third, fourth };
/// What a skill can rest on. A character states the first four, and Will and Perception follow IQ.
enum class Attribute : std::uint8_t { st, dx, iq, ht, will, per };
enum class Difficulty : std::uint8_t { easy, average, hard, very_hard };
/// What a crew member can attempt.
enum class Action : std::uint8_t {
    control,
    calm_horse,
    catch_reins,
    attack,
    trick,
    hang_on,
    help_crew,
    run_pole,
    jump_into_combat,
    jump_off,
    jump_on,
    charge,
    scythe,
    fixed_spears,
    fall,
};

enum class Encumbrance : std::uint8_t { none, light, medium, heavy, extra_heavy, maximum, immobile };
enum class DamageType : std::uint8_t {
    crushing,
    cutting,
    impaling,
    piercing,
    small_piercing,
    large_piercing,
    huge_piercing,
    burning,
    corrosion,
    fatigue,
    toxic,
    special,
};

} // namespace chariot
