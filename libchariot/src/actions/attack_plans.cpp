#include "actions/planner.hpp"
#include "actions/range_table.hpp"
#include "model/access.hpp"
#include "stats/condition.hpp"

namespace chariot::actions {
namespace {

// The skill is capped before any modifier of the moment, or range would hide the cap.
Target weapon_target(const Planner& planner, const AttackStats& weapon, bool capped, bool on_foot) {
    Target target(Detail::working);
    target.add(weapon.level.value_or(Figure<int>()), "Skill with {}", attack_name(weapon));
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

constexpr Results attack_results{Effect::critical_hit, Effect::hit, Effect::miss, Effect::critical_miss};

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

void add_charge_damage(Planner& planner, const AttackStats& weapon) {
    const int closing = planner.situation().closing();
    const Sourced<int> extra = planner.steps(closing, "charge-damage-step");
    Tally<int> why(Detail::working, {{0, weapon.damage.basis}, Unit::plain, weapon.damage.working});
    why.remark(extra.basis, "Closing at {} adds {}d", closing, extra.value);
    Harm harm = weapon_harm(planner, weapon);
    harm.dice = explained({weapon.damage.value.count + extra.value, weapon.damage.value.adds}, why);
    harm.threshold = planner.constant("charge-stuck").value;
    harm.then = planner.branch(Effect::lodged);
    planner.add("damage", "Damage", std::move(harm));
    planner.add("pull-clear", "Pull clear",
                planner.forced(planner.best_of({{"chariot-warrior"}, {"st"}}), results::pull_clear));
    planner.add("let-go", "Let go", planner.forced(planner.best_of({{"dx"}}), results::let_go));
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
        planner.add(blow.id, blow.name, planner.check(std::move(target), attack_results));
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
    planner.add("trick", "Find a stance", planner.check(target, results::trick));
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
        return planner.block(fmt::format("A charge needs a spear or polearm of reach {} or more.",
                                         planner.constant("charge-reach").value));
    if (situation.speed == 0)
        return planner.block("The chariot must be moving.");
    const auto driver = driver_of(planner.subject(), planner.actor().index());
    if (!driver)
        return planner.block("A charge needs a driver.");
    Driving driving = situation.driving;
    driving.reins_at_belt = driving.reins_at_belt || *driver == planner.actor().index();
    const auto steering = planner.steering(*driver, driving);
    if (!steering)
        return;
    planner.add_for(*driver, "line-up", "Line up",
                    planner.check(*steering, either(Effect::lined_up, Effect::passes_wide)));

    Target target = weapon_target(planner, *weapon, true, false);
    const Sourced<int> free = planner.constant("charge-free-speed");
    if (const Sourced<int> steps = planner.steps(situation.closing() - free.value, "charge-step"); steps.value > 0)
        target.add(steps * -1, "Closing at {}", situation.closing());
    planner.add_gm_modifier(target.rests_on(free.basis));
    planner.add("strike", "Strike", planner.check(std::move(target), attack_results));
    add_charge_damage(planner, *weapon);
}

} // namespace chariot::actions
