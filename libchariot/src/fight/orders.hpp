#pragma once

#include "fight/referee.hpp"

namespace chariot::fight {

/// What someone can do with a turn.
enum class Deed : std::uint8_t {
    wait,
    drive,
    move,
    attack,
    aim,
    ready,
    defend,
    brace,
    hunker,
    cover,
    stand,
    get_on,
    get_off,
    leap,
    run_pole,
    take_reins,
    belt_reins,
    calm,
    run_down,
    other,
};

/// An order for whoever's turn it is. Each deed minds only some of it.
struct Order {
    Deed deed = Deed::wait;
    Mark mark{};
    /// A place in their arms.
    int weapon = nobody;
    Manner manner = Manner::plain;
    Course course{};
    Spot to{};
    /// Whether the rest of their rank does the same.
    bool whole_rank = false;

    // What the GM says, in place of the map.
    std::optional<int> range{};
    std::optional<Arc> arc{};
    std::optional<int> oncoming{};

    // For any other action. With no target there is no roll.
    std::string name{};
    std::optional<int> target{};
    Dice dice{};
    DamageType type = DamageType::crushing;
    int fatigue = 0;

    bool operator==(const Order&) const = default;
};

[[nodiscard]] std::string_view deed_name(Deed deed);
/// Those that make sense for someone as they are now.
[[nodiscard]] std::vector<Deed> deeds_open_to(const Scene& scene, int who);
[[nodiscard]] bool needs_mark(Deed deed);
[[nodiscard]] bool needs_weapon(Deed deed);
/// What they do if they are told nothing: hold their course, ready their weapon, stand up, or wait.
[[nodiscard]] Order usual_order(const Scene& scene, int who);
/// Why the rules would not allow it, or what it would run into. Nothing is ever barred.
[[nodiscard]] std::vector<std::string> warnings_of(const Scene& scene, int who, const Order& order);
/// Those of someone's rank who are yet to act, and fit to.
[[nodiscard]] std::vector<int> rank_with(const Scene& scene, int who);

/// Sets it going. Any rolls are left due.
void give_order(Referee& referee, const Order& order);

} // namespace chariot::fight
