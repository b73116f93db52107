#include "fight/action_rolls.hpp"

#include "fight/driving.hpp"
#include "fight/hits.hpp"
#include "fight/tactics.hpp"
#include "model/limits.hpp"

namespace chariot::fight {
namespace {

using actions::Effect;

// The animal that is worst hurt lashes out.
void kick(Referee& referee, int car, int who) {
    const std::vector<int>& team = referee.car(car).team;
    if (team.empty())
        return;
    const int animal = std::ranges::max(team, {}, [&](int each) { return referee.fighter(each).wounds; });
    if (!referee.is_up(animal))
        return;
    referee.say(referee.car(car).side, "{} lashes out at {}.", referee.fighter(animal).name, referee.fighter(who).name);
    land(referee, {.facts = {animal}, .target = torso_of(who), .weapon = main_weapon(referee, animal, false)}, false);
}

// Anyone else in the cab may try, unless their hands are full of the reins.
int catcher_of(const Scene& scene, int faller) {
    for (const int who : scene.fighters())
        if (who != faller && scene.station(faller).is_in_cab() && scene.station(who) == scene.station(faller) &&
            scene.is_up(who) && !scene.fighter(who).stunned && !scene.fighter(who).is_down() && !scene.is_driving(who))
            return who;
    return nobody;
}

// Returns whether the plan goes on.
bool affect_car(Referee& referee, const ActionFacts& facts, Effect effect, int failed_by) {
    Car& car = referee.change_car(facts.car);
    using enum Effect;
    switch (effect) {
    case skids:
        car.jolt = failed_by;
        for (const int who : referee.aboard(facts.car))
            referee.change(who).aim_seconds = 0;
        [[fallthrough]];
    case loses_time:
    case breaks:
    case crashes:
        go_wide(referee, facts.car);
        break;
    case reins_break:
        car.reins = Reins::broken;
        break;
    case axle_cracks:
        if (!std::exchange(car.cracked, true))
            break;
        [[fallthrough]];
    case wheel_off:
        car.speed = std::min(facts.speed, limits::fight_speed.most);
        wreck(referee, facts.car);
        return false;
    case keeps_going:
    case settles:
        car.mood = effect == keeps_going && car.mood == Mood::bucking ? car.mood : Mood::calm;
        break;
    case bucks:
        referee.push(FrightRoll{facts.car}, facts.car);
        return false;
    case may_kick:
    case bucks_and_kicks:
        kick(referee, facts.car, facts.who);
        [[fallthrough]];
    case bucks_on:
        // The next try is on the driver's turn.
        car.mood = Mood::bucking;
        return false;
    case catches_reins:
        car.reins = Reins::caught;
        car.driver = facts.who;
        break;
    case aboard:
        take_aboard(referee, facts.who, facts.car);
        break;
    default:
        break;
    }
    return true;
}

void affect_person(Referee& referee, int who, int weapon, Effect effect) {
    Fighter& one = referee.change(who);
    const WeaponUse* const use = referee.combatant(who).use(weapon);
    using enum Effect;
    switch (effect) {
    case critical_miss:
        referee.push(CriticalMissRoll{who, weapon});
        break;
    case holds_on:
        one.busy = true;
        break;
    case lets_go:
    case thrown_off:
        if (use != nullptr && use->kind == WeaponUse::Kind::held)
            ++one.spent[use->store];
        if (effect == thrown_off)
            set_down(referee, who, true);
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
        set_down(referee, who, true);
        break;
    case fine_leap:
    case lands_ready:
    case lands_running:
    case lands_too_fast:
    case lands_badly:
        set_down(referee, who, false);
        one.stance = effect == lands_badly ? Stance::stumbling : one.stance;
        break;
    default:
        break;
    }
}

} // namespace

void follow_branch(Referee& referee, const ActionFacts& facts, const Strike* strike, const actions::Branch& branch,
                   int failed_by, int unless_wrecked) {
    const Effect effect = branch.effect;
    const int weapon = strike != nullptr ? strike->weapon : nobody;
    if (const int catcher =
            effect == Effect::may_be_thrown || effect == Effect::thrown_off ? catcher_of(referee, facts.who) : nobody;
        catcher != nobody) {
        affect_person(referee, facts.who, weapon, effect == Effect::thrown_off ? Effect::lets_go : Effect::none);
        return referee.push(CatchRoll{catcher, facts.who}, facts.car);
    }
    affect_person(referee, facts.who, weapon, effect);
    if (facts.car != nobody && !affect_car(referee, facts, effect, failed_by))
        return;
    const bool hits = effect == Effect::hit || effect == Effect::critical_hit || effect == Effect::blades_reach ||
                      effect == Effect::spear_bears;
    if (hits && strike != nullptr)
        return land(referee, *strike, effect == Effect::critical_hit);
    if (branch.next.empty() || hits)
        return;
    // Whoever has fallen must land, whatever becomes of the chariot.
    referee.push(strike != nullptr ? PendingRoll(AttackRoll{*strike, branch.next}) : ActionRoll{facts, branch.next},
                 referee.station(facts.who).is_on_foot() ? nobody : unless_wrecked);
}

} // namespace chariot::fight
