#pragma once

#include "games/on_board.hpp"
#include "stats/totals.hpp"

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace chariot::games {

/// The limits of a force in a file, in profiles and in letters.
inline constexpr std::size_t most_profiles = 100;
inline constexpr std::size_t longest_force_name = 1000;

/// One model or unit, in the terms of a scenario's own game.
struct Profile {
    /// The id of one of the scenario's kinds: "chariot".
    std::string kind{};
    std::string name{};
    /// One for each field of its kind, by id. A flag is 0 or 1. Converted figures have their working.
    std::map<std::string, Figure<int>, std::less<>> figures{};
    Likeness likeness{};

    /// A look-up by name, so a game copies what it needs when it starts.
    [[nodiscard]] int operator[](const std::string& field) const { return figures.at(field).value; }
    void set(const std::string& field, int value) { figures[field] = {{value, Basis::design}, Unit::plain, {}}; }
};

/// All that one side brings.
struct Force {
    std::string name{};
    std::vector<Profile> profiles{};
};

/// All that is settled before the first die.
struct Setup {
    /// One for each side, in order.
    std::vector<Force> forces{};
    /// The ids of the switches that are flipped from our ruling.
    std::vector<std::string> switches{};

    [[nodiscard]] bool flipped(std::string_view id) const;
};

/// Numbers the forces that share a name, and the profiles that do, so that a log can tell them apart.
[[nodiscard]] Setup named_apart(Setup setup);

} // namespace chariot::games
