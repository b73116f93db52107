#pragma once

#include "games/arena/cast.hpp"
#include "games/arena/oval.hpp"
#include "games/game.hpp"

#include <algorithm>
#include <array>

namespace chariot::games::arena {

/// A Choice's kind. Saved games hold these numbers.
enum class Act : std::uint8_t {
    pass,     ///< Ends the turn, or holds the buildings' fire.
    post,     ///< A warrior goes to post `a`.
    ride,     ///< A warrior starts in the chariot.
    drive,    ///< Towards lane `a` for `b` steps, swerving first if `c` is 1, or after `c` - 1 inches ahead.
    shove,    ///< As a drive, until it meets a chariot.
    rein,     ///< Back `b` steps.
    stand,    ///< The move of a chariot that is boxed in.
    attack,   ///< On piece `a`.
    descend,  ///< Out through the gate.
    walk,     ///< In direction `a`, for `b` thirds of the warrior's speed.
    dismount, ///< In direction `a`.
};

[[nodiscard]] inline Choice choice_of(Act act, int piece = 0, int a = 0, int b = 0, int c = 0) {
    return {static_cast<int>(act), piece, a, b, c};
}
[[nodiscard]] inline Act act_of(const Choice& choice) {
    return static_cast<Act>(choice.kind);
}

/// How far a drive or a shove goes straight ahead before it turns for its lane.
[[nodiscard]] inline int inches_ahead(const Choice& choice) {
    return std::max(choice.c - 1, 0);
}

enum class Place : std::uint8_t { waiting, wall, riding, floor, rubble, gone };

/// What changes about a piece.
struct Fighter {
    Place place = Place::waiting;
    /// Not kept for a rider.
    Spot at{};
    /// While on the wall.
    int post = 0;
    std::array<int, section_count> taken{};
    int tokens = 0;
    /// Which of its dials have earned a token this turn.
    std::array<bool, section_count> acted{};
    bool eliminated = false;
    /// Outside the truce.
    bool fair_game = false;
    /// The last rival side to damage it.
    int damager = nobody;
    /// How far a chariot's nose is past the start, net of reining in.
    double progress = 0;
    bool finished = false;
};

enum class Phase : std::uint8_t { placing, buildings, actions, over };

struct Position {
    std::shared_ptr<const Cast> cast;
    /// By id, as the cast's models.
    std::vector<Fighter> fighters{};
    /// The sides, from player one on.
    std::vector<int> order{};
    Phase phase = Phase::placing;
    int round = 0;
    /// An index into `order`.
    int turn = 0;
    int actions = 0;
    /// Whether the chariot has made this turn's move.
    bool driven = false;

    [[nodiscard]] int sides() const { return static_cast<int>(cast->sides.size()); }
    [[nodiscard]] int pieces() const { return static_cast<int>(fighters.size()); }
    [[nodiscard]] int mover() const { return order[static_cast<std::size_t>(turn)]; }
    [[nodiscard]] const std::string& side_name(int side) const { return cast->sides[static_cast<std::size_t>(side)]; }
    [[nodiscard]] bool truce() const { return round <= terms().truce_rounds; }

    [[nodiscard]] Fighter& operator[](int id) { return fighters[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const Fighter& operator[](int id) const { return fighters[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const Model& model(int id) const { return cast->models[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const std::string& name(int id) const { return model(id).name; }
    [[nodiscard]] bool is_chariot(int id) const { return id < sides(); }
    [[nodiscard]] bool is_building(int id) const { return id >= cast->first_building; }

    [[nodiscard]] const Click& click(int id, Quarter section = Quarter::front) const;
    /// Over all its dials.
    [[nodiscard]] int skulls(int id) const;
    [[nodiscard]] int clicks_left(int id) const;
    [[nodiscard]] int clicks_in_all(int id) const;
    [[nodiscard]] bool has_acted(int id) const;

    /// The warrior in a chariot, or nobody.
    [[nodiscard]] int rider(int chariot) const;
    /// A rider has his chariot's.
    [[nodiscard]] Spot spot(int id) const;
    [[nodiscard]] Footprint footprint(int id) const;
    /// The section of a chariot that is turned to a piece.
    [[nodiscard]] Quarter section_towards(int chariot, int other) const;
    /// A piece on the floor, other than `except`, that a footprint overlaps; or nobody.
    [[nodiscard]] int occupant(const Footprint& ground, int except) const;
    [[nodiscard]] bool in_rubble(Spot at) const;
    /// This turn's move in inches.
    [[nodiscard]] double speed(int id) const;
    [[nodiscard]] int laps(int chariot) const;
    /// The id of the building that has this post, or nobody for the rampart.
    [[nodiscard]] int building_at(int post) const;
};

} // namespace chariot::games::arena
