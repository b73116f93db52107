#pragma once

#include "board/log.hpp"
#include "games/force.hpp"

#include <cstdint>

namespace chariot::games::arena {

/// What a dial shows.
struct Click {
    int speed = 0;
    int attack = 0;
    int defence = 0;
    int damage = 0;
    /// What Toughness or Invulnerability takes off damage.
    int armour = 0;
    int skulls = 0;
    bool demoralized = false;
};

/// A dial is spent when it shows this many.
inline constexpr int most_skulls = 3;

/// Indexed by the clicks taken. The last has three skulls.
using Dial = std::vector<Click>;

/// A chariot's dials, clockwise. Other pieces have only the first.
enum class Quarter : std::uint8_t { front, right, rear, left };
inline constexpr int section_count = 4;

[[nodiscard]] std::string_view section_name(Quarter section);

enum class Sort : std::uint8_t { chariot, warrior, building };

/// What never changes about a piece.
struct Model {
    Sort sort = Sort::warrior;
    std::string name{};
    int side = nobody;
    int points = 0;
    int range = 0;
    std::vector<Dial> dials{};
    Likeness likeness{};
};

/// What never changes in a game.
struct Cast {
    std::vector<std::string> sides;
    /// By id: the chariots, whose ids are their sides; then the warriors; then the buildings.
    std::vector<Model> models;
    int first_building = 0;
    bool truce_bars_shoves = false;
    bool odd_players = false;
};

[[nodiscard]] Cast cast_of(const Setup& setup);

} // namespace chariot::games::arena
