#include "fight/wounds.hpp"

#include "fight/driving.hpp"
#include "model/limits.hpp"

namespace chariot::fight {
namespace {

Sourced<int> dr_of(const Scene& scene, const Due& wound) {
    const Mark& mark = wound.mark;
    if (mark.is_person()) {
        const CrewStats& stats = scene.stats(mark.piece);
        const Location location = mark.aim == Aim::head    ? Location::skull
                                  : mark.aim == Aim::arm   ? Location::arm
                                  : mark.aim == Aim::leg   ? Location::leg
                                  : wound.arc == Arc::rear ? Location::back
                                                           : Location::torso;
        const Figure<int>& dr = stats.locations.at(static_cast<std::size_t>(location)).dr;
        return {dr.value, dr.basis};
    }
    const VehicleStats& vehicle = scene.rig(mark.piece).vehicle();
    if (mark.aim == Aim::reins)
        return {vehicle.reins_dr};
    const Figure<int>& dr = mark.aim == Aim::animal   ? scene.beast(mark).stats->protection.dr
                            : wound.arc == Arc::front ? vehicle.front.dr
                                                      : vehicle.sides.dr;
    const bool bare = mark.aim == Aim::wheel || (mark.aim == Aim::body && wound.arc == Arc::rear);
    return bare ? Sourced<int>() : Sourced<int>{dr.value, dr.basis};
}

Sourced<Number> wounding_of(const Rules& rules, const Due& wound) {
    using enum DamageType;
    const Aim aim = wound.mark.aim;
    const bool pierces = wound.type >= impaling && wound.type <= huge_piercing;
    if (aim > Aim::animal)
        return pierces ? constant(rules, "pierced-thing") : Sourced<Number>{Number(1)};
    Sourced<Number> times = wound.type == cutting                                   ? constant(rules, "cutting-wound")
                            : wound.type == impaling || wound.type == huge_piercing ? constant(rules, "impaling-wound")
                            : wound.type == small_piercing ? constant(rules, "small-piercing-wound")
                            : wound.type == large_piercing ? constant(rules, "large-piercing-wound")
                                                           : Sourced<Number>{Number(1)};
    // A limb has nothing vital for a point to find.
    if ((aim == Aim::arm || aim == Aim::leg) && pierces)
        times.value = std::min(times.value, Number(1));
    const Sourced<Number> head = constant(rules, "head-wound");
    return aim == Aim::head && head.value > times.value ? head : times;
}

// The least injury that is a major wound.
int major_wound_of(const Scene& scene, int who) {
    return round_down(constant(scene.cast.rules, "major-wound").value * scene.stats(who).hp.value) + 1;
}

int death_rolls_at(const Thresholds& thresholds, int left) {
    return left > thresholds.first_death_roll ? 0
                                              : 1 + ((thresholds.first_death_roll - left) / thresholds.death_roll_step);
}

void add_to(int& wounds, int injury) {
    wounds = std::clamp(wounds + injury, limits::wounds.least, limits::wounds.most);
}

void injure_person(Referee& referee, const Mark& mark, int injury) {
    const int who = mark.piece;
    Fighter& one = referee.change(who);
    const Thresholds& thresholds = referee.stats(who).thresholds;
    const int rolled = death_rolls_at(thresholds, referee.hp_left(who));
    const bool was_reeling = referee.is_reeling(who);
    add_to(one.wounds, injury);
    if (one.fate == Fate::dead || referee.hp_left(who) <= thresholds.dead)
        return put_out(referee, who, Fate::dead);
    one.fresh_shock = std::min(one.fresh_shock + injury, referee.number("shock-most").value);
    one.aim_seconds = 0;
    const bool major = injury >= major_wound_of(referee, who);
    if (major && (mark.aim == Aim::arm || mark.aim == Aim::leg)) {
        (mark.aim == Aim::arm ? one.crippled_arm : one.crippled_leg) = true;
        one.prone = one.prone || one.crippled_leg;
        referee.say_of(who, mark.aim == Aim::arm ? "has a crippled arm" : "falls with a crippled leg");
    }
    if (!was_reeling && referee.is_reeling(who) && one.fate == Fate::up)
        referee.say_of(who, "is reeling, and slowed");
    if (major || mark.aim == Aim::head)
        referee.push({.ask = Ask::knockdown, .who = who});
    for (int roll = rolled; roll < death_rolls_at(thresholds, referee.hp_left(who)); ++roll)
        referee.push({.ask = Ask::death, .who = who});
}

void injure_animal(Referee& referee, const Mark& mark, int injury) {
    Car& car = referee.change_car(mark.piece);
    const bool was_up = referee.beast_hp_left(mark.piece, mark.which) > 0;
    add_to(car.team_wounds[static_cast<std::size_t>(mark.which)], injury);
    if (!was_up || car.wrecked)
        return;
    if (referee.beast_hp_left(mark.piece, mark.which) <= 0) {
        referee.say(car.side, "{} goes down.", referee.name_of(mark));
        if (car.speed > referee.number("harmless-speed").value)
            wreck(referee, mark.piece);
        car.speed = 0;
    } else if (referee.is_steered(mark.piece) && referee.top_speed(mark.piece) > 0) {
        referee.push(
            {.who = car.driver, .car = mark.piece, .mark = mark, .action = Action::calm_horse, .contact = true});
    } else {
        car.mood = Mood::bolting;
    }
}

void damage_car(Referee& referee, const Mark& mark, int injury) {
    Car& car = referee.change_car(mark.piece);
    const Rig& rig = referee.rig(mark.piece);
    const int hp = rig.vehicle().hp.value;
    add_to(mark.aim == Aim::reins ? car.reins_wounds : mark.aim == Aim::wheel ? car.wheel_wounds : car.wounds, injury);
    if (mark.aim == Aim::reins && car.reins_wounds >= rig.vehicle().reins_ht.value) {
        car.reins = Reins::broken;
        referee.say(car.side, "The reins of {} are cut.", car.name);
    }
    const Number wheel = constant(referee.cast.rules, "wheel-share").value * hp / rig.subject->chariot.body.wheels;
    if (car.wounds >= hp || Number(car.wheel_wounds) > wheel)
        wreck(referee, mark.piece);
}

} // namespace

Figure<int> injury_of(const Scene& scene, const Due& wound, Detail detail) {
    Tally<int> injury(detail);
    injury.add({wound.amount}, "Damage");
    Sourced<int> dr = dr_of(scene, wound);
    const Arm* const arm = wound.who == nobody ? nullptr : scene.persona(wound.who).arm(wound.weapon);
    if (const Number divisor = arm == nullptr ? Number(1) : scene.persona(wound.who).weapon(*arm).armour_divisor;
        divisor > Number())
        dr.value = round_down(Number(std::max(dr.value, divisor < Number(1) ? 1 : 0)) / divisor);
    if (dr.value > 0)
        injury.add({-std::min(dr.value, wound.amount), dr.basis}, "DR {}", dr.value);
    if (const Sourced<Number> times = wounding_of(scene.cast.rules, wound);
        times.value != Number(1) && injury.value() > 0)
        injury.becomes({std::max(round_down(times.value * injury.value()), 1), times.basis}, "× {} for {}", times.value,
                       wound.mark.aim == Aim::head ? "the head" : keyword(wound.type));
    if (wound.mark.aim == Aim::arm || wound.mark.aim == Aim::leg)
        if (const int most = major_wound_of(scene, wound.mark.piece); injury.value() > most)
            injury.becomes({most, scene.number("major-wound").basis}, "The most that a limb takes");
    return injury.take();
}

void injure(Referee& referee, const Mark& mark, int injury) {
    if (injury <= 0)
        return;
    if (mark.is_person())
        injure_person(referee, mark, injury);
    else if (mark.aim == Aim::animal)
        injure_animal(referee, mark, injury);
    else
        damage_car(referee, mark, injury);
}

void tire(Referee& referee, int who, int fatigue) {
    Fighter& one = referee.change(who);
    add_to(one.fatigue, fatigue);
    const int left = referee.stats(who).fp.value - one.fatigue;
    referee.say(one.side, "{} has {} of {} FP left.", one.name, left, referee.stats(who).fp.value);
    if (left <= referee.stats(who).thresholds.faint && one.fate == Fate::up)
        put_out(referee, who, Fate::unconscious);
}

void put_out(Referee& referee, int who, Fate fate) {
    Fighter& one = referee.change(who);
    if (std::exchange(one.fate, fate) != fate)
        referee.say_of(who, fate == Fate::dead ? "is dead" : "falls unconscious");
    one.prone = true;
    one.stunned = false;
    one.stance = Stance::ready;
}

} // namespace chariot::fight
