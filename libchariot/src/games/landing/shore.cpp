#include "games/landing/shore.hpp"

#include "core/refusal.hpp"

#include <cmath>
#include <numbers>

namespace chariot::games::landing {
namespace {

/// In half hexes and rows.
struct Offset {
    int east;
    int south;
};

constexpr std::array<Offset, hex_sides> side_offsets{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
constexpr std::array<Offset, hex_sides> corner_weights{{{1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}};
constexpr double corner_radius = std::numbers::inv_sqrt3;

} // namespace

Shore::Shore(const Table& map)
    : width_(static_cast<int>(map.rows.at(0).at(0).size())), size_(width_ * static_cast<int>(map.rows.size())) {
    constexpr std::string_view letters = ".Wbsmd";
    for (const auto& line : map.rows) {
        if (std::ssize(line.at(0)) != width_ || line[0].find_first_not_of(letters) != std::string::npos)
            refuse("a row of the map needs {} of the letters {}", width_, letters);
        for (const char letter : line[0])
            cells_.push_back({.terrain = static_cast<Terrain>(letters.find(letter))});
    }
    for (Hex hex = 0; Cell & each : cells_) {
        std::ranges::transform(side_offsets, each.around.begin(), [&](Offset offset) {
            const int east = easting(hex) + offset.east;
            const int south = row(hex) + offset.south;
            const bool inside = east >= 0 && east < 2 * width_ && south >= 0 && south * width_ < size_;
            return inside ? south * width_ + east / 2 : off_map;
        });
        ++hex;
    }
}

int Shore::distance(Hex from, Hex to) const {
    const int rows = std::abs(row(to) - row(from));
    const int halves = std::abs(easting(to) - easting(from));
    return halves > rows ? (halves + rows) / 2 : rows;
}

int Shore::ahead(Hex from, int facing, Hex to) const {
    const Offset weight = corner_weights[static_cast<std::size_t>(facing)];
    return (easting(to) - easting(from)) * weight.east + (row(to) - row(from)) * weight.south;
}

Aspect Shore::aspect(Hex hex, int facing, Hex neighbour) const {
    const int lead = ahead(hex, facing, neighbour);
    if (lead == 0)
        return Aspect::flank;
    return lead > 0 ? Aspect::front : Aspect::rear;
}

std::string Shore::name(Hex hex) const {
    return static_cast<char>('A' + hex % width_) + std::to_string(row(hex) + 1);
}

Hex Shore::named(std::string_view text) const {
    const int column = text.empty() ? -1 : text.front() - 'A';
    if (column < 0 || column >= width_)
        refuse("the map has no hex {}", text);
    return (parse_whole(text.substr(1), {1, size_ / width_}, "row") - 1) * width_ + column;
}

Spot Shore::centre(Hex hex) const {
    return {(easting(hex) + 1) / 2.0, corner_radius * (1 + 1.5 * row(hex))};
}

std::vector<Spot> Shore::outline(Hex hex) const {
    const Spot middle = centre(hex);
    std::vector<Spot> corners;
    corners.reserve(hex_sides);
    for (int corner = 0; corner < hex_sides; ++corner) {
        const double angle = degrees(corner) * std::numbers::pi / 180;
        corners.push_back({middle.x + corner_radius * std::cos(angle), middle.y + corner_radius * std::sin(angle)});
    }
    return corners;
}

Spot Shore::extent() const {
    return {width_ + 0.5, centre(size_ - 1).y + corner_radius};
}

} // namespace chariot::games::landing
