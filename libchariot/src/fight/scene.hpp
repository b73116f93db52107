#pragma once

#include "fight/force_stats.hpp"
#include "fight/position.hpp"
#include "rules/lookup.hpp"

#include <limits>
#include <ranges>

namespace chariot::fight {

/// How a fight stands.
struct Verdict {
    bool over = false;
    /// `nobody` for a draw.
    int winner = nobody;
};

/// Where two were when they were nearest, as one moved past the other.
struct Approach {
    Spot own;
    Spot other;
    /// The yards that a blow must reach.
    double gap = 0;
};

/// How many of a side are each of these.
struct Headcount {
    int warriors = 0;
    /// Warriors who are down or gone, who still hold the field, and who have got away in a chase.
    int out = 0;
    int standing = 0;
    int escaped = 0;
    /// Anyone who has taken a Wait, and anyone whom the players are not shown.
    int waiting = 0;
    int hidden = 0;

    void add(const Headcount& other, int times = 1) {
        for (int Headcount::*const count : {&Headcount::warriors, &Headcount::out, &Headcount::standing,
                                            &Headcount::escaped, &Headcount::waiting, &Headcount::hidden})
            this->*count += times * other.*count;
    }
};

class FieldIndex;
class Scene;

/// A search for the nearest to a spot who will do. Of two as near, it takes the first in the fight.
struct Nearest {
    using Test = bool (*)(const Scene& scene, int who);

    const Scene& scene;
    Spot to;
    Test will_do;
    int who = nobody;
    /// Of their distance.
    double square = std::numeric_limits<double>::infinity();

    void offer(int other, Spot at) {
        if (const double away = dot(at - to, at - to);
            (away < square || (away == square && other < who)) && will_do(scene, other)) {
            who = other;
            square = away;
        }
    }
};

/// What can be asked of a position. Both arguments must outlive this.
class Scene {
public:
    Scene(const Fight& position, const ForceStats& forces) : fight(position), force_stats(forces) {}

    const Fight& fight;
    const ForceStats& force_stats;
    /// There is one only while the computer plays. The answers are the same without.
    FieldIndex* index = nullptr;

    [[nodiscard]] const Rules& rules() const { return force_stats.rules; }
    [[nodiscard]] Sourced<int> number(ConstantId id) const { return whole_constant(rules(), id); }
    [[nodiscard]] Sourced<Number> factor(ConstantId id) const { return constant(rules(), id); }
    [[nodiscard]] double yards(ConstantId id) const { return factor(id).value.to_double(); }
    /// Whether the edition has a rule whose constant is 0 where it does not.
    [[nodiscard]] bool has_rule(ConstantId id) const { return factor(id).value != Number(); }

    [[nodiscard]] auto fighters() const { return std::views::iota(0, static_cast<int>(fight.fighters.size())); }
    [[nodiscard]] auto sides() const { return std::views::iota(0, static_cast<int>(fight.sides.size())); }
    [[nodiscard]] auto cars() const { return std::views::iota(0, static_cast<int>(fight.cars.size())); }
    [[nodiscard]] const Fighter& fighter(int who) const { return fight.fighters[static_cast<std::size_t>(who)]; }
    [[nodiscard]] const Car& car(int which) const { return fight.cars[static_cast<std::size_t>(which)]; }
    [[nodiscard]] const Outfit& outfit(int which) const {
        return car(which).is_mount() ? force_stats.mounts.at(car(which).force)
                                     : force_stats.outfits[static_cast<std::size_t>(car(which).force)];
    }
    [[nodiscard]] const Combatant& combatant(int who) const;
    [[nodiscard]] const CrewStats& stats(int who) const { return combatant(who).stats(); }
    [[nodiscard]] const FightTraits& traits(int who) const { return combatant(who).traits; }
    [[nodiscard]] const Station& station(int who) const { return fighter(who).station; }

    // People and animals.
    [[nodiscard]] int hp_left(int who) const { return stats(who).hp.value - fighter(who).wounds; }
    [[nodiscard]] int fp_left(int who) const { return stats(who).fp.value - fighter(who).fatigue; }
    [[nodiscard]] bool is_reeling(int who) const;
    /// Conscious, and still on the field.
    [[nodiscard]] bool is_up(int who) const { return fighter(who).fate == Fate::up && !fighter(who).gone; }
    /// Up, and neither in harness nor a tame animal that has been cut free.
    [[nodiscard]] bool is_fighting(int who) const { return is_up(who) && is_warrior(who); }
    [[nodiscard]] bool is_warrior(int who) const {
        return !station(who).is_harnessed() && (fighter(who).source != Source::team || combatant(who).fierce);
    }
    [[nodiscard]] const Combatant::Legs& legs(int who) const;
    /// Yards in a turn, as they are now.
    [[nodiscard]] int move_of(int who) const;
    [[nodiscard]] Pose pose_of(int who) const {
        const Station& at = station(who);
        return at.is_on_foot()     ? fighter(who).pose
               : at.is_harnessed() ? Pose{team_spot(at.car), car(at.car).pose.heading, car(at.car).pose.height}
                                   : car(at.car).pose;
    }
    [[nodiscard]] int speed_of(int who) const { return station(who).is_on_foot() ? 0 : car(station(who).car).speed; }
    /// How many more times they can shoot or throw it, or 0 if it is lost. A spell has one use while it is held.
    [[nodiscard]] int supply_left(int who, const WeaponUse& use) const;
    /// Whether that weapon, in any of its grips, is the one in their hand, or needs no hand.
    [[nodiscard]] bool holds(int who, const WeaponUse& use) const;
    /// Whether they hold it, and need no more time before they can use it.
    [[nodiscard]] bool has_ready(int who, const WeaponUse& use) const;
    /// Whether they have a shield, and a hand free for it.
    [[nodiscard]] bool has_shield_up(int who) const;
    [[nodiscard]] bool is_driving(int who) const {
        return station(who).is_aboard() && car(station(who).car).driver == who;
    }
    /// Who goes before whom.
    [[nodiscard]] bool goes_before(int left, int right) const;

    // Chariots.
    /// Whether it has a driver who is fit to steer, and reins to do it with.
    [[nodiscard]] bool is_steered(int which) const;
    /// Whether its team is bucking or stunned, and so can only slow down.
    [[nodiscard]] bool is_checked(int which) const;
    /// On the ground where it stands, with its team and axle as they are.
    [[nodiscard]] int top_speed(int which) const;
    [[nodiscard]] Spot team_spot(int which) const {
        return car(which).pose.at + (ahead(car(which).pose.heading) * outfit(which).lead);
    }
    /// In order, those in its cab or saddle who have not gone.
    [[nodiscard]] std::vector<int> aboard(int which) const;
    /// The most steps that it can turn in a second with no roll.
    [[nodiscard]] int safe_turn(int which, int speed) const;

    /// What takes a blow that is meant for it as a whole: a chariot's body, or the animal that is ridden.
    [[nodiscard]] Target bulk_of(int which) const {
        return car(which).is_mount() ? Target{HitLocation::torso, car(which).team.front()}
                                     : Target{HitLocation::body, which};
    }

    // Targets.
    /// The car that a target is part of, rides in or pulls.
    [[nodiscard]] int car_of(const Target& target) const {
        return target.is_fighter() ? station(target.piece).car : target.piece;
    }
    [[nodiscard]] int side_of(const Target& target) const {
        return target.is_fighter() ? fighter(target.piece).side : car(target.piece).side;
    }
    [[nodiscard]] Pose pose_of(const Target& target) const {
        return target.is_fighter() ? pose_of(target.piece) : car(target.piece).pose;
    }
    /// Whether both are one fighter on foot, or of one chariot.
    [[nodiscard]] bool same_piece(const Target& left, const Target& right) const;
    /// "Menna", "Menna's skull", "Pony 2 of Falcon".
    [[nodiscard]] std::string name_of(const Target& target) const;
    /// Whatever has swept by in its last move can still be struck.
    [[nodiscard]] Approach approach(int who, const Target& target) const;
    [[nodiscard]] double gap_between(int who, const Target& target) const { return approach(who, target).gap; }

    /// Whether two are too far above or below each other to touch.
    [[nodiscard]] bool is_overhead(int height, int other) const {
        return std::abs(height - other) >= number("overhead").value;
    }

    // The field.
    [[nodiscard]] Ground ground_at(Spot spot) const;
    /// The nearest of another side who is fighting; `nobody` if there is none.
    [[nodiscard]] int nearest_foe(int side, Spot spot) const;
    /// The same, but one who is hidden only if all are.
    [[nodiscard]] int foe_to_face(int side, Spot spot) const;
    /// The nearest of those who pass a test and have not gone.
    [[nodiscard]] int nearest_foe(int side, Spot spot, Nearest::Test will_do) const;
    /// In order, all who are less than so many yards from a spot and have not gone.
    [[nodiscard]] std::vector<int> fighters_near(Spot spot, double yards) const;
    /// Of one fighter, of a side, and of everyone.
    [[nodiscard]] Headcount count_of(int who) const;
    [[nodiscard]] Headcount headcount(int side) const;
    [[nodiscard]] Headcount headcount() const;
    [[nodiscard]] Verdict verdict() const;
};

/// Someone as a whole.
[[nodiscard]] constexpr Target torso_of(int who) {
    return {HitLocation::torso, who};
}

} // namespace chariot::fight
