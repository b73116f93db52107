#include "fight/scene.hpp"

#include "model/fight_keywords.hpp"
#include "model/limits.hpp"

#include <fmt/format.h>

namespace chariot::fight {

const Persona& Scene::persona(int who) const {
    const Fighter& one = fighter(who);
    return (one.force == nobody
                ? cast.foot
                : cast.rigs[static_cast<std::size_t>(one.force)].crew)[static_cast<std::size_t>(one.member)];
}

const Persona::Legs& Scene::legs(int who) const {
    const int fatigue = fighter(who).fatigue;
    const bool tired = fatigue > 0 && stats(who).fp.value - fatigue <= stats(who).thresholds.tired;
    return persona(who).legs.at((is_reeling(who) ? 1U : 0U) + (tired ? 2U : 0U));
}

int Scene::move_of(int who) const {
    return fighter(who).prone || fighter(who).crippled_leg ? std::min(legs(who).move, 1) : legs(who).move;
}

int Scene::supply_left(int who, const Arm& arm) const {
    const auto found = fighter(who).spent.find(arm.store);
    return std::max(arm.supply - (found == fighter(who).spent.end() ? 0 : found->second), 0);
}

bool Scene::holds(int who, const Arm& arm) const {
    const Persona& person = persona(who);
    const Arm* const held = person.arm(fighter(who).in_hand);
    return held == &arm || (held != nullptr && person.weapon(*held).weapon == person.weapon(arm).weapon);
}

bool Scene::goes_before(int left, int right) const {
    const auto merit = [&](int who) {
        return std::tuple(stats(who).basic_speed.value, stats(who).score(Attribute::dx), fighter(who).luck, -who);
    };
    return merit(left) > merit(right);
}

int Scene::beast_hp_left(int which, int animal) const {
    const auto place = static_cast<std::size_t>(animal);
    return rig(which).team[place].stats->hp.value - car(which).team_wounds[place];
}

bool Scene::is_steered(int which) const {
    const Car& one = car(which);
    return one.driver != nobody && fighter(one.driver).car == which && is_up(one.driver) &&
           !fighter(one.driver).stunned && one.reins != Reins::broken;
}

int Scene::top_speed(int which) const {
    const Car& one = car(which);
    const TeamStats& team = rig(which).subject->stats.team;
    const int fresh = std::min((going_at(one.pose.at) == Going::road ? team.road : team.off_road).move.value,
                               limits::fight_speed.most);
    Number top(std::max(fresh - one.tired, (fresh + 1) / 2));
    bool lame = false;
    for (int animal = 0; const Rig::Beast& each : rig(which).team) {
        const int left = beast_hp_left(which, animal++);
        if (left <= 0)
            return 0;
        lame = lame || (left < each.stats->hp.value && left <= each.stats->lame_at);
    }
    if (lame)
        top = top * constant(cast.rules, "lame-pace").value;
    return one.wrecked ? 0 : round_down(one.cracked ? top * rig(which).control.axle_pace : top);
}

int Scene::safe_turn(int which, int speed) const {
    // A team at a standstill can sidle round as far as one at a walk.
    constexpr int sharpest = headings / 4;
    const Rules& rules = rig(which).subject->rules;
    int steps = std::min(whole_constant(rules, "safe-turn").value / degrees_a_step, sharpest);
    const int pace = std::max(speed, 3);
    while (steps < sharpest &&
           Number(pace) <= safe_speed(radius_of_turn(pace, (steps + 1) * degrees_a_step), false, rules))
        ++steps;
    return steps;
}

Pose Scene::pose_of(const Mark& mark) const {
    if (mark.is_person())
        return pose_of(mark.piece);
    return {mark.aim == Aim::animal ? team_spot(mark.piece) : car(mark.piece).pose.at, car(mark.piece).pose.heading};
}

bool Scene::same_piece(const Mark& left, const Mark& right) const {
    return left.piece != nobody && right.piece != nobody && car_of(left) == car_of(right) &&
           (car_of(left) != nobody || left.piece == right.piece);
}

std::string Scene::name_of(const Mark& mark) const {
    if (mark.is_person())
        return mark.aim == Aim::torso ? fighter(mark.piece).name
                                      : fmt::format("{}’s {}", fighter(mark.piece).name, keyword(mark.aim));
    const std::string& name = car(mark.piece).name;
    if (mark.aim == Aim::animal)
        return fmt::format("{} of {}", beast(mark).name, name);
    return mark.aim == Aim::body ? name
                                 : fmt::format("{} of {}", mark.aim == Aim::wheel ? "a wheel" : "the reins", name);
}

double Scene::gap_between(int who, const Mark& mark) const {
    const auto came_from = [&](int which, Spot at) {
        return which == nobody || car(which).speed == 0 ? at : at + (car(which).from - car(which).pose.at);
    };
    const int own = fighter(who).car;
    const int other = car_of(mark);
    if (own != nobody && own == other)
        return 1;
    // The nearest that the two have been, as one has moved past the other.
    const Spot here = pose_of(who).at;
    const Spot there = pose_of(mark).at;
    const double between = distance(Spot(), Span{came_from(other, there) - came_from(own, here), there - here});
    // Reach is counted from the rail, or from the flank of the team.
    const auto margin = [&](int which) { return which == nobody ? 0 : rig(which).half_width; };
    return std::max(between - margin(own) - margin(other), 0.0);
}

Going Scene::going_at(Spot spot) const {
    for (const Patch& patch : *fight.patches | std::views::reverse)
        if (const Spot off = spot - patch.at; dot(off, off) <= patch.radius * patch.radius)
            return patch.going;
    return fight.going;
}

int Scene::nearest_foe(int side, Spot spot) const {
    int nearest = nobody;
    double least = 0;
    for (const int who : fighters()) {
        if (fighter(who).side == side || !is_up(who))
            continue;
        const Spot off = pose_of(who).at - spot;
        if (const double square = dot(off, off); nearest == nobody || square < least) {
            nearest = who;
            least = square;
        }
    }
    return nearest;
}

Verdict Scene::verdict() const {
    int standing = nobody;
    bool several = false;
    bool escaped = false;
    for (const int who : fighters()) {
        const Fighter& one = fighter(who);
        escaped = escaped || (one.side == fight.quarry && one.gone && one.fate == Fate::up);
        if (is_up(who) && (!one.fleeing || one.side == fight.quarry)) {
            several = several || (standing != nobody && standing != one.side);
            standing = one.side;
        }
    }
    return several ? Verdict() : Verdict{true, escaped ? fight.quarry : standing};
}

} // namespace chariot::fight
