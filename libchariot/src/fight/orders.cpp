#include "fight/orders.hpp"

#include "fight/attacks.hpp"
#include "fight/driving.hpp"
#include "fight/turns.hpp"
#include "fight/wounds.hpp"

namespace chariot::fight {
namespace {

void walk(Referee& referee, int who, Spot to) {
    Fighter& one = referee.change(who);
    const int yards = whole_yards(distance(one.pose.at, to));
    if (to != one.pose.at)
        one.pose = {kept(to), heading_to(one.pose.at, to)};
    if (!referee.is_telling())
        return;
    if (one.rank == nobody)
        return referee.say(one.side, "{} moves {}.", one.name, counted(yards, "yard", "yards"));
    // One line does for a rank.
    const LogLine line{referee.fight.second, one.side,
                       fmt::format("The rank of {} moves.",
                                   std::ranges::find(referee.fight.fighters, one.rank, &Fighter::rank)->name)};
    if (referee.fight.log.empty() || *referee.fight.log.back() != line)
        referee.say(one.side, "{}", line.text);
}

void ready_weapon(Referee& referee, int who, int weapon) {
    const Persona& persona = referee.persona(who);
    const Arm* const arm = persona.arm(weapon);
    if (arm == nullptr)
        return;
    Fighter& one = referee.change(who);
    if (!referee.holds(who, *arm))
        one.unready = std::max(arm->reload, 1);
    one.in_hand = weapon;
    const bool draws = persona.fast_draw && arm->store.empty() && one.unready == arm->reload && one.unready > 1;
    one.unready = std::max(one.unready - 1, 0);
    referee.say(one.side, "{} {} the {}.", one.name, one.unready > 0 ? "is readying" : "readies",
                in_mid_sentence(persona.weapon(*arm).weapon));
    if (draws)
        referee.push({.ask = Ask::fast_draw, .who = who});
}

void take_stance(Referee& referee, int who, const Order& order, Stance stance, std::string_view deed) {
    Fighter& one = referee.change(who);
    one.stance = stance;
    if (const int foe = referee.nearest_foe(one.side, one.pose.at);
        one.car == nobody && (foe != nobody || order.mark.piece != nobody))
        one.pose.heading = heading_to(one.pose.at, order.mark.piece != nobody ? referee.pose_of(order.mark).at
                                                                              : referee.pose_of(foe).at);
    referee.say_of(who, deed);
}

void get_on_or_off(Referee& referee, int who, int car, bool on) {
    if (car == nobody)
        return;
    if (const int speed = referee.car(car).speed; speed > 0)
        return referee.push(
            {.who = who, .car = car, .action = on ? Action::jump_on : Action::jump_off, .speed = speed});
    if (on)
        take_aboard(referee, who, car);
    else
        set_down(referee, who, false);
    referee.say(referee.fighter(who).side, "{} steps {} {}.", referee.fighter(who).name, on ? "aboard" : "down from",
                referee.car(car).name);
}

void handle_reins(Referee& referee, int who, bool at_belt) {
    const int which = referee.fighter(who).car;
    Car& car = referee.change_car(which);
    if (car.reins == Reins::broken)
        return referee.push({.who = who, .car = which, .action = Action::catch_reins});
    car.driver = who;
    if (at_belt || car.reins == Reins::at_belt)
        car.reins = at_belt ? Reins::at_belt : Reins::held;
    if (car.mood != Mood::bucking)
        car.mood = Mood::calm;
    referee.change(who).tied = at_belt;
    referee.say_of(who, at_belt ? "ties the reins to a belt" : "takes the reins");
}

void run_down(Referee& referee, int who, const Order& order) {
    const int own = referee.fighter(who).car;
    const int other = referee.car_of(order.mark);
    Car& car = referee.change_car(own);
    const Contact::Kind kind = other != nobody            ? Contact::Kind::car
                               : referee.rig(own).scythes ? Contact::Kind::scythed
                                                          : Contact::Kind::trampled;
    const Pose victim = referee.pose_of(order.mark);
    const int round = order.arc == Arc::rear ? headings / 2 : order.arc == Arc::side ? headings / 3 : 0;
    car.moved = true;
    if (other != own)
        run_into(referee, own,
                 {kind, other != nobody ? other : order.mark.piece,
                  std::max(car.speed + (other != nobody ? order.oncoming.value_or(0) : 0), 0),
                  victim.at + (ahead(victim.heading + round) * 100)});
}

void do_other(Referee& referee, int who, const Order& order) {
    const std::string name = order.name.empty() ? "Other action" : order.name;
    const bool harms = order.mark.piece != nobody && order.dice != Dice();
    if (harms) {
        referee.push({.ask = Ask::damage,
                      .who = who,
                      .mark = order.mark,
                      .label = name,
                      .dice = order.dice,
                      .type = order.type});
        referee.push({.ask = Ask::defence,
                      .who = who,
                      .mark = order.mark,
                      .label = name,
                      .arc = order.arc.value_or(arc_of(referee.pose_of(order.mark), referee.pose_of(who).at)),
                      .amount = 1,
                      .can_parry = true,
                      .can_block = true});
    }
    if (order.target)
        referee.push({.ask = Ask::skill, .who = who, .label = name, .amount = *order.target, .choice = harms ? 2 : 0});
    else
        referee.say(referee.fighter(who).side, "{}: {}.", referee.fighter(who).name, name);
    if (order.fatigue != 0)
        tire(referee, who, order.fatigue);
}

void carry_out(Referee& referee, int who, const Order& order) {
    const std::vector<Deed> open = deeds_open_to(referee, who);
    Fighter& one = referee.change(who);
    const int car = one.car;
    one.acted = true;
    if (order.deed != Deed::aim && order.deed != Deed::attack)
        one.aim_seconds = 0;
    if (std::ranges::count(open, order.deed) == 0 || (needs_mark(order.deed) && order.mark.piece == nobody))
        return;
    switch (order.deed) {
    case Deed::wait:
        return;
    case Deed::drive:
        // With the reins at the belt, both hands are free for something else.
        one.acted = referee.car(car).reins != Reins::at_belt;
        return drive(referee, car, order.course);
    case Deed::move:
        return walk(referee, who, order.to);
    case Deed::attack:
    case Deed::leap:
    case Deed::run_pole:
        return attack(referee, who, order);
    case Deed::aim:
        return take_aim(referee, who, order);
    case Deed::ready:
        return ready_weapon(referee, who, order.weapon);
    case Deed::defend:
        return take_stance(referee, who, order, Stance::all_out_defence, "defends all-out");
    case Deed::brace:
        return take_stance(referee, who, order, Stance::braced, "braces for a charge");
    case Deed::hunker:
        return take_stance(referee, who, order, Stance::hunkered, "hunkers down");
    case Deed::cover:
        one.covering = order.mark.is_person() ? order.mark.piece : nobody;
        return referee.say(one.side, "{} covers {} with a shield.", one.name, referee.name_of(order.mark));
    case Deed::stand:
        one.prone = false;
        return referee.say_of(who, "stands up");
    case Deed::get_on:
        return get_on_or_off(referee, who, referee.car_of(order.mark), true);
    case Deed::get_off:
        return get_on_or_off(referee, who, car, false);
    case Deed::take_reins:
    case Deed::belt_reins:
        return handle_reins(referee, who, order.deed == Deed::belt_reins);
    case Deed::calm:
        if (const int team = referee.car_of(order.mark); team != nobody)
            referee.push({.who = who, .car = team, .action = Action::calm_horse, .label = "calm-again"});
        return;
    case Deed::run_down:
        return run_down(referee, who, order);
    case Deed::other:
        return do_other(referee, who, order);
    }
}

// Each keeps their place in the line, and strikes at the same foe if they can reach, or else at the nearest.
Order order_for(const Scene& scene, int who, int leader, Order order) {
    order.to = order.to + (scene.fighter(who).pose.at - scene.fighter(leader).pose.at);
    const Arm* const arm = scene.persona(who).arm(order.weapon);
    if (order.deed != Deed::attack || arm == nullptr || order.mark.piece == nobody || order.range)
        return order;
    const AttackStats& weapon = scene.persona(who).weapon(*arm);
    if (scene.supply_left(who, *arm) == 0 || !scene.holds(who, *arm) || scene.fighter(who).unready > 0)
        return usual_order(scene, who);
    if (weapon.missile || yards_short(scene, who, order.mark, weapon) <= 1)
        return order;
    if (const int foe = scene.nearest_foe(scene.fighter(who).side, scene.fighter(who).pose.at); foe != nobody)
        order.mark = {Aim::torso, foe};
    return yards_short(scene, who, order.mark, weapon) <= scene.move_of(who) ? order : Order();
}

} // namespace

std::vector<int> rank_with(const Scene& scene, int who) {
    std::vector<int> others;
    for (const int other : scene.fighters())
        if (const Fighter& one = scene.fighter(other);
            other != who && one.rank != nobody && one.rank == scene.fighter(who).rank && one.car == nobody &&
            !one.acted && scene.is_up(other) && !one.stunned && !one.prone && scene.hp_left(other) > 0)
            others.push_back(other);
    return others;
}

void give_order(Referee& referee, const Order& order) {
    const int leader = referee.fight.turn;
    if (leader == nobody)
        return;
    std::vector<std::pair<int, Order>> orders{{leader, order}};
    for (const int other : order.whole_rank ? rank_with(referee, leader) : std::vector<int>())
        orders.emplace_back(other, order_for(referee, other, leader, order));
    // Each one's rolls go beneath those of the one before.
    const auto beneath = std::ssize(referee.fight.agenda);
    for (const auto& [who, own] : orders) {
        std::vector<Due>& agenda = referee.now.agenda;
        const auto earlier = std::ssize(agenda);
        if (who != leader)
            start_afresh(referee.change(who));
        carry_out(referee, who, own);
        if (who != leader)
            std::rotate(agenda.begin() + beneath, agenda.begin() + earlier, agenda.end());
    }
}

} // namespace chariot::fight
