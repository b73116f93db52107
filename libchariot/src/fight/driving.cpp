#include "fight/driving.hpp"

#include "fight/attacks.hpp"
#include "fight/question.hpp"
#include "fight/states.hpp"
#include "model/limits.hpp"
#include "stats/formulas.hpp"

namespace chariot::fight {
namespace {

// How far from its start a car can touch anything, in so many yards of driving.
double reach_of(const Scene& scene, int car, int yards) {
    return yards + (2 * team_lead) + 4 + (scene.outfit(car).scythes ? scene.yards("scythe-reach") : 0) +
           scene.yards("crowding-gap");
}

// Looks for what a chariot meets, a stride at a time.
class Lookout {
public:
    Lookout(const Scene& scene, int car, Course course, const Pose& start, const Traffic& traffic)
        : scene_(scene), outfit_(scene.outfit(car)), speed_(course.speed),
          harmful_(course.speed > scene.number("harmless-speed").value),
          blades_(outfit_.scythes ? scene.yards("scythe-reach") : 0), crowding_(scene.yards("crowding-gap")),
          height_(height_after(start.height, course.climb)), aloft_(scene.is_overhead(height_, 0)),
          stuck_(scene.ground_at(start.at + (ahead(start.heading) * outfit_.lead)) == Ground::obstacle) {
        // No part of a course is farther than half its length from the spot between its ends.
        const Spot middle = along({start.at, end_of(start, course).at}, 0.5);
        const double reach = reach_of(scene, car, course.speed) - (course.speed / 2.0);
        const double reach_on_foot =
            (course.speed / 2.0) + outfit_.lead + outfit_.half_width + blades_ + person_radius + 0.1;
        for (const int other : traffic.cars)
            if (is_within(scene.car(other).pose.at, middle, reach) &&
                !scene.is_overhead(height_, scene.car(other).pose.height))
                cars_.push_back(other);
        if (harmful_ && blades_ > 0)
            teams_ = cars_;
        // Whoever a moving team is already on top of was run down in its last move.
        const auto is_underfoot = [&](Spot spot) {
            return scene.car(car).speed > 0 &&
                   distance(spot, Span{start.at, start.at + (ahead(start.heading) * outfit_.lead)}) <
                       outfit_.half_width + person_radius;
        };
        for (const int who : traffic.foot)
            if (const Fighter& one = scene.fighter(who); harmful_ && is_within(one.pose.at, middle, reach_on_foot) &&
                                                         !scene.is_overhead(height_, one.pose.height) &&
                                                         dot(one.pose.at - start.at, ahead(start.heading)) > 0 &&
                                                         !is_underfoot(one.pose.at))
                foot_.push_back(who);
    }

    // Returns false if it can go no farther.
    bool look(const Pose& pose, Sweep& sweep) {
        const Spot team = pose.at + (ahead(pose.heading) * outfit_.lead);
        const Ground ground = aloft_ ? Ground::clear : scene_.ground_at(team);
        // A flying team skims whatever ground it is over.
        sweep.rough = sweep.rough || (ground == Ground::rough && outfit_.air_move == 0);
        // One that has been put inside an obstacle may drive out.
        stuck_ = stuck_ && ground == Ground::obstacle;
        if (ground == Ground::obstacle && !stuck_) {
            sweep.contacts.push_back({Contact::Kind::obstacle, nobody, speed_, pose.at});
            return false;
        }
        std::erase_if(foot_, [&](int who) { return meets_foot(who, pose, team, sweep); });
        std::erase_if(teams_, [&](int other) { return cuts_team(other, pose, sweep); });
        return std::ranges::none_of(cars_, [&](int other) { return meets_car(other, pose, team, sweep); });
    }

private:
    bool meets_foot(int who, const Pose& pose, Spot team, Sweep& sweep) const {
        const Spot spot = scene_.fighter(who).pose.at;
        const bool trampled = distance(team, spot) < outfit_.half_width + person_radius;
        if (!trampled && (blades_ == 0 || distance(pose.at, spot) >= outfit_.half_width + blades_ + person_radius))
            return false;
        sweep.contacts.push_back({trampled ? Contact::Kind::trampled : Contact::Kind::scythed, who, speed_, pose.at});
        return true;
    }

    // The blades reach the animal that is nearest.
    bool cuts_team(int other, const Pose& pose, Sweep& sweep) const {
        const Car& car = scene_.car(other);
        const Spot team = scene_.team_spot(other);
        if (car.team.empty() ||
            distance(pose.at, team) >= outfit_.half_width + blades_ + scene_.outfit(other).half_width)
            return false;
        const int animal =
            dot(pose.at - team, ahead(car.pose.heading + (headings / 4))) > 0 ? car.team.back() : car.team.front();
        if (scene_.is_up(animal))
            sweep.contacts.push_back({Contact::Kind::scythed, animal, speed_, pose.at});
        return true;
    }

    bool meets_car(int other, const Pose& pose, Spot team, Sweep& sweep) const {
        const Car& car = scene_.car(other);
        if (!is_within(team, car.pose.at,
                       team_lead + outfit_.half_width + scene_.outfit(other).half_width + crowding_ + 1))
            return false;
        const Span body{car.pose.at, scene_.team_spot(other)};
        const double gap = distance(team, body) - outfit_.half_width - scene_.outfit(other).half_width;
        sweep.crowded = sweep.crowded || (gap < crowding_ && car.speed > 0);
        const Spot way = ahead(pose.heading);
        const int closing = speed_ - whole_yards(car.speed * dot(ahead(car.pose.heading), way));
        // One that is getting away has only yet to take its turn, and one that is behind is no longer in the way.
        if (gap >= 0 || closing <= 0 || distance(team + (way * 0.1), body) > distance(team, body))
            return false;
        sweep.contacts.push_back({Contact::Kind::car, other, closing, pose.at});
        return true;
    }

    const Scene& scene_;
    const Outfit& outfit_;
    int speed_;
    bool harmful_;
    double blades_;
    double crowding_;
    int height_;
    bool aloft_;
    bool stuck_;
    std::vector<int> cars_;
    std::vector<int> teams_;
    std::vector<int> foot_;
};

Course within_limits(Course course) {
    return {std::clamp(course.speed, limits::fight_speed.least, limits::fight_speed.most),
            std::clamp(course.turn, -headings / 2, headings / 2),
            std::clamp(course.climb, -limits::height.most, limits::height.most)};
}

void tell_move(Referee& referee, int which, Course course) {
    const int was = referee.car(which).speed;
    if (!referee.is_telling() || (course.speed == was && course.turn == referee.car(which).turned && course.climb == 0))
        return;
    std::string deed = course.speed == was ? (was == 0 ? "stands" : fmt::format("goes on at {}", was))
                       : course.speed == 0
                           ? "stops"
                           : fmt::format("{} to {}", course.speed > was ? "speeds up" : "slows", course.speed);
    if (course.turn != 0)
        deed +=
            fmt::format(", turning {}° {}", std::abs(course.turn) * degrees_a_step, course.turn > 0 ? "right" : "left");
    if (course.climb != 0)
        deed += fmt::format(", to a height of {}",
                            counted(height_after(referee.car(which).pose.height, course.climb), "yard", "yards"));
    referee.say_of_car(which, deed);
}

void move_car(Referee& referee, const CarMove& move) {
    const Course course = within_limits(move.course);
    Car& car = referee.change_car(move.car);
    Sweep sweep = sweep_of(referee, move.car, course);
    // With the map off, only the GM knows what is in a person's way.
    if (!referee.fight.mapped && (car.driver == nobody || !referee.fighter(car.driver).computer))
        sweep = {end_of(car.pose, course)};
    tell_move(referee, move.car, course);
    car.from = std::exchange(car.pose, sweep.end).at;
    car.speed = course.speed;
    car.turned = course.turn;
    const int canter = referee.outfit(move.car).subject->stats.team.gaits[2].speed.value;
    car.galloped = course.speed > canter ? car.galloped + 1 : car.galloped;
    if (car.galloped >= referee.number("tiring-seconds").value) {
        car.galloped = 0;
        referee.push(TiringRoll{move.car});
    }
    for (const Contact& contact : sweep.contacts | std::views::reverse)
        run_into(referee, move.car, contact);
    const int driver = referee.car(move.car).driver;
    end_waits_for(referee, driver != nobody && referee.station(driver).is_aboard(move.car) ? torso_of(driver)
                                                                                           : referee.bulk_of(move.car));
}

void run_away(Referee& referee, int car, int die) {
    const Range speeds = speeds_within_reach(referee, car);
    const bool bolts = die >= referee.number("runaway-bolts-from").value;
    const bool runs = die >= referee.number("runaway-runs-from").value;
    referee.change_car(car).mood = bolts ? Mood::bolting : runs ? Mood::calm : Mood::stopping;
    referee.say(referee.car(car).side, "With nobody steering, {} {}.", team_name(referee, car),
                bolts  ? "bolts"
                : runs ? "runs on"
                       : "pulls up");
    drive(referee, car,
          bolts  ? Course{speeds.most, die % 2 == 0 ? 1 : -1}
          : runs ? steady_course(referee, car)
                 : Course{speeds.least});
}

} // namespace

Traffic traffic_near(const Scene& scene, int car, int yards) {
    const double reach = reach_of(scene, car, yards);
    const Spot from = scene.car(car).pose.at;
    Traffic traffic{.foot = scene.fighters_near(from, reach)};
    for (const int other : scene.cars())
        if (other != car && is_within(scene.car(other).pose.at, from, reach) && !scene.car(other).gone)
            traffic.cars.push_back(other);
    std::erase_if(traffic.foot, [&](int who) { return !scene.station(who).is_on_foot() || !scene.is_up(who); });
    return traffic;
}

Sweep sweep_of(const Scene& scene, int car, Course course) {
    return sweep_of(scene, car, course, scene.car(car).pose, traffic_near(scene, car, course.speed));
}

Sweep sweep_of(const Scene& scene, int car, Course course, const Pose& start, const Traffic& traffic) {
    Lookout lookout(scene, car, course, start, traffic);
    Sweep sweep;
    sweep.end = follow(start, course, [&](const Pose& pose) { return lookout.look(pose, sweep); });
    return sweep;
}

Range speeds_within_reach(const Scene& scene, int car) {
    const Car& one = scene.car(car);
    const int top = scene.top_speed(car);
    const int least = top == 0 ? 0 : std::max(one.speed - scene.outfit(car).loss, 0);
    const int most = scene.is_checked(car) ? least : std::max(least, std::min(one.speed + scene.outfit(car).gain, top));
    // A frightened animal has its own way for a second, whatever the driver does.
    const Mood mood = scene.is_steered(car) ? one.mood : Mood::calm;
    return mood == Mood::stopping ? Range{0, 0} : Range{mood == Mood::bolting ? most : least, most};
}

Course steady_course(const Scene& scene, int car) {
    const Range speeds = speeds_within_reach(scene, car);
    return {std::clamp(scene.car(car).speed, speeds.least, speeds.most)};
}

std::optional<ActionFacts> control_roll(const Scene& scene, int car, Course course, const Sweep& sweep) {
    const bool sharp = std::abs(course.turn) > scene.safe_turn(car, course.speed);
    const bool jolting = sweep.rough && Number(course.speed) > safe_speed({}, true, scene.outfit(car).subject->rules);
    if ((!sharp && !jolting) || course.speed == 0 || !scene.is_steered(car))
        return std::nullopt;
    return ActionFacts{.who = scene.car(car).driver,
                       .car = car,
                       .action = Action::control,
                       .speed = course.speed,
                       .ground = sweep.rough ? Ground::rough : Ground::clear,
                       .turn = sharp ? course.turn : 0,
                       .crowded = sweep.crowded};
}

void drive(Referee& referee, int car, Course course) {
    course = within_limits(course);
    const std::optional<ActionFacts> control = control_roll(referee, car, course, sweep_of(referee, car, course));
    referee.change_car(car).moved = true;
    referee.change_car(car).jolt = 0;
    if (referee.is_steered(car) && referee.car(car).mood != Mood::bucking)
        referee.change_car(car).mood = Mood::calm;
    referee.push(CarMove{car, course}, car);
    if (control && referee.car(car).is_mount())
        referee.push(RidingRoll{control->who, car});
    else if (control)
        referee.push(ActionRoll{*control});
}

void pose(Question& question, const CarMove& move) {
    question.need_no_dice("", [move](Referee& referee) { move_car(referee, move); });
}

void pose(Question& question, const RunawayRoll& roll) {
    question.prompt.who = question.scene.car(roll.car).driver;
    question.prompt.side = question.scene.car(roll.car).side;
    question.throw_dice({{{1}}, Unit::plain, {}}, Prompt::Kind::table);
    question.entitle("{}, with nobody steering", capitalised(team_name(question.scene, roll.car)));
    question.then = [roll](Referee& referee, const Answer& answer) { run_away(referee, roll.car, answer.total()); };
}

void pose(Question& question, const TiringRoll& roll) {
    const Scene& scene = question.scene;
    const Car& car = scene.car(roll.car);
    if (car.team.empty())
        return question.need_no_dice("");
    question.prompt.who = car.driver;
    question.prompt.side = car.side;
    const auto ht_of = [&](int animal) { return scene.stats(animal).score(Attribute::ht); };
    question.number.add({ht_of(std::ranges::min(car.team, {}, ht_of))}, "HT of the weakest animal");
    question.entitle("{}, against tiring", capitalised(team_name(scene, roll.car)));
    question.then = [roll](Referee& referee, const Answer& answer) {
        referee.change_car(roll.car).tired += tell_success(referee, answer) ? 0 : 1;
    };
}

void set_down(Referee& referee, int who, bool prone) {
    Fighter& one = referee.change(who);
    one.posture = prone ? Posture::lying : one.posture;
    if (!one.station.is_aboard())
        return;
    const int which = std::exchange(one.station, {}).car;
    Car& car = referee.change_car(which);
    // A crew is strewn to either side, so that each can be seen and picked.
    const int flank = one.member % 2 == 0 ? 8 : -8;
    const int row = one.member / 2;
    one.pose = {kept(car.pose.at + (ahead(car.pose.heading + flank) *
                                    (referee.outfit(which).half_width + 1 + (car.is_mount() ? 0 : row)))),
                car.pose.heading, car.pose.height};
    fall_to_earth(referee, who);
    one.stance = Stance::ready;
    if (car.driver != who)
        return;
    car.driver = nobody;
    if (std::exchange(one.tied, false) && prone && car.speed > referee.number("harmless-speed").value)
        referee.push(DamageRoll{{.target = torso_of(who),
                                 .delivery = Delivery::crash,
                                 .name = "Dragged by the reins",
                                 .dice = {referee.number("drag-dice").value}}});
}

void take_aboard(Referee& referee, int who, int car) {
    set_down(referee, who, false);
    const bool mounts = referee.car(car).is_mount();
    // A mount has room for one, who has its reins.
    if (const int rider = referee.car(car).driver; mounts && rider != nobody)
        set_down(referee, rider, false);
    if (mounts)
        referee.change_car(car).driver = who;
    referee.change(who).station = {mounts ? Station::Kind::mounted : Station::Kind::aboard, car};
    referee.change(who).posture = Posture::standing;
}

void throw_off(Referee& referee, int who) {
    const int speed =
        std::max(referee.speed_of(who), referee.station(who).is_mounted() ? referee.number("saddle-fall").value : 0);
    const int car = referee.station(who).is_in_cab() ? referee.station(who).car : nobody;
    set_down(referee, who, true);
    if (referee.fighter(who).fate != Fate::dead)
        referee.push(ActionRoll{{who, car, Action::fall, speed}, referee.is_up(who) ? "" : "fall"});
}

void fall_to_earth(Referee& referee, int who) {
    const int height = std::exchange(referee.change(who).pose.height, 0);
    if (!referee.is_overhead(height, 0))
        return;
    referee.change(who).posture = Posture::lying;
    const int speed = whole_yards(std::sqrt(referee.yards("fall-gravity") * height));
    referee.push(DamageRoll{
        {.facts = {.speed = speed},
         .target = torso_of(who),
         .delivery = Delivery::crash,
         .name = fmt::format("A fall of {} yards", height),
         .dice =
             collision_dice(referee, referee.stats(who).hp.value * referee.number("solid-collision").value, speed)}});
}

void go_wide(Referee& referee, int car) {
    for (AgendaItem& item : referee.now.agenda) {
        if (auto* const move = std::get_if<CarMove>(&item.roll); move != nullptr && move->car == car) {
            Course& course = move->course;
            course.speed =
                std::max(round_down(referee.outfit(car).control.check_pace * course.speed), std::min(course.speed, 1));
            const int safe = referee.safe_turn(car, course.speed);
            course.turn = std::clamp(course.turn, -safe, safe);
        }
    }
}

void wreck(Referee& referee, int car) {
    Car& one = referee.change_car(car);
    // A mount that falls may get up again.
    if (std::exchange(one.wrecked, !one.is_mount()))
        return;
    std::erase_if(referee.now.agenda, [&](const AgendaItem& item) { return item.unless_wrecked == car; });
    if (!one.is_mount())
        referee.say_of_car(car, "is wrecked");
    const int speed = one.speed;
    const bool thrown = speed > referee.number("harmless-speed").value || one.is_mount();
    one.pose.at = kept(one.pose.at + (ahead(one.pose.heading) * (speed * referee.yards("wreck-slide"))));
    for (const int who : referee.fighters() | std::views::reverse) {
        if (!referee.station(who).is_aboard(car))
            continue;
        if (thrown)
            throw_off(referee, who);
        else
            set_down(referee, who, false);
    }
    for (const int animal : one.team) {
        referee.change(animal).pose.height = one.pose.height;
        fall_to_earth(referee, animal);
    }
    one.pose.height = 0;
    one.speed = 0;
    one.from = one.pose.at;
}

Dice collision_dice(const Scene& scene, int hp, int speed) {
    const Number dice = Number(hp) * speed / constant(scene.rules(), "collision-divisor").value;
    if (dice >= Number(1))
        return {std::min(nearest(dice), 1000)};
    return {1, dice <= Number(1) / 4 ? -3 : dice <= Number(1) / 2 ? -2 : -1};
}

} // namespace chariot::fight
