#include "fight/attacks.hpp"
#include "fight/driving.hpp"
#include "fight/injury.hpp"
#include "fight/spells.hpp"

namespace chariot::fight {
namespace {

using Warnings = std::vector<std::string>;

void warn_of_course(const Scene& scene, int car, Course course, Warnings& warnings) {
    const Range speeds = speeds_within_reach(scene, car);
    if (course.speed < speeds.least || course.speed > speeds.most)
        warnings.push_back(speeds.least == speeds.most && scene.car(car).mood != Mood::calm && !scene.is_checked(car)
                               ? fmt::format("The animal has taken fright, and will go at {}.", speeds.least)
                           : scene.is_checked(car)
                               ? fmt::format("The team is bucking or stunned, and will slow to {}.", speeds.least)
                               : fmt::format("It can make only {} to {} this second.", speeds.least, speeds.most));
    if (course.climb > 0 && scene.outfit(car).air_move == 0)
        warnings.emplace_back("It cannot fly.");
    else if (course.climb > 0 && course.speed + ((course.climb + 1) / 2) > scene.top_speed(car))
        warnings.emplace_back("Climbing uses Move too: a yard for every two yards up.");
    for (const Contact& contact : scene.fight.mapped ? sweep_of(scene, car, course).contacts : std::vector<Contact>())
        warnings.push_back(contact.kind == Contact::Kind::obstacle ? "It will hit an obstacle."
                           : contact.kind == Contact::Kind::car
                               ? fmt::format("It will hit {}.", scene.car(contact.piece).name)
                               : fmt::format("It will {} {}.",
                                             contact.kind == Contact::Kind::scythed ? "sideswipe" : "run down",
                                             scene.fighter(contact.piece).name));
}

void warn_of_weapon(const Scene& scene, int who, const WeaponUse& use, Warnings& warnings) {
    const Fighter& one = scene.fighter(who);
    const AttackStats& weapon = scene.combatant(who).weapon(use);
    if (scene.supply_left(who, use) == 0)
        warnings.emplace_back(use.kind == WeaponUse::Kind::spell ? "That spell must first be cast, with Concentrate."
                              : use.shoots                       ? "There is nothing left to shoot."
                                                                 : "That weapon is gone.");
    else if (!scene.holds(who, use))
        warnings.emplace_back(use.kind == WeaponUse::Kind::shield
                                  ? "The shield is slung, as the weapon takes both hands."
                                  : "That weapon is not in hand.");
    else if (!scene.has_ready(who, use))
        warnings.push_back(fmt::format("It needs {} more to {}.", counted(one.unready, "second", "seconds"),
                                       one.dropped ? "pick up" : "ready"));
    if (weapon.hands > 1 && (one.has_bad_arm() || scene.traits(who).one_hand > 0))
        warnings.emplace_back("That weapon takes two hands.");
    if (scene.is_driving(who) && one.station.is_in_cab() && scene.speed_of(who) > 0 &&
        scene.car(one.station.car).reins != Reins::at_belt)
        warnings.emplace_back("The driver’s hands are full of the reins.");
}

void warn_of_reach(const Scene& scene, int who, const Order& order, const AttackStats& weapon, Warnings& warnings) {
    const bool on_foot = scene.station(who).is_on_foot();
    const double range = order.range ? *order.range : distance(scene.pose_of(who), scene.pose_of(order.target));
    if (weapon.missile) {
        if (range > weapon.missile->max_range.value.to_double())
            warnings.emplace_back("That is out of range.");
    } else if (scene.fight.mapped) {
        const int leeway = order.maneuver == Maneuver::leap || order.maneuver == Maneuver::run_pole ? 3
                           : !on_foot                                                               ? 0
                           : order.maneuver == Maneuver::feint                                      ? 1
                                                               : scene.move_of(who);
        if (yards_short(scene, who, order.target, weapon) > leeway)
            warnings.emplace_back("That is out of reach.");
        else if (yards_too_close(scene, who, order.target, weapon) > (on_foot ? 1 : 0))
            warnings.push_back(
                fmt::format("That is too close for a weapon whose least reach is {} yards.", weapon.min_reach));
    }
}

void warn_of_choices(const Scene& scene, int who, const Order& order, const AttackStats& weapon, Warnings& warnings) {
    const Strike strike = strike_for(scene, who, order);
    int needs = weapon.level.value_or(Figure<int>()).value;
    for (const actions::Circumstance& each : circumstances_of(scene, strike))
        needs += each.modifier;
    if (const int least = scene.number("deceptive-least").value; strike.choices.deceptive > 0 && needs < least)
        warnings.push_back(fmt::format("A Deceptive Attack may not take skill below {}.", least));
    if (order.choices.telegraphic && strike.choices.deceptive > 0)
        warnings.emplace_back("An attack cannot be both Deceptive and Telegraphic.");
    if (strike.choices.option == AttackOption::on_the_move && (strike.choices.rapid || strike.choices.deceptive > 0))
        warnings.emplace_back("Move and Attack allows no Rapid Strike or Deceptive Attack.");
    if (weapon.ready_seconds > 0 && (strike.choices.rapid || strike.choices.option == AttackOption::twice))
        warnings.emplace_back("That weapon must be readied between blows.");
    if (order.target.part == HitLocation::eye && !pierces(weapon.type) && weapon.type != DamageType::burning)
        warnings.emplace_back("Only a point can find an eye, so this counts as the face.");
}

void warn_of_spell(const Scene& scene, int who, const Order& order, Warnings& warnings) {
    const KnownSpell* const spell = scene.combatant(who).spell(order.spell);
    if (spell == nullptr)
        return;
    if (const int most = most_energy(scene, who, *spell); order.energy < spell->energy.least || order.energy > most)
        warnings.push_back(most == spell->energy.least ? fmt::format("That spell takes {} energy.", most)
                           : order.energy > most
                               ? fmt::format("That spell takes {} energy at most.", most)
                               : fmt::format("That spell takes {} energy at least.", spell->energy.least));
    if (const int cost = energy_cost(scene, *spell, order.energy); cost > 0 && cost >= scene.fp_left(who))
        warnings.push_back(
            fmt::format("It costs {} FP, and {} has {} left.", cost, scene.fighter(who).name, scene.fp_left(who)));
    if (scene.fighter(who).casting.held)
        warnings.emplace_back("The missile in hand will be lost.");
}

void warn_of_walk(const Scene& scene, int who, Spot to, Warnings& warnings) {
    if (const int yards = whole_yards(distance(scene.fighter(who).pose.at, to)); yards > scene.move_of(who))
        warnings.push_back(fmt::format("That is {} yards, and Move is {}.", yards, scene.move_of(who)));
    if (scene.ground_at(to) == Ground::obstacle)
        warnings.emplace_back("An obstacle is there.");
}

} // namespace

std::vector<std::string> warnings_of(const Scene& scene, int who, const Order& order) {
    const Fighter& one = scene.fighter(who);
    const WeaponUse* const use = scene.combatant(who).use(order.weapon);
    const Maneuver maneuver = order.maneuver;
    const bool targeted = order.target.piece != nobody;
    Warnings warnings;
    if ((maneuver == Maneuver::drive || maneuver == Maneuver::coax) && one.station.is_aboard())
        warn_of_course(scene, one.station.car, order.course, warnings);
    if (maneuver == Maneuver::move)
        warn_of_walk(scene, who, order.to, warnings);
    if (maneuver == Maneuver::concentrate)
        warn_of_spell(scene, who, order, warnings);
    if (maneuver == Maneuver::change_posture && one.posture == Posture::lying &&
        (order.posture == Posture::standing || order.posture == Posture::crouching))
        warnings.emplace_back("Getting up from lying down takes two turns, by way of kneeling.");
    if (needs_weapon(maneuver) && needs_target(maneuver) && targeted && use != nullptr) {
        warn_of_weapon(scene, who, *use, warnings);
        warn_of_reach(scene, who, order, scene.combatant(who).weapon(*use), warnings);
        if (is_attack(maneuver))
            warn_of_choices(scene, who, order, scene.combatant(who).weapon(*use), warnings);
    }
    if ((is_attack(maneuver) || maneuver == Maneuver::slam) && targeted && scene.side_of(order.target) == one.side)
        warnings.emplace_back("That is a friend.");
    const int farthest = maneuver == Maneuver::slam ? scene.move_of(who) + 1
                         : maneuver == Maneuver::get_on || maneuver == Maneuver::cover || maneuver == Maneuver::cut_free
                             ? 2
                             : 0;
    if ((maneuver == Maneuver::get_on || maneuver == Maneuver::calm) && targeted &&
        scene.car_of(order.target) == nobody)
        warnings.emplace_back("Choose a chariot or a mount.");
    else if (maneuver == Maneuver::cut_free && targeted &&
             (!order.target.is_fighter() || scene.fighter(order.target.piece).source != Source::team ||
              !scene.station(order.target.piece).is_harnessed()))
        warnings.emplace_back("Choose an animal that is in harness.");
    else if ((maneuver == Maneuver::slam || maneuver == Maneuver::feint) && targeted && !order.target.is_fighter())
        warnings.emplace_back("Choose a person or an animal.");
    else if (farthest > 0 && targeted && scene.fight.mapped && scene.gap_between(who, order.target) > farthest)
        warnings.emplace_back("That is too far away.");
    return warnings;
}

} // namespace chariot::fight
