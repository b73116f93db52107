#include "fight/orders.hpp"

#include "fight/action_rolls.hpp"
#include "fight/attacks.hpp"
#include "fight/driving.hpp"
#include "fight/hits.hpp"
#include "fight/spells.hpp"
#include "fight/turns.hpp"
#include "fight/wounds.hpp"

namespace chariot::fight {
namespace {

void tell_walk(Referee& referee, const Fighter& one, int yards) {
    if (one.rank == nobody)
        return referee.say(one.side, "{} moves {}.", one.name, counted(yards, "yard", "yards"));
    // One line does for a rank.
    const std::string line =
        fmt::format("The rank of {} moves.", std::ranges::find(referee.fight.fighters, one.rank, &Fighter::rank)->name);
    if (referee.fight.log.empty() || referee.fight.log.back()->text != line ||
        referee.fight.log.back()->second != referee.fight.second)
        referee.say(one.side, "{}", line);
}

// Someone who goes no more than half their Move may end it facing the foe that they have their eye on.
void walk(Referee& referee, int who, const Order& order) {
    Fighter& one = referee.change(who);
    const double yards = distance(one.pose.at, order.to);
    const bool backs_off = order.target.piece != nobody && yards <= (referee.move_of(who) + 1) / 2.0;
    if (order.to != one.pose.at)
        one.pose = {kept(order.to),
                    backs_off ? heading_to(order.to, referee.pose_of(order.target).at)
                              : heading_to(one.pose.at, order.to),
                    one.pose.height};
    one.pose.height = height_after(order.height.value_or(one.pose.height), 0);
    if (referee.is_telling())
        tell_walk(referee, one, whole_yards(yards));
    end_waits_for(referee, torso_of(who));
}

void ready_weapon(Referee& referee, int who, int weapon) {
    const Combatant& combatant = referee.combatant(who);
    const WeaponUse* const use = combatant.use(weapon);
    if (use == nullptr)
        return;
    Fighter& one = referee.change(who);
    const bool whips_out = use->fast_draw && !referee.holds(who, *use);
    if (use->kind != WeaponUse::Kind::held || !referee.holds(who, *use))
        std::tie(one.unready, one.dropped) = std::pair(std::max(use->reload, 1), false);
    one.in_hand = weapon;
    const bool draws =
        combatant.fast_draw && use->shoots && !one.dropped && one.unready == use->reload && one.unready > 1;
    one.unready = std::max(one.unready - 1, 0);
    if (referee.is_telling())
        referee.say(one.side, "{} {} the {}.", one.name,
                    one.dropped       ? (one.unready > 0 ? "is picking up" : "picks up")
                    : one.unready > 0 ? "is readying"
                                      : "readies",
                    in_mid_sentence(combatant.weapon(*use).weapon));
    one.dropped = one.dropped && one.unready > 0;
    if (draws || whips_out)
        referee.push(FastDrawRoll{who});
}

void take_stance(Referee& referee, int who, const Order& order, Stance stance, std::string_view words) {
    Fighter& one = referee.change(who);
    one.stance = stance;
    if (const int foe = one.station.is_on_foot() ? referee.foe_to_face(one.side, one.pose.at) : nobody; foe != nobody)
        one.pose.heading =
            heading_to(one.pose.at, referee.pose_of(order.target.piece != nobody ? order.target : torso_of(foe)).at);
    if (stance == Stance::waiting)
        referee.confide(one.side, "{} {}.", one.name, words);
    else
        referee.say_of(who, words);
}

void defend_all_out(Referee& referee, int who, const Order& order) {
    const std::vector<Offer<Stance>> offers = all_out_defences(referee, who);
    const auto chosen = std::ranges::find(offers, order.defence, &Offer<Stance>::value);
    const Offer<Stance>& offer = chosen != offers.end() ? *chosen : offers.front();
    take_stance(referee, who, order, offer.value, fmt::format("takes All-Out Defense ({})", offer.name));
}

void begin_wait(Referee& referee, int who, const Order& order) {
    referee.change(who).wait = {order.weapon, order.target, storable(order.trigger)};
    take_stance(referee, who, order, Stance::waiting,
                order.trigger.empty() ? "waits for a foe to come within reach" : "waits: " + order.trigger);
}

void change_posture(Referee& referee, int who, Posture posture) {
    constexpr auto words = std::to_array<std::string_view>(
        {"stands up", "crouches", "kneels", "sits", "gets on hands and knees", "lies down"});
    referee.change(who).posture = posture;
    referee.say_of(who, words.at(static_cast<std::size_t>(posture)));
}

// Climbing up takes this turn and the next.
void mount_or_dismount(Referee& referee, int who, int car, bool on) {
    if (referee.car(car).speed > referee.number("harmless-speed").value)
        return referee.push(RidingRoll{who, car, on ? RidingRoll::Purpose::vault_on : RidingRoll::Purpose::vault_off});
    referee.change_car(car).speed = 0;
    referee.change(who).busy = on;
    if (on)
        take_aboard(referee, who, car);
    else
        set_down(referee, who, false);
    referee.say(referee.fighter(who).side, "{} {} {}.", referee.fighter(who).name, on ? "mounts" : "dismounts from",
                referee.car(car).name);
}

// There are several reins and traces to see to, which takes the next turn too.
void cut_free(Referee& referee, int who, const Target& target) {
    const int which = referee.car_of(target);
    if (!target.is_fighter() || !referee.station(target.piece).is_harnessed() || referee.car(which).is_mount())
        return;
    Fighter& animal = referee.change(target.piece);
    animal.pose = referee.pose_of(target);
    animal.pose.at = kept(animal.pose.at + (ahead(animal.pose.heading + (animal.member % 2 == 0 ? -6 : 6)) *
                                            (referee.outfit(which).half_width + 1)));
    animal.station = {};
    Car& car = referee.change_car(which);
    std::erase(car.team, target.piece);
    car.mood = Mood::calm;
    referee.change(who).busy = true;
    referee.say(referee.fighter(who).side, "{} frees {} from the harness.", referee.fighter(who).name, animal.name);
}

void calm_animal(Referee& referee, int who, int car) {
    if (car != nobody && !referee.car(car).is_mount())
        referee.push(ActionRoll{{who, car, Action::calm_horse}, "calm-again"});
}

void get_on_or_off(Referee& referee, int who, int car, bool on) {
    if (car == nobody)
        return;
    if (referee.car(car).is_mount())
        return mount_or_dismount(referee, who, car, on);
    if (const int speed = referee.car(car).speed; speed > 0)
        return referee.push(ActionRoll{{who, car, on ? Action::jump_on : Action::jump_off, speed}});
    if (on)
        take_aboard(referee, who, car);
    else
        set_down(referee, who, false);
    referee.say(referee.fighter(who).side, "{} steps {} {}.", referee.fighter(who).name, on ? "aboard" : "down from",
                referee.car(car).name);
}

void handle_reins(Referee& referee, int who, bool at_belt) {
    const int which = referee.station(who).car;
    Car& car = referee.change_car(which);
    if (car.reins == Reins::broken)
        return referee.push(ActionRoll{{who, which, Action::catch_reins}});
    car.driver = who;
    if (at_belt || car.reins == Reins::at_belt)
        car.reins = at_belt ? Reins::at_belt : Reins::held;
    if (car.mood != Mood::bucking)
        car.mood = Mood::calm;
    referee.change(who).tied = at_belt;
    referee.say_of(who, at_belt ? "ties the reins to a belt" : "takes the reins");
}

void run_down(Referee& referee, int who, const Order& order) {
    const int own = referee.station(who).car;
    const int other = referee.car_of(order.target);
    Car& car = referee.change_car(own);
    const bool cuts =
        referee.outfit(own).scythes && order.target.is_fighter() && !referee.station(order.target.piece).is_aboard();
    const Contact::Kind kind = cuts              ? Contact::Kind::scythed
                               : other != nobody ? Contact::Kind::car
                                                 : Contact::Kind::trampled;
    const Pose victim = referee.pose_of(order.target);
    const int round = order.arc == Arc::rear    ? headings / 2
                      : order.arc == Arc::right ? headings / 3
                      : order.arc == Arc::left  ? -headings / 3
                                                : 0;
    car.moved = true;
    referee.change(who).acted = !car.is_mount();
    if (other != own)
        run_into(referee, own,
                 {kind, kind == Contact::Kind::car ? other : order.target.piece,
                  std::max(car.speed + (kind == Contact::Kind::car ? order.oncoming.value_or(0) : 0), 0),
                  victim.at + (ahead(victim.heading + round) * 100)});
}

void do_other(Referee& referee, int who, const Order& order) {
    const OtherAction& other = order.other;
    Strike strike{.facts = {who},
                  .name = other.name.empty() ? "Other action" : storable(other.name),
                  .dice = other.dice,
                  .type = other.type};
    if (order.target.piece != nobody && other.dice != Dice()) {
        strike.target = order.target;
        strike.arc = order.arc.value_or(arc_of(referee.pose_of(order.target), referee.pose_of(who).at));
    }
    if (other.level) {
        referee.push(SkillRoll{strike, *other.level, other.nimble});
    } else {
        referee.say(referee.fighter(who).side, "{}: {}.", referee.fighter(who).name, strike.name);
        if (strike.target.piece != nobody)
            land(referee, strike, false);
    }
    if (other.fatigue != 0)
        tire(referee, who, other.fatigue);
}

// Aim, Evaluate and a spell half cast are all lost by doing something else.
void lose_thread(Fighter& one, Maneuver maneuver) {
    if (maneuver != Maneuver::aim && maneuver != Maneuver::attack && maneuver != Maneuver::wait)
        one.aim_seconds = 0;
    if (maneuver != Maneuver::evaluate && maneuver != Maneuver::feint && maneuver != Maneuver::wait &&
        !is_attack(maneuver))
        one.evaluate_bonus = 0;
    if (maneuver != Maneuver::concentrate && !one.casting.held)
        one.casting = {};
}

void carry_out(Referee& referee, int who, const Order& order) {
    const bool open = is_open(referee, who, order.maneuver);
    Fighter& one = referee.change(who);
    const int car = one.station.car;
    one.acted = true;
    // A rider, or a driver with the reins at the belt, has both hands free for something else.
    const bool acts_again = open && order.maneuver == Maneuver::drive &&
                            (one.station.is_mounted() || referee.car(car).reins == Reins::at_belt);
    if (!acts_again)
        lose_thread(one, order.maneuver);
    if (!open || (needs_target(order.maneuver) && order.target.piece == nobody))
        return;
    using enum Maneuver;
    switch (order.maneuver) {
    case do_nothing:
        return;
    case Maneuver::drive:
        one.acted = !acts_again;
        return fight::drive(referee, car, order.course);
    case move:
        return walk(referee, who, order);
    case Maneuver::attack:
    case leap:
    case run_pole:
        return fight::attack(referee, who, order);
    case aim:
    case evaluate:
        return study(referee, who, order);
    case Maneuver::feint:
        return fight::feint(referee, who, order);
    case Maneuver::slam:
        return fight::slam(referee, who, order);
    case ready:
        return ready_weapon(referee, who, order.weapon);
    case Maneuver::concentrate:
        return fight::concentrate(referee, who, order);
    case all_out_defence:
        return defend_all_out(referee, who, order);
    case wait:
        return begin_wait(referee, who, order);
    case brace:
        return take_stance(referee, who, order, Stance::braced, "braces for a charge");
    case hunker:
        return take_stance(referee, who, order, Stance::hunkered, "hunkers down");
    case cover:
        one.covering = order.target.is_fighter() ? order.target.piece : nobody;
        return referee.say(one.side, "{} covers {} with a shield.", one.name, referee.name_of(order.target.whole()));
    case Maneuver::change_posture:
        return fight::change_posture(referee, who, order.posture);
    case get_on:
        return get_on_or_off(referee, who, referee.car_of(order.target), true);
    case get_off:
        return get_on_or_off(referee, who, car, false);
    case take_reins:
    case belt_reins:
        return handle_reins(referee, who, order.maneuver == belt_reins);
    case calm:
        return calm_animal(referee, who, referee.car_of(order.target));
    case seize_bridles:
        return referee.push(BridlesRoll{who, car}, car);
    case coax:
        return referee.push(CoaxRoll{who, car, order.course}, car);
    case Maneuver::cut_free:
        return fight::cut_free(referee, who, order.target);
    case Maneuver::run_down:
        return fight::run_down(referee, who, order);
    case other:
        return do_other(referee, who, order);
    }
}

// Each keeps their place in the line, and strikes at the same foe if they can reach, or else at the nearest.
Order order_for(const Scene& scene, int who, int leader, Order order) {
    order.to = order.to + (scene.fighter(who).pose.at - scene.fighter(leader).pose.at);
    const WeaponUse* const use = scene.combatant(who).use(order.weapon);
    if (order.maneuver != Maneuver::attack || use == nullptr || order.target.piece == nobody || order.range)
        return order;
    const AttackStats& weapon = scene.combatant(who).weapon(*use);
    if (!scene.has_ready(who, *use))
        return usual_order(scene, who);
    if (weapon.missile) {
        const Strike shot = strike_for(scene, who, order);
        const actions::Plan plan = plan_for(scene, shot.facts, &shot, Detail::figures);
        // One whose shot is too hard to try keeps the arrow, and aims.
        if (const actions::Check* const check = plan.check(plan.main); check != nullptr && !check->can_roll())
            order.maneuver = Maneuver::aim;
        return order;
    }
    if (yards_short(scene, who, order.target, weapon) <= 1)
        return order;
    if (const int foe = scene.foe_to_face(scene.fighter(who).side, scene.fighter(who).pose.at); foe != nobody)
        order.target = torso_of(foe);
    return yards_short(scene, who, order.target, weapon) <= scene.move_of(who) ? order : Order();
}

} // namespace

std::vector<int> rank_with(const Scene& scene, int who) {
    std::vector<int> others;
    for (const int other : scene.fighters())
        if (const Fighter& one = scene.fighter(other);
            other != who && one.rank != nobody && one.rank == scene.fighter(who).rank && one.station.is_on_foot() &&
            !one.acted && scene.is_up(other) && !one.stunned && !one.busy &&
            one.posture == scene.fighter(who).posture && scene.hp_left(other) > 0 && scene.fp_left(other) > 0)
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
        std::vector<AgendaItem>& agenda = referee.now.agenda;
        const auto earlier = std::ssize(agenda);
        if (who != leader)
            start_afresh(referee.change(who));
        carry_out(referee, who, own);
        // A wreck may have called off some of the earlier ones.
        if (who != leader && earlier >= beneath && earlier <= std::ssize(agenda))
            std::rotate(agenda.begin() + beneath, agenda.begin() + earlier, agenda.end());
    }
}

} // namespace chariot::fight
