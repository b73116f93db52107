#pragma once

#include "actions/actor.hpp"
#include "model/fight.hpp"
#include "stats/control.hpp"

#include <array>

namespace chariot::fight {

/// One way in which someone can attack.
struct Arm {
    /// Its place among the actor's weapons.
    std::size_t position = 0;
    /// What it uses up, as Fighter::spent names that, and how many of those they started with.
    std::string store;
    int supply = 1;
    /// Seconds to ready it again after a shot.
    int reload = 0;
};

/// All that stays the same of one person, worked out unhurt.
struct Persona {
    /// Move, and Dodge with PD or DB.
    struct Legs {
        int move = 0;
        Figure<int> dodge;
    };

    actions::Actor actor;
    std::vector<Arm> arms{};
    /// When well, reeling, tired, and both.
    std::array<Legs, 4> legs{};
    std::optional<int> fast_draw{};
    std::optional<int> charioteer{};

    [[nodiscard]] const CrewStats& stats() const { return actor.stats(); }
    [[nodiscard]] const AttackStats& weapon(const Arm& arm) const { return actor.weapons()[arm.position]; }
    /// Null for a place that their arms lack.
    [[nodiscard]] const Arm* arm(int place) const {
        return place >= 0 && place < std::ssize(arms) ? &arms[static_cast<std::size_t>(place)] : nullptr;
    }
};

/// The same for one chariot. Speeds are in yards a second.
struct Rig {
    struct Beast {
        const AnimalStats* stats = nullptr;
        std::string name;
    };

    std::shared_ptr<const Evaluated> subject;
    ControlRules control;
    std::vector<Beast> team{};
    std::vector<Persona> crew{};
    int gain = 1;
    int loss = 1;
    /// Yards from its centre line to its outermost animal or wheel.
    double half_width = 1;
    bool scythes = false;
    bool spears = false;

    [[nodiscard]] const VehicleStats& vehicle() const { return subject->stats.vehicle; }
};

/// Yards from the middle of a cab to the middle of its team, and across a cab's or a person's half.
inline constexpr double team_lead = 2.3;
inline constexpr double cab_radius = 0.8;
inline constexpr double person_radius = 0.4;

/// A fight's forces, worked out. It never changes, so any number of threads may share one.
struct Cast {
    /// Refuses forces that cannot be worked out under `campaign_rules`.
    Cast(const Forces& forces, Rules campaign_rules);

    Rules rules;
    std::vector<Rig> rigs;
    std::vector<Persona> foot;
};

} // namespace chariot::fight
