#include "fight/tactics.hpp"

#include "actions/range_table.hpp"
#include "fight/attacks.hpp"

namespace chariot::fight {
namespace {

bool is_beaten(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    int all = 0;
    int out = 0;
    for (const int each : scene.fighters()) {
        all += scene.fighter(each).side == one.side ? 1 : 0;
        out += scene.fighter(each).side == one.side && !scene.is_up(each) ? 1 : 0;
    }
    if (out >= scene.yards("rout-share") * all)
        return true;
    return one.car == nobody ? scene.is_reeling(who) || main_arm(scene, who) == nobody : !can_do_harm(scene, one.car);
}

// The number that an archer would judge a shot to need.
int judged_shot(const Scene& scene, int who, const Order& order, const AttackStats& weapon, bool aimed) {
    const Due due = attack_due(scene, who, order);
    int needs = weapon.level.value_or(Figure<int>()).value +
                actions::range_modifier(scene.cast.rules, Number(whole_yards(due.range) + due.crossing)).value;
    for (const actions::Circumstance& each : circumstances_of(scene, due))
        needs += each.modifier;
    const int stability = due.speed > 0 ? scene.rig(due.car).vehicle().stability.value : 0;
    const int accuracy = weapon.missile.value_or(MissileStats()).accuracy;
    return needs + (due.speed > 0 ? scene.number("ride-smooth").value : 0) +
           (!aimed          ? 0
            : stability > 0 ? std::min(accuracy, stability)
                            : accuracy);
}

// Of a chariot, the weakest animal that still stands.
std::optional<Mark> team_mark(const Scene& scene, int foe) {
    const int car = scene.fighter(foe).car;
    if (car == nobody || scene.rig(car).team.empty() || scene.top_speed(car) == 0)
        return std::nullopt;
    const auto animals = std::views::iota(0, static_cast<int>(scene.rig(car).team.size()));
    return Mark{Aim::animal, car,
                std::ranges::min(animals, {}, [&](int animal) { return scene.beast_hp_left(car, animal); })};
}

// The chance of hitting, times the share of what the mark has left that a hit would take.
double promise_of(const Scene& scene, const Mark& mark, const AttackStats& weapon, int needs) {
    const int dr =
        mark.is_person() ? scene.stats(mark.piece).torso.dr.value : scene.beast(mark).stats->protection.dr.value;
    const int left = mark.is_person() ? scene.hp_left(mark.piece) : scene.beast_hp_left(mark.piece, mark.which);
    return odds_of(needs).successes() * std::max((twice_average(weapon.damage.value) / 2.0) - dr, 0.3) /
           std::max(left, 4);
}

Order shoot_or_aim(const Scene& scene, int who, int foe, int arm, const AttackStats& weapon) {
    const Fighter& one = scene.fighter(who);
    Order order{Deed::attack, {Aim::torso, foe}, arm};
    const double range = distance(scene.pose_of(who).at, scene.pose_of(foe).at);
    const bool aimed = one.aim_seconds > 0 && scene.same_piece(one.aimed_at, order.mark);
    int needs = judged_shot(scene, who, order, weapon, aimed);
    if (const std::optional<Mark> animal = team_mark(scene, foe)) {
        const Order other{Deed::attack, *animal, arm};
        if (const int easier = judged_shot(scene, who, other, weapon, aimed);
            promise_of(scene, *animal, weapon, easier) > promise_of(scene, order.mark, weapon, needs)) {
            order = other;
            needs = easier;
        }
    }
    // One who has waited long for a fair shot takes a poor one.
    const int least =
        scene.number("least-shot").value - (one.aim_seconds > 8 && range < 3 * scene.yards("passing-range") ? 3 : 0);
    const bool worth_it = range <= weapon.missile.value_or(MissileStats()).max_range.value.to_double() &&
                          needs >= (aimed ? least : 2 * least);
    order.deed = worth_it ? Deed::attack : Deed::aim;
    return order;
}

// The nearest way to a heading that is neither blocked nor taken.
Order walk_along(const Scene& scene, int who, int heading, double yards) {
    const Spot from = scene.fighter(who).pose.at;
    for (const int aside : {0, 1, -1, 2, -2, 3, -3, 5, -5, 7, -7}) {
        const Spot to = from + (ahead(heading + aside) * yards);
        const auto is_there = [&](int other) {
            const Spot off = scene.pose_of(other).at - to;
            return other != who && scene.is_up(other) && dot(off, off) < 0.8;
        };
        if (scene.going_at(to) != Going::obstacle && std::ranges::none_of(scene.fighters(), is_there))
            return {.deed = Deed::move, .to = to};
    }
    return {Deed::defend};
}

Order strike_or_close(const Scene& scene, int who, int foe, int arm, const AttackStats& weapon) {
    const Fighter& one = scene.fighter(who);
    const double step = one.car == nobody ? 1 : 0;
    for (const std::optional<Mark>& mark : {std::optional(Mark{Aim::torso, foe}), team_mark(scene, foe)})
        if (mark && yards_short(scene, who, *mark, weapon) <= step)
            return {Deed::attack, *mark, arm};
    if (one.car != nobody) {
        const int driver = scene.car(one.car).driver;
        const bool covers = scene.stats(who).block && driver != who && driver != nobody && one.covering != driver;
        return covers ? Order{Deed::cover, {Aim::torso, driver}} : Order();
    }
    const Pose enemy = scene.pose_of(foe);
    const double range = distance(one.pose.at, enemy.at);
    if (range < 3 * scene.speed_of(foe) && dot(ahead(enemy.heading), one.pose.at - enemy.at) > 0.8 * range)
        return {Deed::brace, {Aim::torso, foe}};
    return walk_along(scene, who, heading_to(one.pose.at, enemy.at),
                      std::min<double>(scene.move_of(who), yards_short(scene, who, {Aim::torso, foe}, weapon) + 0.2));
}

Order fight_with(const Scene& scene, int who, int foe) {
    const Fighter& one = scene.fighter(who);
    const Persona& persona = scene.persona(who);
    const double range = distance(scene.pose_of(who).at, scene.pose_of(foe).at);
    const bool pressed = range < 4 && scene.speed_of(who) == 0 && scene.speed_of(foe) == 0;
    int place = main_arm(scene, who, !pressed);
    place = place == nobody ? main_arm(scene, who) : place;
    const Arm* const arm = persona.arm(place);
    if (arm == nullptr)
        return {Deed::defend};
    if (!scene.holds(who, *arm) || one.unready > 0)
        return {.deed = Deed::ready, .weapon = place};
    const AttackStats& weapon = persona.weapon(*arm);
    if (!weapon.missile)
        return strike_or_close(scene, who, foe, place, weapon);
    const double near_enough = std::min(weapon.missile->half_range.value.to_double(), 3 * scene.yards("passing-range"));
    if (one.car == nobody && scene.speed_of(foe) == 0 && range > std::max(near_enough, 4.0))
        return walk_along(scene, who, heading_to(one.pose.at, scene.pose_of(foe).at), scene.move_of(who));
    return shoot_or_aim(scene, who, foe, place, weapon);
}

} // namespace

int main_arm(const Scene& scene, int who, bool may_shoot) {
    const Persona& persona = scene.persona(who);
    const bool aboard = scene.fighter(who).car != nobody;
    int best = nobody;
    int most = 0;
    for (int place = 0; const Arm& arm : persona.arms) {
        const AttackStats& weapon = persona.weapon(arm);
        const int left = scene.supply_left(who, arm);
        // The last spear is kept in the hand.
        const bool usable = left > 0 && (!weapon.missile || (may_shoot && (arm.store.empty() || left > 1)));
        const int merit = (2 * weapon.level.value_or(Figure<int>()).value) + (twice_average(weapon.damage.value) / 2) +
                          (weapon.missile && arm.store.empty() ? 4 : 0) +
                          (aboard && (weapon.missile || weapon.charges) ? 8 : 0);
        if (usable && (best == nobody || merit > most)) {
            best = place;
            most = merit;
        }
        ++place;
    }
    return best;
}

Order computer_order(Referee& referee) {
    const int who = referee.fight.turn;
    const Fighter& one = referee.fighter(who);
    const int foe = referee.nearest_foe(one.side, referee.pose_of(who).at);
    if (foe == nobody || (one.prone && !one.crippled_leg))
        return usual_order(referee, who);
    const bool drives = referee.is_driving(who) && referee.is_steered(one.car);
    if (!one.fleeing && one.side != referee.fight.quarry && (drives || one.car == nobody) && is_beaten(referee, who)) {
        referee.say(one.side, "{} flees.", drives ? referee.car(one.car).name : one.name);
        for (const int each : referee.fighters())
            if (each == who || (drives && referee.fighter(each).car == one.car))
                referee.change(each).fleeing = true;
    }
    const bool flees = one.fleeing || one.side == referee.fight.quarry;
    if (one.car == nobody)
        return one.fleeing
                   ? walk_along(referee, who, heading_to(referee.pose_of(foe).at, one.pose.at), referee.move_of(who))
                   : fight_with(referee, who, foe);
    const Car& car = referee.car(one.car);
    if (referee.top_speed(one.car) == 0 && car.speed == 0)
        return {Deed::get_off};
    if (drives && !car.moved)
        return {.deed = Deed::drive, .course = computer_course(referee, one.car, flees)};
    if (car.driver == nobody || !referee.is_up(car.driver) || (car.driver == who && car.reins == Reins::broken))
        return {Deed::take_reins};
    return fight_with(referee, who, foe);
}

} // namespace chariot::fight
