#pragma once

#include "board/log.hpp"
#include "stats/totals.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

/// A position as plain data, for drawing only. Lengths are in the game's own unit, and y runs down the screen.
namespace chariot::board {

/// What a chariot is drawn as. It changes no figure.
struct Likeness {
    /// The id of a preset, for a profile that has no design.
    std::string preset{};
    std::shared_ptr<const Evaluated> design{};
};

struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

enum class Ground : std::uint8_t { grass, woods, road, sand, shallows, water, deep, wall, building, rubble };

/// A hex, a wall, a stretch of road. Later zones lie over earlier ones.
struct Zone {
    Ground ground = Ground::grass;
    std::vector<Spot> outline;
    /// Written on it.
    std::string label{};
    /// Told when it is pointed at.
    std::string detail{};
};

enum class Stroke : std::uint8_t { faint, dashed, chequered };

struct Line {
    Stroke stroke = Stroke::faint;
    std::vector<Spot> points;
    /// Written at its first point.
    std::string label{};
};

enum class Shape : std::uint8_t { chariot, disc, counter, ship };

struct Piece {
    /// Unique on the board, and the same all game.
    int id = nobody;
    int side = nobody;
    std::string name{};
    Shape shape = Shape::disc;
    /// For a chariot.
    Likeness likeness{};
    /// Its centre.
    Spot at{};
    /// Degrees clockwise from the right of the screen.
    double facing = 0;
    /// Along its facing, and across it.
    double length = 1;
    double width = 1;
    /// Two or three letters, written on it.
    std::string mark{};
    /// Shown as a gauge, unless `full_health` is 0.
    int health = 0;
    int full_health = 0;
    /// A word each: "Ram", "Low".
    std::vector<std::string> tokens{};
    /// Wrecked or routed, and so drawn faded.
    bool spent = false;
    /// Its present figures, told when it is pointed at. May have several lines.
    std::string detail{};
};

struct Board {
    double width = 1;
    double height = 1;
    std::vector<Zone> zones{};
    std::vector<Line> lines{};
    /// Later pieces lie over earlier ones.
    std::vector<Piece> pieces{};
    /// Where the game stands: "Round 2".
    std::string stage{};
    /// What the side to move is asked: "Declare a ram or a burst of speed."
    std::string prompt{};
    /// A few words for each side: "2 laps, 75 points".
    std::vector<std::string> standings{};
    /// What this game's own marks and words mean.
    std::string key{};
};

/// The chance of one thing that a choice may bring about.
struct Risk {
    /// "takes a wound".
    std::string what;
    /// From 0 to 1.
    double chance = 0;
};

/// A legal choice as a person sees it. One with a place or a target is clicked on the board.
struct Offer {
    /// "Ram the Red Car".
    std::string label;
    /// The piece that acts. Clicking it narrows the choices to its own.
    int piece = nobody;
    /// Where that piece would end, and how it would face. Offers that share a place are told apart in a menu.
    std::optional<Spot> to{};
    std::optional<double> facing{};
    /// The way there, if it is not straight.
    std::vector<Spot> path{};
    /// The piece that it is aimed at.
    int target = nobody;
    std::vector<Risk> risks{};
    /// It gives up the rest of the turn, or declines what was asked.
    bool passes = false;
    /// It is legal, but can do nothing, and is not put to a person.
    bool futile = false;
};

} // namespace chariot::board
