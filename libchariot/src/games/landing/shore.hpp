#pragma once

#include "board/board.hpp"
#include "games/book.hpp"

#include <array>

namespace chariot::games::landing {

/// A hex's number, counted along the rows from the north-west.
using Hex = int;
inline constexpr Hex off_map = -1;

/// Sides of a hex count clockwise from the east. Facing `n` is the corner between sides `n` and `n + 1`.
inline constexpr int hex_sides = 6;
inline constexpr int facing_south = 1;
inline constexpr int facing_north = 4;

/// From the highest to the deepest.
enum class Terrain : std::uint8_t { clear, woods, beach, shallow, moderate, deep };

[[nodiscard]] constexpr bool is_dry(Terrain terrain) {
    return terrain < Terrain::beach;
}

[[nodiscard]] constexpr bool is_sea(Terrain terrain) {
    return terrain > Terrain::beach;
}

enum class Aspect : std::uint8_t { front, flank, rear };

/// The map: hexes with a corner to the north, and the sea to the south.
class Shore {
public:
    /// From rows of terrain letters.
    explicit Shore(const Table& map);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int row(Hex hex) const { return hex / width_; }
    [[nodiscard]] Terrain terrain(Hex hex) const { return cell(hex).terrain; }
    /// By side, with `off_map` at an edge.
    [[nodiscard]] const std::array<Hex, hex_sides>& around(Hex hex) const { return cell(hex).around; }
    [[nodiscard]] int distance(Hex from, Hex to) const;
    /// How far `to` lies ahead of a unit in `from`, in half rows. Negative if it is behind.
    [[nodiscard]] int ahead(Hex from, int facing, Hex to) const;
    /// Which part of a unit in `hex` its neighbour touches.
    [[nodiscard]] Aspect aspect(Hex hex, int facing, Hex neighbour) const;

    /// A column's letter and a row's number: "H9".
    [[nodiscard]] std::string name(Hex hex) const;
    [[nodiscard]] Hex named(std::string_view text) const;
    /// In hex widths.
    [[nodiscard]] Spot centre(Hex hex) const;
    [[nodiscard]] std::vector<Spot> outline(Hex hex) const;
    [[nodiscard]] Spot extent() const;

private:
    struct Cell {
        Terrain terrain = Terrain::clear;
        std::array<Hex, hex_sides> around{};
    };

    [[nodiscard]] const Cell& cell(Hex hex) const { return cells_[static_cast<std::size_t>(hex)]; }
    /// Half hexes from the west edge.
    [[nodiscard]] int easting(Hex hex) const { return 2 * (hex % width_) + hex / width_ % 2; }

    int width_;
    int size_;
    std::vector<Cell> cells_;
};

/// Degrees clockwise from the east.
[[nodiscard]] constexpr double degrees(int facing) {
    return 60.0 * facing + 30;
}

} // namespace chariot::games::landing

template <>
struct chariot::Keywords<chariot::games::landing::Terrain> {
    static constexpr auto words =
        std::to_array<std::string_view>({"clear", "woods", "beach", "shallow", "moderate", "deep"});
};
