#include "fight/attacks.hpp"

#include "fight/driving.hpp"
#include "fight/players_view.hpp"

namespace chariot::fight {
namespace {

Spot velocity_of(const Scene& scene, int car) {
    return car == nobody ? Spot() : ahead(scene.car(car).pose.heading) * scene.car(car).speed;
}

Action action_for(const Scene& scene, int who, const Order& order, const AttackStats& weapon) {
    const Station& station = scene.station(who);
    const int speed = scene.speed_of(who);
    if (order.maneuver == Maneuver::run_pole)
        return Action::run_pole;
    if (order.maneuver == Maneuver::leap)
        return speed > 0 ? Action::jump_off : Action::jump_into_combat;
    if (speed == 0 || !station.is_in_cab())
        return Action::attack;
    const Car& car = scene.car(station.car);
    if (weapon.charges && scene.is_steered(station.car) && scene.combatant(car.driver).charioteer)
        return Action::charge;
    const bool backwards =
        scene.fight.mapped && weapon.missile && arc_of(car.pose, scene.pose_of(order.target).at) == Arc::rear;
    return backwards || std::abs(car.turned) > 1 ? Action::trick : Action::attack;
}

void face(Fighter& one, Spot foe) {
    if (one.station.is_on_foot() && foe != one.pose.at)
        one.pose.heading = heading_to(one.pose.at, foe);
}

// A flyer rises or swoops to its foe.
void level_with(Referee& referee, int who, const Target& target) {
    if (referee.combatant(who).air_move > 0)
        referee.change(who).pose.height = referee.pose_of(target).height;
}

// Someone on foot closes as far as the blow needs and their Move allows, or steps back to bring a long weapon to bear.
// Returns the option that this leaves them with.
AttackOption close_in(Referee& referee, int who, const Order& order, const AttackStats& weapon) {
    Fighter& one = referee.change(who);
    const Spot foe = referee.pose_of(order.target).at;
    const AttackOption option = choices_for(referee, order, weapon).option;
    if (weapon.missile && option == AttackOption::on_the_move && referee.fight.mapped)
        one.pose.at = kept(order.to);
    if (!weapon.missile)
        level_with(referee, who, order.target);
    const double wanted = weapon.missile || order.range ? 0 : yards_short(referee, who, order.target, weapon);
    const int move = referee.move_of(who);
    face(one, foe);
    if (const double back = weapon.missile || order.range ? 0 : yards_too_close(referee, who, order.target, weapon);
        back > 0)
        one.pose.at = kept(one.pose.at - (ahead(one.pose.heading) * std::min<double>(1, move)));
    else
        one.pose.at = kept(towards(one.pose.at, foe, std::min<double>(wanted, move)));
    const bool stepped = wanted <= 1 || !referee.fight.mapped || (is_all_out(option) && wanted <= (move + 1) / 2.0);
    return stepped ? option : AttackOption::on_the_move;
}

// With the map off, a range that the GM gives is remembered by sliding the foe to it.
void take_range(Referee& referee, int who, const Order& order) {
    const Spot own = referee.pose_of(who).at;
    const Spot foe = referee.pose_of(order.target).at;
    const int car = referee.car_of(order.target);
    if (!order.range || referee.fight.mapped || own == foe || (car != nobody && car == referee.station(who).car))
        return;
    Spot& at = car == nobody ? referee.change(order.target.piece).pose.at : referee.change_car(car).pose.at;
    at = kept(at + ((foe - own) * ((*order.range / distance(own, foe)) - 1)));
    if (car != nobody)
        referee.change_car(car).from = at;
}

// Aim and Evaluate are used up, and they go on watching that foe.
void turn_on(Referee& referee, int who, const Target& target) {
    Fighter& one = referee.change(who);
    one.aim_seconds = one.evaluate_bonus = 0;
    one.watching = target;
    referee.now.last_attack = referee.fight.second;
}

void use_weapon(Referee& referee, int who, int place) {
    const WeaponUse& use = *referee.combatant(who).use(place);
    const AttackStats& weapon = referee.combatant(who).weapon(use);
    Fighter& one = referee.change(who);
    if (use.kind == WeaponUse::Kind::spell)
        one.casting = {};
    if (use.kind != WeaponUse::Kind::held)
        return;
    std::tie(one.in_hand, one.unready, one.dropped) = std::tuple(place, use.reload, false);
    one.cannot_parry = one.cannot_parry || weapon.unbalanced;
    if (weapon.missile)
        ++one.spent[use.store];
}

// A Rapid Strike makes two of one attack, and leaves any others as they are.
void push_attacks(Referee& referee, const Strike& strike) {
    const int who = strike.facts.who;
    const bool can_repeat =
        strike.is_melee() && (strike.facts.action == Action::attack || strike.facts.action == Action::trick);
    const int whole = !can_repeat ? 1
                                  : 1 + std::min(referee.traits(who).extra_attacks, 10) +
                                        (strike.choices.option == AttackOption::twice ? 1 : 0);
    const int rapid = strike.choices.rapid && can_repeat ? 2 : 0;
    for (int number = whole + (rapid / 2); number > 0; --number) {
        AttackRoll roll{strike, "", number > 1};
        roll.strike.choices.rapid = number <= rapid;
        referee.push(std::move(roll));
    }
    if (strike.choices.option == AttackOption::feint && strike.target.is_fighter())
        referee.push(FeintRoll{strike});
}

void make_attack(Referee& referee, int who, const Order& order) {
    const AttackStats* const weapon = referee.combatant(who).weapon(order.weapon);
    if (weapon == nullptr)
        return;
    // A blow gives away whoever strikes it. A shot need not.
    if (!weapon->missile)
        give_away(referee, torso_of(who));
    take_range(referee, who, order);
    Order made = order;
    if (referee.station(who).is_on_foot())
        made.choices.option = close_in(referee, who, order, *weapon);
    const Strike strike = strike_for(referee, who, made);
    if (is_all_out(strike.choices.option))
        referee.change(who).stance = Stance::all_out_attack;
    else if (strike.choices.option == AttackOption::on_the_move)
        referee.change(who).stance = Stance::moved_and_attacked;
    turn_on(referee, who, order.target);
    use_weapon(referee, who, order.weapon);
    push_attacks(referee, strike);
}

} // namespace

double yards_reached(const Scene& scene, int who, const AttackStats& weapon) {
    // A jet reaches a yard for each die.
    const int jet =
        weapon.per_energy > 0 && weapon.max_reach > 0 ? scene.fighter(who).casting.energy / weapon.per_energy : 0;
    // Reach goes by whole hexes, and lining up for a charge is worth one more.
    return std::max({weapon.max_reach, jet, 1}) + 0.5 + (weapon.charges && scene.speed_of(who) > 0 ? 1 : 0);
}

double yards_short(const Scene& scene, int who, const Target& target, const AttackStats& weapon) {
    return std::max(scene.gap_between(who, target) - yards_reached(scene, who, weapon), 0.0);
}

double yards_too_close(const Scene& scene, int who, const Target& target, const AttackStats& weapon) {
    // Whoever passes is at the right distance on the way.
    const int other = scene.car_of(target);
    if (weapon.min_reach <= 1 || scene.speed_of(who) > 0 || (other != nobody && scene.car(other).speed > 0))
        return 0;
    return std::max(weapon.min_reach - 0.5 - distance(scene.pose_of(who).at, scene.pose_of(target).at), 0.0);
}

AttackChoices choices_for(const Scene& scene, const Order& order, const AttackStats& weapon) {
    AttackChoices choices = order.choices;
    if (weapon.missile)
        return {choices.option == AttackOption::determined || choices.option == AttackOption::on_the_move
                    ? choices.option
                    : AttackOption::plain};
    choices.deceptive = scene.has_rule("deceptive-attack") ? choices.deceptive : 0;
    choices.rapid = choices.rapid && scene.has_rule("rapid-strike");
    choices.telegraphic = choices.telegraphic && choices.deceptive == 0 && scene.has_rule("telegraphic-attack");
    return choices;
}

Strike strike_for(const Scene& scene, int who, const Order& order) {
    const Fighter& one = scene.fighter(who);
    const WeaponUse& use = *scene.combatant(who).use(order.weapon);
    const AttackStats& weapon = scene.combatant(who).weapon(use);
    const Pose own = scene.pose_of(who);
    Pose foe = scene.pose_of(order.target);
    const int other = scene.car_of(order.target);
    Strike strike{.facts = {who, one.station.is_in_cab() ? one.station.car : nobody,
                            action_for(scene, who, order, weapon), scene.speed_of(who)},
                  .target = order.target,
                  .delivery = !weapon.missile                                    ? Delivery::blow
                              : use.kind == WeaponUse::Kind::held && !use.shoots ? Delivery::thrown
                                                                                 : Delivery::shot,
                  .weapon = order.weapon,
                  .choices = choices_for(scene, order, weapon),
                  .energy =
                      use.kind == WeaponUse::Kind::spell && scene.supply_left(who, use) > 0 ? one.casting.energy : 0};
    ActionFacts& facts = strike.facts;
    facts.range = order.range ? *order.range : whole_yards(distance(own, foe));
    facts.oncoming = order.oncoming.value_or(-whole_yards(dot(velocity_of(scene, other), ahead(own.heading))));
    facts.crossing = order.oncoming
                         ? std::abs(facts.speed + facts.oncoming)
                         : whole_yards(distance(velocity_of(scene, one.station.car), velocity_of(scene, other)));
    // Flight is as smooth as a road.
    facts.ground = facts.speed == 0                             ? Ground::clear
                   : scene.outfit(one.station.car).air_move > 0 ? Ground::road
                                                                : scene.ground_at(own.at);
    if (scene.same_piece(one.watching, order.target)) {
        strike.aim_seconds =
            weapon.missile && scene.holds(who, use) && strike.choices.option != AttackOption::on_the_move
                ? one.aim_seconds
                : 0;
        strike.evaluate_bonus = one.watching.whole() == order.target.whole() ? one.evaluate_bonus : 0;
    }
    // A blow in passing is struck as the two come together, and not from where they end.
    const bool foe_moves = other != nobody && scene.car(other).speed > 0;
    const bool passing = !weapon.missile && other != one.station.car && (facts.speed > 0 || foe_moves);
    if (passing && foe_moves)
        foe.at = scene.car(other).from;
    strike.arc = order.arc.value_or(arc_of(foe, passing && facts.speed > 0 ? scene.car(one.station.car).from : own.at));
    if (passing && scene.fight.mapped) {
        const Approach nearest = scene.approach(who, order.target);
        std::tie(strike.in_passing, strike.from, strike.at) = std::tuple(true, kept(nearest.own), kept(nearest.other));
    }
    return strike;
}

void give_away(Referee& referee, const Target& piece) {
    if (referee.headcount().hidden > 0)
        set_hidden(referee.now, referee, piece, false);
}

void attack(Referee& referee, int who, const Order& order) {
    const Spot before = referee.pose_of(who).at;

    make_attack(referee, who, order);
    if (referee.pose_of(who).at != before)
        end_waits_for(referee, torso_of(who));
}

void feint(Referee& referee, int who, const Order& order) {
    const AttackStats* const weapon = referee.combatant(who).weapon(order.weapon);
    if (weapon == nullptr || !order.target.is_fighter())
        return;
    give_away(referee, torso_of(who));
    Order plain = order;
    plain.choices = {};
    plain.target = order.target.whole();
    if (referee.station(who).is_on_foot())
        std::ignore = close_in(referee, who, plain, *weapon);
    referee.push(FeintRoll{strike_for(referee, who, plain)});
    turn_on(referee, who, order.target);
}

void slam(Referee& referee, int who, const Order& order) {
    if (!order.target.is_fighter())
        return;
    give_away(referee, torso_of(who));
    Fighter& one = referee.change(who);
    const Pose foe = referee.pose_of(order.target);
    const double run = std::clamp<double>(order.range ? *order.range : distance(one.pose.at, foe.at), 1,
                                          std::max(referee.move_of(who), 1));
    const int speed = whole_yards(run);
    face(one, foe.at);
    const Strike strike{.facts = {.who = who, .speed = speed},
                        .target = order.target.whole(),
                        .delivery = Delivery::slam,
                        .arc = order.arc.value_or(arc_of(foe, one.pose.at)),
                        .name = "Slam",
                        .dice = collision_dice(referee, referee.stats(who).hp.value, speed),
                        .rammer = who,
                        .recoil = collision_dice(referee, referee.stats(order.target.piece).hp.value, speed)};
    one.pose.at = kept(towards(one.pose.at, foe.at, std::clamp(distance(one.pose.at, foe.at) - 1, 0.0, run)));
    one.stance = speed > 2 ? Stance::moved_and_attacked : one.stance;
    turn_on(referee, who, order.target);
    referee.push(SkillRoll{strike, referee.combatant(who).slam});
    end_waits_for(referee, torso_of(who));
}

void study(Referee& referee, int who, const Order& order) {
    take_range(referee, who, order);
    Fighter& one = referee.change(who);
    const bool aims = order.maneuver == Maneuver::aim;
    const bool again =
        aims ? referee.same_piece(one.watching, order.target) : one.watching.whole() == order.target.whole();
    if (aims)
        one.aim_seconds = again ? std::min(one.aim_seconds + 1, 100) : 1;
    else
        one.evaluate_bonus = std::min(again ? one.evaluate_bonus + 1 : 1, referee.number("evaluate-most").value);
    one.watching = order.target;
    if (const WeaponUse* const use = referee.combatant(who).use(order.weapon);
        aims && use != nullptr && use->kind == WeaponUse::Kind::held)
        one.in_hand = order.weapon;
    face(one, referee.pose_of(order.target).at);
    if (referee.is_telling())
        referee.say_of(who, aims ? "aims at " + referee.name_of(order.target)
                                 : fmt::format("evaluates {}, for {:+}", referee.name_of(order.target.whole()),
                                               one.evaluate_bonus));
}

void strike_braced(Referee& referee, int who, const Target& target, int speed) {
    const int place = referee.fighter(who).in_hand;
    const WeaponUse* const use = referee.combatant(who).use(place);
    if (use != nullptr && !referee.combatant(who).weapon(*use).missile && referee.has_ready(who, *use))
        referee.push(AttackRoll{{.facts = {who},
                                 .target = target,
                                 .weapon = place,
                                 .braced_against = referee.combatant(who).weapon(*use).charges ? speed : 0}});
}

void end_wait(Referee& referee, int who, const Target& target) {
    Fighter& one = referee.change(who);
    const Wait wait = std::exchange(one.wait, {});
    one.stance = Stance::ready;
    referee.say_of(who, "has been waiting for this, and attacks");
    if (target.piece != nobody)
        make_attack(referee, who, {Maneuver::attack, target, wait.weapon});
}

void end_waits_for(Referee& referee, const Target& mover) {
    if (referee.headcount().waiting == 0)
        return;
    for (const int who : referee.fighters()) {
        const Fighter& one = referee.fighter(who);
        if (one.stance != Stance::waiting || !one.wait.trigger.empty() || one.side == referee.side_of(mover) ||
            one.stunned || !referee.is_up(who))
            continue;
        const AttackStats* const weapon = referee.combatant(who).weapon(one.wait.weapon);
        if (weapon == nullptr)
            continue;
        const bool reaches = weapon->missile ? referee.gap_between(who, mover) <= referee.yards("passing-range")
                                             : yards_short(referee, who, mover, *weapon) == 0;
        if (reaches)
            end_wait(referee, who,
                     referee.same_piece(one.wait.target, mover)           ? one.wait.target
                     : mover.is_fighter() && one.wait.target.is_fighter() ? Target{one.wait.target.part, mover.piece}
                                                                          : mover);
    }
}

} // namespace chariot::fight
