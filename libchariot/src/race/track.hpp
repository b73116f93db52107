#pragma once

#include <chariot/core/units.hpp>

#include "core/keywords.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chariot::race {

inline constexpr int most_laps = 100;
inline constexpr int most_sections = 200;

enum class Turn : std::uint8_t { left, right };
/// The scenery of the replay. It changes no result.
enum class Look : std::uint8_t { circus, turf, country };

struct Bend {
    /// Yards, in the inside lane.
    Number radius;
    int degrees = 180;
    Turn turn = Turn::left;
};

/// A straight or a bend.
struct Stretch {
    /// As it stands in a sentence: "the far turn".
    std::string name;
    /// Yards, in the inside lane.
    Number length;
    bool rough = false;
    std::optional<Bend> bend{};
};

struct Track {
    std::string name;
    std::string description;
    /// Whether it comes back to its start, and so can be lapped.
    bool circuit = false;
    /// The usual number.
    int laps = 1;
    /// Yards. It changes only the replay.
    int width = 30;
    Look look = Look::turf;
    std::vector<Stretch> sections;

    /// One lap, in yards.
    [[nodiscard]] Number length() const;
    /// What the bends of one lap add up to. Negative is to the right.
    [[nodiscard]] int degrees_left() const;
};

/// The yards round a bend, at `outside` yards from its inside lane.
[[nodiscard]] Number arc_length(const Bend& bend, Number outside = {});

} // namespace chariot::race

namespace chariot {

template <>
struct Keywords<race::Turn> {
    static constexpr auto words = std::to_array<std::string_view>({"left", "right"});
};

template <>
struct Keywords<race::Look> {
    static constexpr auto words = std::to_array<std::string_view>({"circus", "turf", "country"});
};

} // namespace chariot
