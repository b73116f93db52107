#pragma once

#include "games/game.hpp"
#include "games/landing/charts.hpp"

namespace chariot::games::landing {

enum class CounterState : std::uint8_t { steady, routed, lost };
enum class Ammo : std::uint8_t { full, low, none };

/// What a counter has done in the present phase.
struct Doings {
    int free_shots = 0;
    bool ordered = false;
    bool moved = false;
    /// It tried to recover or rally, or its crew left it, so it does no more.
    bool finished = false;
    bool shocked = false;
    /// It has had its chance to withdraw from the last move.
    bool approached = false;
    bool broke = false;
};

struct Counter {
    /// Its place in the battle's list.
    int id = nobody;
    const Card* card = nullptr;
    /// Its carrier's, if it has one.
    Hex hex = off_map;
    int facing = facing_north;
    /// The galley or chariot that it is on.
    int carrier = nobody;
    int hits = 0;
    CounterState status = CounterState::steady;
    Ammo ammo = Ammo::full;
    Doings done{};

    [[nodiscard]] bool is(Arm arm) const { return card->arm == arm; }
    [[nodiscard]] int side() const { return card->side; }
    [[nodiscard]] const std::string& name() const { return card->name; }
    [[nodiscard]] bool steady() const { return status == CounterState::steady; }
    [[nodiscard]] bool aboard() const { return carrier != nobody && card->side == rome; }
    [[nodiscard]] bool mounted() const { return carrier != nobody && card->side == britain; }
    /// Troops in a hex of their own, riding or on foot.
    [[nodiscard]] bool in_field() const { return status != CounterState::lost && card->tq > 0 && !aboard(); }
    [[nodiscard]] bool opposes(const Counter& other) const { return card->side != other.card->side && in_field(); }
};

/// One activation of one unit. It lasts until another order is given.
struct Order {
    int unit = nobody;
    /// The one count that serves a crew and its chariot.
    int mp_spent = 0;
    /// The unit moved earlier in the turn, and has yet to pay for moving again.
    bool owes_hit = false;
    bool moved = false;
    /// For any part of the order.
    bool on_foot = false;
    bool stopped = false;
    bool shot = false;
    bool turned = false;
    bool dismounted = false;
    bool drew_fire = false;
};

enum class Stage : std::uint8_t { orders, withdrawal, shock, over };

/// The position.
struct Battle {
    std::shared_ptr<const Charts> charts;
    std::vector<Counter> counters{};
    int turn = 1;
    /// Whose phase it is.
    int side = rome;
    Stage stage = Stage::orders;
    int orders_left = 0;
    Order order{};
    /// The galley that the Roman commander is on.
    int flagship = nobody;
    /// Rome has reached moderate water.
    bool alarm = false;
    /// The Britons have begun a phase since the alarm.
    bool roused = false;

    [[nodiscard]] Counter& operator[](int id) { return counters[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const Counter& operator[](int id) const { return counters[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const Shore& shore() const { return charts->shore; }
    [[nodiscard]] Terrain ground(const Counter& counter) const { return shore().terrain(counter.hex); }
    [[nodiscard]] int distance(const Counter& from, const Counter& to) const {
        return shore().distance(from.hex, to.hex);
    }

    [[nodiscard]] bool vacant(Hex hex) const;
    /// How many counters a galley or chariot carries.
    [[nodiscard]] int load(const Counter& carrier) const;
    [[nodiscard]] bool abandoned(const Counter& counter) const;
    /// Its chariot's, if it is riding.
    [[nodiscard]] int allowance(const Counter& counter) const;
    /// Whether `other` stands in one of a unit's two front hexes.
    [[nodiscard]] bool faces(const Counter& unit, const Counter& other) const;
    /// Whether `hex` is in the zone of control of one of the counter's enemies.
    [[nodiscard]] bool controlled(const Counter& counter, Hex hex) const;
    /// Whether a steady enemy of the counter, other than `but`, stands next to `hex`.
    [[nodiscard]] bool in_contact(const Counter& counter, Hex hex, int but = nobody) const;
    /// The facing in `hex` that best meets the counter's enemies.
    [[nodiscard]] int best_facing(const Counter& counter, Hex hex) const;
    [[nodiscard]] bool in_command(const Counter& galley) const;
    [[nodiscard]] int quality_lost(int loser) const;
    [[nodiscard]] bool broken(int loser) const { return quality_lost(loser) >= charts->army(loser).breaking_point; }
    [[nodiscard]] int cohorts_on_dry_land() const;

    /// Moves a counter along with what it rides in or carries.
    void place(Counter& counter, Hex hex, int facing);
};

/// What resolving a rule needs.
struct Play {
    Battle& battle;
    Cup& cup;
    Log& log;
};

} // namespace chariot::games::landing
