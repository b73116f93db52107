#pragma once

#include "fight/cast.hpp"
#include "fight/geometry.hpp"
#include "rules/lookup.hpp"

#include <ranges>

namespace chariot::fight {

/// How a fight stands.
struct Verdict {
    bool over = false;
    /// `nobody` for a draw.
    int winner = nobody;
};

/// What can be asked of a position. Both arguments must outlive this.
class Scene {
public:
    Scene(const Fight& position, const Cast& forces) : fight(position), cast(forces) {}

    const Fight& fight;
    const Cast& cast;

    [[nodiscard]] Sourced<int> number(ConstantId id) const { return whole_constant(cast.rules, id); }
    [[nodiscard]] double yards(ConstantId id) const { return constant(cast.rules, id).value.to_double(); }

    [[nodiscard]] auto fighters() const { return std::views::iota(0, static_cast<int>(fight.fighters.size())); }
    [[nodiscard]] auto cars() const { return std::views::iota(0, static_cast<int>(fight.cars.size())); }
    [[nodiscard]] const Fighter& fighter(int who) const { return fight.fighters[static_cast<std::size_t>(who)]; }
    [[nodiscard]] const Car& car(int which) const { return fight.cars[static_cast<std::size_t>(which)]; }
    [[nodiscard]] const Rig& rig(int which) const { return cast.rigs[static_cast<std::size_t>(car(which).force)]; }
    [[nodiscard]] const Persona& persona(int who) const;
    [[nodiscard]] const CrewStats& stats(int who) const { return persona(who).stats(); }
    [[nodiscard]] const Rig::Beast& beast(const Mark& mark) const {
        return rig(mark.piece).team[static_cast<std::size_t>(mark.which)];
    }

    // People.
    [[nodiscard]] int hp_left(int who) const { return stats(who).hp.value - fighter(who).wounds; }
    [[nodiscard]] bool is_reeling(int who) const {
        return fighter(who).wounds > 0 && hp_left(who) <= stats(who).thresholds.reeling;
    }
    /// Conscious, and still on the field.
    [[nodiscard]] bool is_up(int who) const { return fighter(who).fate == Fate::up && !fighter(who).gone; }
    [[nodiscard]] const Persona::Legs& legs(int who) const;
    /// Yards in a turn, as they are now.
    [[nodiscard]] int move_of(int who) const;
    [[nodiscard]] Pose pose_of(int who) const {
        return fighter(who).car == nobody ? fighter(who).pose : car(fighter(who).car).pose;
    }
    [[nodiscard]] int speed_of(int who) const { return fighter(who).car == nobody ? 0 : car(fighter(who).car).speed; }
    /// How many more times they can shoot or throw it, or 0 if it is lost.
    [[nodiscard]] int supply_left(int who, const Arm& arm) const;
    /// Whether that weapon, in any of its grips, is the one in their hand.
    [[nodiscard]] bool holds(int who, const Arm& arm) const;
    [[nodiscard]] bool is_driving(int who) const {
        return fighter(who).car != nobody && car(fighter(who).car).driver == who;
    }
    /// Who goes before whom.
    [[nodiscard]] bool goes_before(int left, int right) const;

    // Chariots.
    [[nodiscard]] int beast_hp_left(int which, int animal) const;
    /// Whether it has a driver who is fit to steer, and reins to do it with.
    [[nodiscard]] bool is_steered(int which) const;
    /// On the ground where it stands, with its team and axle as they are.
    [[nodiscard]] int top_speed(int which) const;
    [[nodiscard]] Spot team_spot(int which) const {
        return car(which).pose.at + (ahead(car(which).pose.heading) * team_lead);
    }
    /// The most steps that it can turn in a second with no roll.
    [[nodiscard]] int safe_turn(int which, int speed) const;

    // Marks.
    /// The car that a mark is part of or aboard.
    [[nodiscard]] int car_of(const Mark& mark) const { return mark.is_person() ? fighter(mark.piece).car : mark.piece; }
    [[nodiscard]] int side_of(const Mark& mark) const {
        return mark.is_person() ? fighter(mark.piece).side : car(mark.piece).side;
    }
    [[nodiscard]] Pose pose_of(const Mark& mark) const;
    /// Whether both are one person on foot, or on one chariot.
    [[nodiscard]] bool same_piece(const Mark& left, const Mark& right) const;
    /// "Menna", "Menna's head", "Pony 2 of Falcon".
    [[nodiscard]] std::string name_of(const Mark& mark) const;
    /// Yards that a blow must reach. Whatever has swept by in its last move can still be struck.
    [[nodiscard]] double gap_between(int who, const Mark& mark) const;

    // The field.
    [[nodiscard]] Going going_at(Spot spot) const;
    /// The nearest of another side who is up; `nobody` if there is none.
    [[nodiscard]] int nearest_foe(int side, Spot spot) const;
    [[nodiscard]] Verdict verdict() const;
};

} // namespace chariot::fight
