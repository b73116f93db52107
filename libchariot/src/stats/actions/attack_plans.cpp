#include "model/access.hpp"
#include "stats/actions/planner.hpp"
#include "stats/actions/range_table.hpp"
#include "stats/condition.hpp"

namespace chariot::actions {
namespace {

// The skill is capped before any modifier of the moment, or range would hide the cap.
Target weapon_target(const Planner& planner, const AttackStats& weapon, bool capped, bool on_foot) {
    Target target(Detail::working);
    target.add(weapon.level.value_or(Figure<int>()), "Skill with {}", weapon_name(weapon));
    if (capped)
        if (const Figure<int> cap = planner.chariot_warrior().take(); cap.value < target.value())
            target.becomes({cap.value, weaker(cap.basis, Basis::notes)}, "Held to Chariot Warrior");
    if (planner.situation().rough_ground && !on_foot)
        target.add(planner.constant("rough-attack"), "Rough ground");
    if (!on_foot)
        add_fault_terms(target, planner.subject().chariot, planner.subject().rules, &FaultRule::attack);
    return target;
}

// Last of all, since whether a snap shot suffers depends on every other modifier.
void add_missile_terms(const Planner& planner, const MissileStats& missile, bool on_foot, Target& target) {
    const Situation& situation = planner.situation();
    const int speed = on_foot ? 0 : situation.speed;
    target.add(range_modifier(planner.subject().rules, situation.range + Number(speed)),
               "Range {} + speed {}, in hexes", grouped(situation.range, 1), speed);
    if (situation.aimed)
        target.add({missile.accuracy, Basis::basic}, "Aimed");
    else if (target.value() < missile.snap_shot)
        target.add(planner.constant("snap-shot"), "Unaimed, and under SS {}", missile.snap_shot);
}

Check attack_check(Target target) {
    return {target.take(),
            {Branch{"A critical hit, which allows no defence.", "damage"},
             Branch{"A hit, unless the foe defends.", "damage", "The foe defends"}, Branch{"A miss."},
             Branch{"A critical miss: it goes wild."}}};
}

Harm weapon_harm(const Planner& planner, const AttackStats& weapon) {
    Harm harm{weapon.damage, weapon.type};
    if (weapon.type != DamageType::crushing && weapon.damage.value.count > 0)
        harm.least = planner.constant("edged-least").value;
    harm.halved = weapon.missile && planner.situation().range > weapon.missile->half_range.value;
    return harm;
}

bool blocked_from_attack(Planner& planner) {
    if (can_attack(planner))
        return false;
    planner.block(planner.weapon() == nullptr ? planner.actor().name() + " has no weapon to attack with."
                                              : "The target is out of range.");
    return true;
}

// The best of the other drivers, or else the actor if that is the only one.
std::optional<std::size_t> charge_driver(const Planner& planner) {
    const Chariot& chariot = planner.subject().chariot;
    const auto merit = [&](std::size_t index) {
        const auto level = driving_level(chariot.crew[index], {}, {}, planner.subject().rules, Detail::figures);
        return std::tuple(level.has_value(), index != planner.actor().index(), level ? level->value : 0);
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < chariot.crew.size(); ++index)
        if (role_of(chariot.crew[index]) == Role::driver && (!best || merit(index) > merit(*best)))
            best = index;
    return best;
}

void add_charge_damage(Planner& planner, const AttackStats& weapon) {
    const int closing = planner.situation().closing();
    const Sourced<int> extra = planner.steps(closing, "charge-damage-step");
    Tally<int> why(Detail::working, {{0, weapon.damage.basis}, Unit::plain, weapon.damage.working});
    why.remark(extra.basis, "Closing at {} adds {}d", closing, extra.value);
    Harm harm = weapon_harm(planner, weapon);
    harm.dice = explained({weapon.damage.value.count + extra.value, weapon.damage.value.adds}, why);
    harm.threshold = planner.constant("charge-stuck").value;
    harm.then = {"The weapon is lodged in the foe.", "pull-clear"};
    planner.add("damage", "Damage", std::move(harm));
    planner.add("pull-clear", "Pull clear",
                forced_check(planner.best_of({{"chariot-warrior"}, {"st"}}), {"The weapon comes free."},
                             {"It will not come free.", "let-go"}));
    planner.add("let-go", "Let go",
                forced_check(planner.best_of({{"dx"}}), {"Lets go in time, and loses the weapon."},
                             {"Is shoved backwards off the moving chariot."}));
}

} // namespace

bool can_attack(const Planner& planner) {
    const AttackStats* weapon = planner.weapon();
    return weapon != nullptr && (!weapon->missile || planner.situation().range <= weapon->missile->max_range.value);
}

void add_blows(Planner& planner, std::initializer_list<Blow> blows) {
    if (!can_attack(planner))
        return;
    const AttackStats& weapon = *planner.weapon();
    for (const Blow& blow : blows) {
        Target target = weapon_target(planner, weapon, blow.capped, blow.on_foot);
        if (!blow.reason.empty())
            target.add(blow.modifier, "{}", blow.reason);
        if (blow.main)
            planner.add_gm_modifier(target);
        if (weapon.missile)
            add_missile_terms(planner, *weapon.missile, blow.on_foot, target);
        planner.add(blow.id, blow.name, attack_check(std::move(target)));
    }
    planner.add("damage", "Damage", weapon_harm(planner, weapon));
}

void plan_attack(Planner& planner) {
    if (!blocked_from_attack(planner))
        add_blows(planner, {{.main = true}});
}

void plan_trick(Planner& planner) {
    if (blocked_from_attack(planner))
        return;
    const TrickRule rule = planner.situation().trick;
    if (rule == TrickRule::cap)
        return add_blows(planner, {{.capped = true, .main = true}});

    Target target = planner.chariot_warrior();
    planner.add_gm_modifier(target);
    const Sourced<int> each = planner.constant("trick-margin");
    planner.add("trick", "Find a stance",
                Check{target.take(),
                      {Branch{"A perfect stance: this trick needs no more rolls in this fight.", "attack"},
                       Branch{"Steady enough to attack.", "attack"},
                       Branch{fmt::format("Off balance: the attack is at {:+} for each point of failure.", each.value),
                              "attack-off-balance"},
                       Branch{"A stumble or other accident, of the GM's choosing."}}});
    const bool capped = rule == TrickRule::both;
    const int failed_by = planner.attempt().failed_by;
    const std::string failure = fmt::format("failed by {}", failed_by);
    add_blows(planner,
              {{.capped = capped},
               {"attack-off-balance", "Attack, having " + failure, each * failed_by, "The stance " + failure, capped}});
}

void plan_charge(Planner& planner) {
    const Situation& situation = planner.situation();
    const AttackStats* weapon = planner.weapon();
    if (weapon == nullptr)
        return planner.block(fmt::format("A charge needs a thrusting weapon of reach {} or more.",
                                         planner.constant("charge-reach").value));
    if (situation.speed == 0)
        return planner.block("The chariot must be moving.");
    const auto driver = charge_driver(planner);
    if (!driver)
        return planner.block("A charge needs a driver.");
    Driving driving = situation.driving;
    driving.reins_at_belt = driving.reins_at_belt || *driver == planner.actor().index();
    const auto steering = planner.steering(*driver, driving);
    if (!steering)
        return;
    planner.add_for(*driver, "line-up", "Line up",
                    plain_check(*steering, {"The foe comes within reach.", "strike"},
                                {"The chariot passes out of reach, and there is no blow."}));

    Target target = weapon_target(planner, *weapon, true, false);
    const Sourced<int> free = planner.constant("charge-free-speed");
    if (const Sourced<int> steps = planner.steps(situation.closing() - free.value, "charge-step"); steps.value > 0)
        target.add(steps * -1, "Closing at {}", situation.closing());
    planner.add_gm_modifier(target.rests_on(free.basis));
    planner.add("strike", "Strike", attack_check(std::move(target)));
    add_charge_damage(planner, *weapon);
}

} // namespace chariot::actions
