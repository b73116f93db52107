#include "fight/plans.hpp"

#include "fight/attacks.hpp"
#include "fight/driving.hpp"
#include "model/limits.hpp"

namespace chariot::fight {
namespace {

using actions::Effect;

// Someone aboard a chariot that is not their own, as one more of its crew, with the weapons that they brought.
actions::Actor guest_actor(const Scene& scene, int who, int car) {
    const actions::Actor& own = scene.persona(who).actor;
    Chariot chariot = scene.rig(car).subject->chariot;
    chariot.crew.resize(std::min(chariot.crew.size(), limits::crew - 1));
    chariot.crew.push_back(own.member());
    chariot.cargo = own.subject().chariot.cargo;
    chariot.house_rules = merged(own.subject().chariot.house_rules, chariot.house_rules);
    const std::size_t index = chariot.crew.size() - 1;
    return {std::make_shared<const Evaluated>(evaluated(std::move(chariot), scene.cast.rules)), index};
}

actions::Situation situation_of(const Scene& scene, const Due& due) {
    actions::Situation now{
        .speed = due.speed,
        .oncoming = due.oncoming,
        .range = Number(whole_yards(due.range)),
        .rough_ground = due.rough,
        .in_battle = true,
        .aimed = due.aim_seconds > 0,
        .attacking_at_once = due.weapon != nobody,
        .dismounted = scene.fighter(due.who).car == nobody,
        .trick = TrickRule::cap,
        .turn_radius = due.amount == 0 ? Number() : radius_of_turn(due.speed, std::abs(due.amount) * degrees_a_step),
        .crowded = due.crowded,
        .relative_speed = due.crossing,
        .afoot = due.car == nobody,
        .circumstances = circumstances_of(scene, due)};
    if (due.car == nobody)
        return now;
    const Car& car = scene.car(due.car);
    const int driver = due.action == Action::charge && car.driver != nobody ? car.driver : due.who;
    const bool own_team = scene.fighter(driver).force == car.force;
    now.driving = {!own_team, car.reins == Reins::at_belt, car.reins == Reins::caught};
    if (own_team)
        now.driver = static_cast<std::size_t>(scene.fighter(driver).member);
    if (due.action == Action::calm_horse && !car.team_wounds.empty())
        now.horse_wounds = due.mark.aim == Aim::animal && due.mark.piece == due.car
                               ? car.team_wounds[static_cast<std::size_t>(due.mark.which)]
                               : std::ranges::max(car.team_wounds);
    return now;
}

// A failed control roll takes the chariot wide, and checks its pace.
void go_wide(Referee& referee, const Due& due) {
    for (Due& move : referee.now.agenda) {
        if (move.ask == Ask::move && move.car == due.car) {
            move.speed =
                std::max(round_down(referee.rig(due.car).control.check_pace * move.speed), std::min(move.speed, 1));
            const int safe = referee.safe_turn(due.car, move.speed);
            move.amount = std::clamp(move.amount, -safe, safe);
        }
    }
}

// Returns whether the plan goes on.
bool affect_car(Referee& referee, const Due& due, Effect effect, int failed_by) {
    Car& car = referee.change_car(due.car);
    using enum Effect;
    switch (effect) {
    case skids:
        car.jolt = failed_by;
        for (Fighter& one : referee.now.fighters)
            one.aim_seconds = one.car == due.car ? 0 : one.aim_seconds;
        [[fallthrough]];
    case loses_time:
    case breaks:
    case crashes:
        go_wide(referee, due);
        break;
    case reins_break:
        car.reins = Reins::broken;
        break;
    case axle_cracks:
        if (!std::exchange(car.cracked, true))
            break;
        [[fallthrough]];
    case wheel_off:
        car.speed = std::min(due.speed, limits::fight_speed.most);
        wreck(referee, due.car);
        return false;
    case keeps_going:
    case settles:
        car.mood = effect == keeps_going && car.mood == Mood::bucking ? car.mood : Mood::calm;
        break;
    case bucks:
    case bucks_on:
    case bucks_and_kicks:
        // The next try is on the driver's turn.
        car.mood = Mood::bucking;
        return false;
    case catches_reins:
        car.reins = Reins::caught;
        car.driver = due.who;
        break;
    case aboard:
        take_aboard(referee, due.who, due.car);
        break;
    default:
        break;
    }
    return true;
}

bool affect_person(Referee& referee, const Due& due, Effect effect) {
    Fighter& one = referee.change(due.who);
    const Arm* const arm = referee.persona(due.who).arm(due.weapon);
    using enum Effect;
    switch (effect) {
    case critical_miss:
        one.unready = std::max(one.unready, 1);
        break;
    case holds_on:
        one.busy = true;
        break;
    case lets_go:
    case thrown_off:
        if (arm != nullptr)
            ++one.spent[arm->store];
        if (effect == thrown_off)
            set_down(referee, due.who, true);
        break;
    case falls_stunned:
        one.stunned = true;
        [[fallthrough]];
    case falls:
    case tumbles:
    case prone:
    case may_be_thrown:
    case falls_from_pole:
    case left_prone:
    case run_over:
        set_down(referee, due.who, true);
        break;
    case fine_leap:
    case lands_ready:
    case lands_running:
    case lands_too_fast:
    case lands_badly:
        set_down(referee, due.who, false);
        one.stance = effect == lands_badly ? Stance::stumbling : one.stance;
        break;
    default:
        break;
    }
    return true;
}

} // namespace

actions::Plan plan_for(const Scene& scene, const Due& due, Detail detail) {
    const Persona& persona = scene.persona(due.who);
    actions::Attempt attempt{due.action};
    if (const Arm* const arm = persona.arm(due.weapon))
        attempt.weapon = arm->position;
    actions::Situation situation = situation_of(scene, due);
    // Being out of range is warned of, and never barred.
    if (const AttackStats* weapon = attempt.weapon ? &persona.actor.weapons()[*attempt.weapon] : nullptr;
        weapon != nullptr && weapon->missile)
        situation.range = std::min(situation.range, weapon->missile->max_range.value);
    if (due.car == nobody || scene.fighter(due.who).force == scene.car(due.car).force)
        return plan_of(persona.actor, attempt, situation, detail);
    return plan_of(guest_actor(scene, due.who, due.car), attempt, situation, detail);
}

void follow_branch(Referee& referee, const Due& due, const actions::Branch& branch, int failed_by) {
    const Effect effect = branch.effect;
    const bool strikes = effect == Effect::hit || effect == Effect::blades_reach || effect == Effect::spear_bears;
    if (!affect_person(referee, due, effect) || (due.car != nobody && !affect_car(referee, due, effect, failed_by)) ||
        branch.next.empty() || (strikes && due.mark.piece == nobody))
        return;
    Due next = due;
    next.label = branch.next;
    next.change = 0;
    // Whoever has fallen must land, whatever becomes of the chariot.
    next.contact = due.contact && referee.fighter(due.who).car != nobody;
    referee.push(next);
    if (strikes) {
        next.ask = Ask::defence;
        next.label = referee.is_telling() ? referee.fighter(due.who).name : "";
        next.amount = 1;
        referee.push(std::move(next));
    }
}

} // namespace chariot::fight
