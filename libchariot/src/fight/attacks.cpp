#include "fight/attacks.hpp"

#include "model/limits.hpp"

namespace chariot::fight {
namespace {

Spot velocity_of(const Scene& scene, int car) {
    return car == nobody ? Spot() : ahead(scene.car(car).pose.heading) * scene.car(car).speed;
}

Action action_for(const Scene& scene, int who, const Order& order, const AttackStats& weapon) {
    const int speed = scene.speed_of(who);
    if (order.deed == Deed::run_pole)
        return Action::run_pole;
    if (order.deed == Deed::leap)
        return speed > 0 ? Action::jump_off : Action::jump_into_combat;
    if (speed == 0)
        return Action::attack;
    const Car& car = scene.car(scene.fighter(who).car);
    if (weapon.charges && scene.is_steered(scene.fighter(who).car))
        return Action::charge;
    const bool backwards =
        scene.fight.mapped && weapon.missile && arc_of(car.pose, scene.pose_of(order.mark).at) == Arc::rear;
    return backwards || std::abs(car.turned) > 1 ? Action::trick : Action::attack;
}

// Someone on foot closes as far as the blow needs, and their Move allows.
Manner close_in(Referee& referee, int who, const Order& order, const AttackStats& weapon) {
    Fighter& one = referee.change(who);
    const Spot foe = referee.pose_of(order.mark).at;
    const double wanted = weapon.missile || order.range ? 0 : yards_short(referee, who, order.mark, weapon);
    const int move = referee.move_of(who);
    if (foe != one.pose.at)
        one.pose = {kept(towards(one.pose.at, foe, std::min<double>(wanted, move))), heading_to(one.pose.at, foe)};
    const bool stepped =
        wanted <= 1 || !referee.fight.mapped || (order.manner != Manner::plain && wanted <= (move + 1) / 2.0);
    return stepped ? order.manner : Manner::at_a_run;
}

// With the map off, a range that the GM gives is remembered by sliding the foe to it.
void take_range(Referee& referee, int who, const Order& order) {
    const Spot own = referee.pose_of(who).at;
    const Spot foe = referee.pose_of(order.mark).at;
    const int car = referee.car_of(order.mark);
    if (!order.range || referee.fight.mapped || own == foe || (car != nobody && car == referee.fighter(who).car))
        return;
    Spot& at = car == nobody ? referee.change(order.mark.piece).pose.at : referee.change_car(car).pose.at;
    at = kept(at + ((foe - own) * ((*order.range / distance(own, foe)) - 1)));
    if (car != nobody)
        referee.change_car(car).from = at;
}

void add_target_terms(const Scene& scene, const Due& attack, bool missile, const auto& add) {
    const Mark& mark = attack.mark;
    const int car = scene.car_of(mark);
    switch (mark.aim) {
    case Aim::torso:
        break;
    case Aim::head:
        add("At the head", scene.number("aim-head"));
        break;
    case Aim::arm:
    case Aim::leg:
        add("At a limb", scene.number("aim-limb"));
        break;
    case Aim::animal:
        return add("The animal’s size", scene.number("animal-size"));
    case Aim::wheel:
        add("At a wheel", scene.number("aim-wheel"));
        [[fallthrough]];
    case Aim::body:
        return add("The body’s size", scene.rig(car).vehicle().size);
    case Aim::reins:
        return add("At the reins", scene.number("aim-reins"));
    }
    const Fighter& foe = scene.fighter(mark.piece);
    if (car != nobody && car != scene.fighter(attack.who).car && attack.arc != Arc::rear)
        if (const PanelStats& panel =
                attack.arc == Arc::front ? scene.rig(car).vehicle().front : scene.rig(car).vehicle().sides;
            !panel.material.empty())
            add(attack.arc == Arc::front ? "Cover from the front" : "Cover from the side", panel.cover);
    if (foe.stance == Stance::hunkered || (foe.prone && (missile || car != nobody)))
        add(foe.prone ? "The foe is lying down" : "The foe is hunkered down", scene.number("hunkered-cover"));
}

} // namespace

double yards_short(const Scene& scene, int who, const Mark& mark, const AttackStats& weapon) {
    // Reach goes by whole hexes, and lining up for a charge is worth one more.
    const double reach = std::max(weapon.max_reach, 1) + 0.5 + (weapon.charges && scene.speed_of(who) > 0 ? 1 : 0);
    return std::max(scene.gap_between(who, mark) - reach, 0.0);
}

Due attack_due(const Scene& scene, int who, const Order& order) {
    const Fighter& one = scene.fighter(who);
    const Arm& arm = *scene.persona(who).arm(order.weapon);
    const AttackStats& weapon = scene.persona(who).weapon(arm);
    const Pose own = scene.pose_of(who);
    Pose foe = scene.pose_of(order.mark);
    const int other = scene.car_of(order.mark);
    Due due{.who = who,
            .car = one.car,
            .mark = order.mark,
            .action = action_for(scene, who, order, weapon),
            .weapon = order.weapon,
            .manner = order.manner,
            .speed = scene.speed_of(who)};
    due.range = order.range ? *order.range : whole_yards(distance(own.at, foe.at));
    due.oncoming = order.oncoming.value_or(-whole_yards(dot(velocity_of(scene, other), ahead(own.heading))));
    due.crossing = order.oncoming ? std::abs(due.speed + due.oncoming)
                                  : whole_yards(distance(velocity_of(scene, one.car), velocity_of(scene, other)));
    due.aim_seconds = scene.holds(who, arm) && scene.same_piece(one.aimed_at, order.mark) ? one.aim_seconds : 0;
    due.rough = due.speed > 0 && scene.going_at(own.at) == Going::rough;
    // A blow in passing is struck as the two come together, and not from where they end.
    const bool passing = !weapon.missile;
    if (passing && other != nobody && scene.car(other).speed > 0)
        foe.at = scene.car(other).from;
    due.arc = order.arc.value_or(arc_of(foe, passing && due.speed > 0 ? scene.car(one.car).from : own.at));
    due.can_parry = !weapon.missile;
    due.can_block = true;
    return due;
}

std::vector<actions::Circumstance> circumstances_of(const Scene& scene, const Due& attack) {
    std::vector<actions::Circumstance> all;
    const Fighter& one = scene.fighter(attack.who);
    const Arm* const arm = scene.persona(attack.who).arm(attack.weapon);
    if (arm == nullptr || attack.mark.piece == nobody)
        return all;
    const AttackStats& weapon = scene.persona(attack.who).weapon(*arm);
    const auto add = [&](std::string_view name, const Sourced<int>& modifier) {
        if (modifier.value != 0)
            all.push_back({name, modifier.value, modifier.basis});
    };
    add_target_terms(scene, attack, weapon.missile.has_value(), add);
    const Sourced<int> awkward = scene.number("awkward-attack");
    const Sourced<int> longer = scene.number("aim-longer");
    add("Shock", {-one.shock, scene.number("shock-most").basis});
    add("Aiming longer", {std::clamp(attack.aim_seconds - 1, 0, longer.value), longer.basis});
    add("Lying down", awkward * (one.prone && !weapon.missile ? 1 : 0));
    add("A crippled arm", awkward * (one.crippled_arm ? 1 : 0));
    add("The skid", {one.car == nobody ? 0 : -scene.car(one.car).jolt, scene.cast.rules.terms().book});
    if (attack.manner == Manner::all_out_to_hit)
        add("All-out attack", scene.number(weapon.missile ? ConstantId("all-out-shot") : ConstantId("all-out-blow")));
    if (attack.manner == Manner::at_a_run)
        add("At a run", {std::min(awkward.value, scene.number("running-attack-most").value -
                                                     weapon.level.value_or(Figure<int>()).value),
                         awkward.basis});
    return all;
}

void attack(Referee& referee, int who, const Order& order) {
    const Arm* const arm = referee.persona(who).arm(order.weapon);
    if (arm == nullptr)
        return;
    const AttackStats& weapon = referee.persona(who).weapon(*arm);
    Fighter& one = referee.change(who);
    take_range(referee, who, order);
    const Manner manner = one.car == nobody ? close_in(referee, who, order, weapon) : order.manner;
    Due due = attack_due(referee, who, order);
    due.manner = manner;
    if (order.manner == Manner::all_out_to_hit || order.manner == Manner::all_out_for_damage)
        one.stance = Stance::all_out_attack;
    one.in_hand = order.weapon;
    one.aim_seconds = 0;
    one.unready = arm->reload;
    one.parried = one.parried || weapon.unbalanced;
    if (weapon.missile)
        ++one.spent[arm->store];
    referee.push(std::move(due));
}

void take_aim(Referee& referee, int who, const Order& order) {
    take_range(referee, who, order);
    Fighter& one = referee.change(who);
    one.aim_seconds = referee.same_piece(one.aimed_at, order.mark) ? std::min(one.aim_seconds + 1, 100) : 1;
    one.aimed_at = order.mark;
    if (referee.persona(who).arm(order.weapon) != nullptr)
        one.in_hand = order.weapon;
    if (one.car == nobody)
        one.pose.heading = heading_to(one.pose.at, referee.pose_of(order.mark).at);
    if (referee.is_telling())
        referee.say(one.side, "{} aims at {}.", one.name, referee.name_of(order.mark));
}

void strike_braced(Referee& referee, int who, const Mark& mark, int speed) {
    const Fighter& one = referee.fighter(who);
    const Arm* const arm = referee.persona(who).arm(one.in_hand);
    if (arm == nullptr || referee.persona(who).weapon(*arm).missile || referee.supply_left(who, *arm) == 0)
        return;
    const bool pike = referee.persona(who).weapon(*arm).charges;
    referee.push({.who = who,
                  .mark = mark,
                  .weapon = one.in_hand,
                  .dice = {pike ? speed / referee.number("charge-damage-step").value : 0}});
}

} // namespace chariot::fight
