#include "fight/tactics.hpp"

#include "actions/plan.hpp"
#include "actions/range_table.hpp"
#include "fight/attacks.hpp"
#include "fight/driving.hpp"
#include "fight/injury.hpp"
#include "fight/spells.hpp"

namespace chariot::fight {
namespace {

bool is_armed(const Scene& scene, int who) {
    const WeaponUse* const use = scene.combatant(who).use(main_weapon(scene, who));
    return use != nullptr && !use->last_resort;
}

bool is_beaten(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    // A driver who has lost their chariot does not take on another alone, and on foot.
    const bool stranded = one.station.is_on_foot() && one.source == Source::crew &&
                          scene.stats(who).role == Role::driver && std::ranges::all_of(scene.fighters(), [&](int each) {
                              return each == who || !scene.is_fighting(each) ||
                                     (scene.fighter(each).side != one.side && scene.station(each).is_aboard());
                          });
    if (const Headcount side = scene.headcount(one.side);
        stranded || side.out >= scene.yards("rout-share") * side.warriors)
        return true;
    return one.station.is_on_foot() ? scene.is_reeling(who) || !is_armed(scene, who)
                                    : !can_do_harm(scene, one.station.car);
}

// The number that someone would judge an attack to need.
int judged_number(const Scene& scene, const Strike& strike, const AttackStats& weapon) {
    const ActionFacts& facts = strike.facts;
    int needs = weapon.level ? weapon.level->value : 0;
    for (const actions::Circumstance& each : circumstances_of(scene, strike))
        needs += each.modifier;
    if (!weapon.missile)
        return needs;
    needs += actions::range_modifier(scene.rules(), Number(facts.range + facts.crossing)).value;
    int aim = strike.aim_seconds == 0
                  ? 0
                  : weapon.missile->accuracy + std::min(strike.aim_seconds - 1, scene.number("aim-longer").value);
    if (facts.speed > 0 && facts.car != nobody) {
        const TechniqueStats* const technique = actions::steadiest_technique(scene.stats(facts.who), weapon);
        const int ride = actions::ride_penalty(scene.rules(), {.rough_ground = facts.ground == Ground::rough,
                                                               .good_road = facts.ground == Ground::road})
                             .value;
        const int stability = scene.outfit(facts.car).vehicle().stability.value;
        needs += std::min(ride + (technique != nullptr ? technique->steadiness : 0), 0);
        aim = stability > 0 ? std::min(aim, stability) : aim;
    }
    return needs + aim;
}

// An attack, the number that it needs, and the share of what its victim has left that it can be hoped to take.
struct Prospect {
    Order order;
    int needs = 0;
    double promise = 0;
    bool bites = false;
};

Prospect prospect_of(const Scene& scene, int who, const Target& target, int place) {
    const AttackStats& weapon = *scene.combatant(who).weapon(place);
    Prospect prospect{{Maneuver::attack, target, place}};
    Strike strike = strike_for(scene, who, prospect.order);
    strike.type = weapon.type;
    const double through = (twice_average(weapon.damage.value) / 2.0) - armour_against(scene, strike).dr.value;
    prospect.needs = judged_number(scene, strike, weapon);
    prospect.bites = through >= 1;
    prospect.promise =
        odds_of(prospect.needs).successes() * std::max(through, 0.3) / std::max(scene.hp_left(target.piece), 4);
    return prospect;
}

// The torso, unless its armour stops most blows and some other part's does not.
Prospect best_part(const Scene& scene, int who, int foe, int place) {
    Prospect best = prospect_of(scene, who, torso_of(foe), place);
    if (best.bites)
        return best;
    for (const HitLocation part :
         {scene.fighter(foe).crippled_leg ? HitLocation::neck : HitLocation::leg, HitLocation::face})
        if (Prospect other = prospect_of(scene, who, {part, foe}, place); other.promise > best.promise)
            best = std::move(other);
    return best;
}

// Of a foe's chariot, the weakest animal, while the team still stands.
int weakest_animal(const Scene& scene, int foe) {
    const int car = scene.station(foe).car;
    if (car == nobody || scene.car(car).team.empty() || scene.top_speed(car) == 0)
        return nobody;
    return std::ranges::min(scene.car(car).team, {}, [&](int animal) { return scene.hp_left(animal); });
}

Order shoot_or_aim(const Scene& scene, int who, int foe, int place, const MissileStats& missile) {
    const Fighter& one = scene.fighter(who);
    const double range = distance(scene.pose_of(who).at, scene.pose_of(foe).at);
    const bool aimed = one.aim_seconds > 0 && scene.same_piece(one.watching, torso_of(foe));
    Prospect best = best_part(scene, who, foe, place);
    if (const int animal = weakest_animal(scene, foe); animal != nobody)
        if (Prospect other = prospect_of(scene, who, torso_of(animal), place); other.promise > best.promise)
            best = std::move(other);
    // One who has waited long for a fair shot takes a poor one.
    const int least =
        scene.number("least-shot").value - (one.aim_seconds > 2 && range < 3 * scene.yards("passing-range") ? 3 : 0);
    const bool worth_it = range <= missile.max_range.value.to_double() && best.needs >= (aimed ? least : 2 * least);
    best.order.maneuver = worth_it ? Maneuver::attack : Maneuver::aim;
    return best.order;
}

// The nearest way to a heading that is neither blocked nor taken.
Order walk_along(const Scene& scene, int who, int heading, double yards, const Target& facing = {}) {
    const Spot from = scene.fighter(who).pose.at;
    for (const int aside : {0, 1, -1, 2, -2, 3, -3, 5, -5, 7, -7}) {
        const Spot to = from + (ahead(heading + aside) * yards);
        const auto is_in_the_way = [&](int other) { return other != who && scene.is_up(other); };
        if (scene.ground_at(to) != Ground::obstacle &&
            std::ranges::none_of(scene.fighters_near(to, std::sqrt(0.8)), is_in_the_way))
            return {.maneuver = Maneuver::move, .target = facing, .to = to};
    }
    return {Maneuver::all_out_defence};
}

// Skill above what is nearly sure to hit is spent on lowering the defence.
Order strike_at(const Scene& scene, int who, int foe, int place) {
    constexpr int sure_enough = 13;
    Prospect best = best_part(scene, who, foe, place);
    if (const int each = -scene.number("deceptive-attack").value; each > 0 && scene.speed_of(who) == 0)
        best.order.choices.deceptive = std::clamp((best.needs - sure_enough) / each, 0, 10);
    return best.order;
}

Order strike_or_close(const Scene& scene, int who, int foe, int place, const AttackStats& weapon) {
    const Fighter& one = scene.fighter(who);
    const double step = one.station.is_on_foot() ? 1 : 0;
    for (const int each : {foe, weakest_animal(scene, foe)})
        if (each != nobody && yards_short(scene, who, torso_of(each), weapon) <= step &&
            yards_too_close(scene, who, torso_of(each), weapon) <= step)
            return strike_at(scene, who, each, place);
    if (!one.station.is_on_foot()) {
        const int near = foe_in_reach(scene, who, weapon);
        if (near != nobody || !one.station.is_in_cab())
            return near != nobody ? strike_at(scene, who, near, place) : Order();
        const int driver = scene.car(one.station.car).driver;
        const bool covers = scene.has_shield_up(who) && driver != who && driver != nobody && one.covering != driver;
        return covers ? Order{Maneuver::cover, torso_of(driver)} : Order();
    }
    const Pose enemy = scene.pose_of(foe);
    const double range = distance(one.pose.at, enemy.at);
    if (scene.is_overhead(one.pose.height, enemy.height)) {
        if (scene.combatant(who).air_move == 0)
            return {Maneuver::all_out_defence};
        return {.maneuver = Maneuver::move,
                .to = towards(one.pose.at, enemy.at, std::clamp<double>(range - 1, 0, scene.move_of(who) / 2.0)),
                .height = enemy.height};
    }
    if (const double back = yards_too_close(scene, who, torso_of(foe), weapon); back > 0)
        return walk_along(scene, who, heading_to(enemy.at, one.pose.at), (scene.move_of(who) + 1) / 2.0 - 0.01,
                          torso_of(foe));
    if (range < 3 * scene.speed_of(foe) && dot(ahead(enemy.heading), one.pose.at - enemy.at) > 0.8 * range &&
        is_open(scene, who, Maneuver::brace))
        return {Maneuver::brace, torso_of(foe)};
    const double short_by = yards_short(scene, who, torso_of(foe), weapon);
    // A foe who is fleeing, or whose weapon is longer, will only draw away from one who stops to set themselves.
    const AttackStats* const theirs = scene.combatant(foe).weapon(scene.fighter(foe).in_hand);
    const bool draws_away = scene.fighter(foe).fleeing || (theirs != nullptr && theirs->min_reach > weapon.max_reach);
    if (draws_away && short_by <= scene.move_of(who))
        return {Maneuver::attack, torso_of(foe), place};
    return walk_along(scene, who, heading_to(one.pose.at, enemy.at),
                      std::min<double>(scene.move_of(who), short_by + 0.2));
}

// A missile of three dice, or of as many as leave the caster fresh.
std::optional<Order> missile_casting(const Scene& scene, int who, int place) {
    const std::vector<KnownSpell>& spells = scene.combatant(who).spells;
    const auto spell = std::ranges::find(spells, place, &KnownSpell::weapon);
    if (spell == spells.end() || !spell->missile)
        return std::nullopt;
    const int each = std::max(scene.combatant(who).weapon(place)->per_energy, 1);
    const int spare = scene.fp_left(who) - scene.stats(who).thresholds.tired - 1;
    for (int energy = std::min(3 * each, most_energy(scene, who, *spell)); energy >= std::max(spell->energy.least, 1);
         energy -= each)
        if (energy_cost(scene, *spell, energy) <= std::max(spare, 0))
            return Order{
                .maneuver = Maneuver::concentrate, .spell = static_cast<int>(spell - spells.begin()), .energy = energy};
    return std::nullopt;
}

Order fight_with(const Scene& scene, int who, int foe) {
    const Fighter& one = scene.fighter(who);
    const Combatant& combatant = scene.combatant(who);
    const double range = distance(scene.pose_of(who).at, scene.pose_of(foe).at);
    const bool pressed = range < 4 && scene.speed_of(who) == 0 && scene.speed_of(foe) == 0;
    int place = main_weapon(scene, who, !pressed);
    place =
        place == nobody || combatant.use(place)->last_resort || combatant.use(place)->kind == WeaponUse::Kind::shield
            ? main_weapon(scene, who)
            : place;
    const WeaponUse* const use = combatant.use(place);
    if (use == nullptr)
        return {Maneuver::all_out_defence};
    if (use->kind == WeaponUse::Kind::spell && scene.supply_left(who, *use) == 0)
        return missile_casting(scene, who, place).value_or(Order());
    if (!scene.has_ready(who, *use))
        return {.maneuver = Maneuver::ready, .weapon = place};
    const AttackStats& weapon = combatant.weapon(*use);
    if (!weapon.missile)
        return strike_or_close(scene, who, foe, place, weapon);
    const double near_enough = std::min(weapon.missile->half_range.value.to_double(), 3 * scene.yards("passing-range"));
    if (one.station.is_on_foot() && scene.speed_of(foe) == 0 && range > std::max(near_enough, 4.0))
        return walk_along(scene, who, heading_to(one.pose.at, scene.pose_of(foe).at), scene.move_of(who));
    if (one.station.is_on_foot() && one.aim_seconds > 1 && figures_between(scene, who, torso_of(foe)) > 0)
        return walk_along(scene, who, heading_to(one.pose.at, scene.pose_of(foe).at) + (who % 2 == 0 ? 5 : -5),
                          std::min(scene.move_of(who), 3), torso_of(foe));
    return shoot_or_aim(scene, who, foe, place, *weapon.missile);
}

bool is_past_calming(const Scene& scene, int which) {
    const Car& car = scene.car(which);
    if (car.mood != Mood::bucking || car.driver == nobody)
        return false;
    int worst = 0;
    for (const int animal : car.team)
        worst = std::max(worst, scene.fighter(animal).wounds);
    const Combatant& driver = scene.combatant(car.driver);
    const int skill = car.is_mount() ? driver.riding
                                     : driver.charioteer.value_or(0) + scene.number("calm-charioteer").value +
                                           scene.number("calm-again").value;
    return skill - (worst / scene.number("calm-wounds-step").value) <= scene.number("least-shot").value;
}

// A shot from the saddle is limited to Riding, so an archer who rides badly is better off on foot.
bool shoots_better_afoot(const Scene& scene, int who) {
    const WeaponUse* const use = scene.combatant(who).use(main_weapon(scene, who));
    return use != nullptr && use->shoots && !scene.fighter(who).fleeing &&
           scene.fighter(who).side != scene.fight.quarry &&
           scene.combatant(who).riding < scene.number("least-shot").value + 4;
}

// A rider who has been thrown gets back on their own mount, if it stands by and no foe is at their throat.
int mount_at_hand(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    if (!one.station.is_on_foot() || one.source != Source::foot || shoots_better_afoot(scene, who))
        return nobody;
    for (const int which : scene.cars())
        if (const Car& car = scene.car(which);
            car.is_mount() && car.force == one.member && car.driver == nobody && car.speed == 0 &&
            car.mood != Mood::bucking && scene.top_speed(which) > scene.move_of(who) &&
            scene.gap_between(who, scene.bulk_of(which)) <= 2 &&
            scene.gap_between(who, torso_of(scene.foe_to_face(one.side, one.pose.at))) > 5)
            return car.team.front();
    return nobody;
}

void flee_if_beaten(Referee& referee, int who) {
    const Fighter& one = referee.fighter(who);
    const bool drives = referee.is_driving(who) && referee.is_steered(one.station.car);
    if (one.fleeing || one.side == referee.fight.quarry || (!drives && !one.station.is_on_foot()) ||
        !is_beaten(referee, who))
        return;
    referee.say(one.side, "{} flees.",
                drives && one.station.is_in_cab() ? referee.car(one.station.car).name : one.name);
    for (const int each : drives ? referee.aboard(one.station.car) : std::vector{who})
        referee.change(each).fleeing = true;
}

} // namespace

int main_weapon(const Scene& scene, int who, bool may_shoot) {
    const Combatant& combatant = scene.combatant(who);
    const bool aboard = scene.station(who).is_aboard();
    const bool mounted = scene.station(who).is_mounted();
    int best = nobody;
    int most = 0;
    for (int place = 0; place < std::ssize(combatant.uses); ++place) {
        const WeaponUse& use = *combatant.use(place);
        const AttackStats& weapon = combatant.weapon(use);
        const int left = scene.supply_left(who, use);
        const bool is_spell = use.kind == WeaponUse::Kind::spell;
        // The last spear is kept in the hand.
        const bool usable =
            is_spell ? left > 0 || (may_shoot && missile_casting(scene, who, place))
                     : left > 0 && (!weapon.missile ||
                                    (may_shoot && (use.shoots || use.kind == WeaponUse::Kind::body || left > 1)));
        if (!usable || weapon.type == DamageType::special || (weapon.hands > 1 && scene.fighter(who).has_bad_arm()))
            continue;
        const int merit = (weapon.level ? 2 * weapon.level->value : 0) +
                          (twice_average(weapon.damage.value) * (is_spell ? 3 : 1) / 2) + (use.shoots ? 4 : 0) +
                          (aboard && (weapon.missile || weapon.charges) ? 8 : 0) +
                          (weapon.skill != "lance" ? 0
                           : mounted               ? 16
                                                   : -16) +
                          (is_spell && left > 0 ? 100 : 0) -
                          (weapon.hands > 1 && !weapon.missile && combatant.stats().block ? 4 : 0) -
                          (use.last_resort                                                    ? 100
                           : use.kind == WeaponUse::Kind::shield                              ? 50
                           : use.kind == WeaponUse::Kind::body && combatant.animal == nullptr ? 6
                                                                                              : 0);
        if (best == nobody || merit > most) {
            best = place;
            most = merit;
        }
    }
    return best;
}

int foe_in_reach(const Scene& scene, int who, const AttackStats& weapon) {
    // Either of the two may have swept by in a chariot.
    double swept = 0;
    for (const int car : scene.cars())
        swept = std::max(swept, distance(scene.car(car).from, scene.car(car).pose.at) + scene.outfit(car).half_width);
    for (const int foe :
         scene.fighters_near(scene.pose_of(who).at, yards_reached(scene, who, weapon) + (2 * swept) + team_lead))
        if (scene.fighter(foe).side != scene.fighter(who).side && scene.is_fighting(foe) &&
            !scene.fighter(foe).hidden && yards_short(scene, who, torso_of(foe), weapon) == 0)
            return foe;
    return nobody;
}

Order computer_order(Referee& referee) {
    const int who = referee.fight.turn;
    const Fighter& one = referee.fighter(who);
    const int foe = referee.foe_to_face(one.side, referee.pose_of(who).at);
    if (foe == nobody || (one.posture != Posture::standing && !one.crippled_leg) ||
        (one.casting.spell != nobody && !one.casting.held))
        return usual_order(referee, who);
    if (one.station.is_harnessed())
        return fight_with(referee, who, foe);
    flee_if_beaten(referee, who);
    if (const int mount = mount_at_hand(referee, who); mount != nobody)
        return {Maneuver::get_on, torso_of(mount)};
    if (one.station.is_on_foot())
        return one.fleeing
                   ? walk_along(referee, who, heading_to(referee.pose_of(foe).at, one.pose.at), referee.move_of(who))
                   : fight_with(referee, who, foe);
    const int which = one.station.car;
    const Car& car = referee.car(which);
    // One who cannot drive only pulls up, and the crew fight on foot.
    const bool unskilled =
        car.driver != nobody && referee.is_up(car.driver) &&
        (car.is_mount() ? shoots_better_afoot(referee, who) : !referee.combatant(car.driver).charioteer);
    if (car.speed == 0 && (unskilled || referee.top_speed(which) == 0 || is_past_calming(referee, which)))
        return {Maneuver::get_off};
    if (unskilled && is_open(referee, who, Maneuver::drive))
        return {.maneuver = Maneuver::drive, .course = {speeds_within_reach(referee, which).least}};
    if (is_open(referee, who, Maneuver::drive))
        return {.maneuver = Maneuver::drive,
                .course = computer_course(referee, which, one.fleeing || one.side == referee.fight.quarry)};
    if (car.driver == nobody || !referee.is_up(car.driver) || (car.driver == who && car.reins == Reins::broken))
        return {Maneuver::take_reins};
    return fight_with(referee, who, foe);
}

} // namespace chariot::fight
