#include "fight/tactics.hpp"

#include "fight/driving.hpp"

namespace chariot::fight {
namespace {

enum class Tactic : std::uint8_t { none, shoot, strike, sideswipe, trample };

int nearest_on_foot(const Scene& scene, int car) {
    return scene.nearest_foe(scene.car(car).side, scene.car(car).pose.at, [](const Scene& field, int who) {
        return field.station(who).is_on_foot() && field.is_up(who) && !field.fighter(who).fleeing &&
               !field.fighter(who).hidden;
    });
}

Tactic tactic_of(const Scene& scene, int car) {
    const bool foot = nearest_on_foot(scene, car) != nobody;
    if (scene.outfit(car).scythes && foot)
        return Tactic::sideswipe;
    Tactic tactic = foot ? Tactic::trample : scene.outfit(car).scythes ? Tactic::sideswipe : Tactic::none;
    if (!foot && std::ranges::any_of(scene.car(car).team, [&](int animal) { return scene.combatant(animal).fierce; }))
        tactic = Tactic::strike;
    for (const int who : scene.aboard(car)) {
        if ((scene.is_driving(who) && !scene.car(car).is_mount()) || !scene.is_up(who))
            continue;
        if (const WeaponUse* const use = scene.combatant(who).use(main_weapon(scene, who));
            use != nullptr && !use->last_resort) {
            if (scene.combatant(who).weapon(*use).missile)
                return Tactic::shoot;
            tactic = Tactic::strike;
        }
    }
    return tactic;
}

// A heading and a speed, however long it would take to reach them.
struct Wish {
    int heading = 0;
    int speed = 0;
};

// Archers make for a ring round the foe, and keep to it.
Wish pass_at_range(const Scene& scene, int car, int foe) {
    const Pose own = scene.car(car).pose;
    const Pose enemy = scene.pose_of(foe);
    const double rings = distance(own.at, enemy.at) / scene.yards("passing-range");
    const int bearing = heading_to(own.at, enemy.at);
    const int aside = rings > 4 ? 1 : rings > 2 ? 2 : rings > 1.4 ? 3 : rings > 1 ? 5 : 7;
    const int top = scene.top_speed(car);
    const bool leaving = dot(ahead(enemy.heading), ahead(bearing)) > 0.7 && scene.speed_of(foe) > 0;
    // They give a foe who is bearing down on them a wider berth, and no time.
    if (dot(ahead(enemy.heading), ahead(bearing)) < -0.8 && scene.speed_of(foe) > 6 && rings < 5)
        return {bearing + (steps_between(bearing, own.heading) < 0 ? -aside - 2 : aside + 2), std::min(top, 9)};
    return {bearing + (steps_between(bearing, own.heading) < 0 ? -aside : aside), rings > 5 || (leaving && rings > 1.4)
                                                                                      ? top
                                                                                  : leaving ? scene.speed_of(foe)
                                                                                            : std::min(top, 5)};
}

// The rest make for a point beside where the foe will be.
Wish pass_close(const Scene& scene, int car, int foe, Tactic tactic) {
    const Car& own = scene.car(car);
    const int other = scene.station(foe).car;
    const Pose enemy = scene.pose_of(foe);
    const double range = distance(own.pose.at, enemy.at);
    const Spot meeting =
        enemy.at +
        (ahead(enemy.heading) * (scene.speed_of(foe) * std::min(range / (own.speed + scene.speed_of(foe) + 1), 3.0)));
    const int bearing = heading_to(own.pose.at, meeting);
    const int error = steps_between(bearing, own.pose.heading);
    const double clearance =
        tactic == Tactic::trample
            ? 0
            : scene.outfit(car).half_width + (other == nobody ? 0.9 : scene.outfit(other).half_width + 1);
    // A foe inside the turning circle can be reached only by going on and coming round again.
    // One who follows on foot must first be left well behind.
    const bool wheeling = own.turned != 0 && own.speed <= 5;
    if (std::abs(error) > 4 && range < (wheeling ? 8 : other != nobody ? 20 : 35))
        return {own.pose.heading, scene.top_speed(car)};
    const Spot flank = ahead(bearing + (headings / 4));
    const Spot goal = meeting + (flank * (dot(flank, ahead(own.pose.heading)) < 0 ? -clearance : clearance));
    const bool leaving = dot(ahead(enemy.heading), ahead(bearing)) > 0.7 && scene.speed_of(foe) > 0;
    return {heading_to(own.pose.at, goal), range > 40 || leaving || tactic != Tactic::strike || own.is_mount()
                                               ? scene.top_speed(car)
                                               : std::min(scene.top_speed(car), 10)};
}

// Two that each chase the other's tail would go round for ever, so they take turns to pull up and be charged.
bool is_waiting_for(const Scene& scene, int car, int foe) {
    const int other = scene.station(foe).car;
    const int spells = (scene.fight.second - scene.fight.last_attack) / scene.number("patience").value;
    if (spells == 0 || scene.fight.quarry != nobody || scene.fighter(foe).fleeing ||
        (other != nobody && !scene.is_steered(other)))
        return false;
    // A team that cannot shake off someone on foot lets them come.
    if (other == nobody)
        return (spells > 2 ? scene.car(car).speed : scene.top_speed(car)) <= scene.move_of(foe) + 2;
    return (spells % 2 == 0) == scene.goes_before(scene.car(car).driver, scene.car(other).driver);
}

Wish wish_of(const Scene& scene, int car, Tactic tactic) {
    const Car& own = scene.car(car);
    const int on_foot = tactic == Tactic::sideswipe || tactic == Tactic::trample ? nearest_on_foot(scene, car) : nobody;
    const int foe = on_foot != nobody ? on_foot : scene.foe_to_face(own.side, own.pose.at);
    if (tactic == Tactic::shoot)
        return pass_at_range(scene, car, foe);
    if (tactic != Tactic::none && is_waiting_for(scene, car, foe))
        return {heading_to(own.pose.at, scene.pose_of(foe).at), 0};
    if (tactic != Tactic::none)
        return pass_close(scene, car, foe, tactic);
    const int away = heading_to(scene.pose_of(foe).at, own.pose.at);
    return {std::abs(steps_between(own.pose.heading, away)) <= 3 ? own.pose.heading : away, scene.top_speed(car)};
}

int hazard_of(const Scene& scene, int car, Course course, const Sweep& sweep, Tactic tactic) {
    int hazard = control_roll(scene, car, course, sweep) ? 30 : 0;
    for (const Contact& contact : sweep.contacts) {
        if (contact.kind == Contact::Kind::obstacle || contact.kind == Contact::Kind::car)
            hazard += contact.speed > scene.number("harmless-speed").value ? 100 + contact.speed : 12;
        else if (scene.fighter(contact.piece).side == scene.car(car).side)
            hazard += 60;
        else if (contact.kind == Contact::Kind::trampled && tactic != Tactic::trample)
            hazard += tactic == Tactic::sideswipe ? 3 : 20;
    }
    return hazard;
}

// A flyer keeps out of reach to shoot or to flee, and otherwise comes level with its foe.
int climb_of(const Scene& scene, int car, Tactic tactic) {
    const Car& own = scene.car(car);
    if (scene.outfit(car).air_move == 0)
        return 0;
    const int wanted = tactic == Tactic::shoot || tactic == Tactic::none
                           ? scene.number("cruising-height").value
                           : scene.pose_of(scene.foe_to_face(own.side, own.pose.at)).height;
    return std::clamp(wanted - own.pose.height, -scene.outfit(car).gain, scene.outfit(car).gain);
}

} // namespace

bool can_do_harm(const Scene& scene, int car) {
    return tactic_of(scene, car) != Tactic::none;
}

Course computer_course(const Scene& scene, int car, bool flees) {
    const Pose start = scene.car(car).pose;
    const Tactic tactic = flees ? Tactic::none : tactic_of(scene, car);
    const Wish wish = wish_of(scene, car, tactic);
    const int error = steps_between(start.heading, wish.heading);
    const Range speeds = speeds_within_reach(scene, car);
    // A chariot turns more sharply the slower it goes.
    const int wanted = std::clamp(wish.speed == 0       ? 0
                                  : std::abs(error) > 6 ? 3
                                  : std::abs(error) > 2 ? std::min(wish.speed, 5)
                                                        : wish.speed,
                                  speeds.least, speeds.most);
    const int climb = climb_of(scene, car, tactic);
    const Traffic traffic = traffic_near(scene, car, (2 * wanted) + 1);
    const Course ideal{wanted, std::clamp(error, -scene.safe_turn(car, wanted), scene.safe_turn(car, wanted)), climb};
    Course best = ideal;
    int least = std::numeric_limits<int>::max();
    // A course is followed only for as long as it could be the best.
    const auto weigh = [&](Course course, int cost) {
        if (cost >= least)
            return;
        const Sweep now = sweep_of(scene, car, course, start, traffic);
        if (cost += hazard_of(scene, car, course, now, tactic); cost >= least)
            return;
        const Course next{course.speed};
        cost += hazard_of(scene, car, next, sweep_of(scene, car, next, now.end, traffic), tactic) / 2;
        if (cost < least)
            std::tie(best, least) = std::pair(course, cost);
    };
    weigh(ideal, 0);
    if (least == 0)
        return best;
    for (const int speed : {wanted, (wanted + speeds.least) / 2, speeds.least}) {
        const int sharpest = scene.safe_turn(car, speed);
        // Standing still gains nothing unless it is to turn.
        for (int turn = -sharpest; turn <= sharpest; ++turn)
            weigh({speed, turn, climb},
                  std::abs(turn - ideal.turn) + (wanted - speed) + (speed == 0 && turn == 0 ? 10 : 0));
    }
    return best;
}

} // namespace chariot::fight
