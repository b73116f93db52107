#include "core/text.hpp"
#include "games/road/road_race.hpp"

#include <cstdlib>

namespace chariot::games::road {

void RoadRace::check_finish(int index, Log& log) {
    Runner& runner = traffic_[index];
    if (!runner.running() || runner.nose < card().finish)
        return;
    runner.status = RacerState::finished;
    log.say("finish", car(index).side, "{} crosses the line!", car(index).name);
}

void RoadRace::roll_on(int index, Log& log) {
    const int distance = traffic_.room_ahead(index, car(index).half_speed());
    traffic_[index].nose += distance;
    log.say("roll-on", car(index).side, "{} rolls on {}{}.", car(index).name, inches(distance),
            distance < car(index).half_speed() ? ", held up by the chariot in front" : "");
    check_finish(index, log);
}

void RoadRace::move_opponents(Log& log) {
    for (const int index : traffic_.leaders(1 - side_))
        roll_on(index, log);
}

void RoadRace::move_rammers(Log& log) {
    for (const int index : traffic_.leaders(side_)) {
        Runner& runner = traffic_[index];
        if (runner.order != Order::ram)
            continue;
        roll_on(index, log);
        const std::optional<int> way = traffic_.way_to(index, runner.aim);
        runner.order = way ? Order::rammed : Order::moved;
        if (way) {
            runner.left += *way;
            log.say("ram", side_, "{} {} {}.", car(index).name,
                    *way == 0 ? "grinds against" : "swerves " + inches(std::abs(*way)) + " into", car(runner.aim).name);
        } else if (runner.running()) {
            log.say("ram-fails", side_, "{} cannot reach {}, and the ram fails.", car(index).name,
                    car(runner.aim).name);
        }
    }
}

void RoadRace::move_bursts(Cup& cup, Log& log) {
    for (const int index : traffic_.leaders(side_)) {
        Runner& runner = traffic_[index];
        if (runner.order != Order::burst)
            continue;
        const Burst& burst = card().burst(runner.aim);
        const int distance = traffic_.room_ahead(index, car(index).half_speed() + burst.extra);
        runner.nose += distance;
        runner.order = Order::moved;
        const int wounds = roll_wounds(1, burst.strength, car(index), cup);
        log.say("burst", side_, "{} surges {}, and the Strength {} hit {}.", car(index).name, inches(distance),
                burst.strength, wounds > 0 ? "wounds it" : "does no harm");
        wound(index, wounds, log);
        check_finish(index, log);
    }
}

void RoadRace::steer(const Choice& choice, Log& log) {
    Runner& runner = traffic_[choice.piece];
    const std::string& name = car(choice.piece).name;
    runner.nose += choice.a;
    runner.left += choice.b;
    runner.order = Order::moved;
    if (choice.a == 0)
        log.say("move", side_, "{} holds back.", name);
    else if (choice.b == 0)
        log.say("move", side_, "{} drives {}.", name, inches(choice.a));
    else
        log.say("move", side_, "{} drives {}, pulling {} to the {}.", name, inches(choice.a),
                inches(std::abs(choice.b)), choice.b < 0 ? "left" : "right");
    check_finish(choice.piece, log);
}

void RoadRace::fight_rams(Cup& cup, Log& log) {
    for (const int index : traffic_.leaders(side_)) {
        if (std::exchange(traffic_[index].order, Order::moved) != Order::rammed)
            continue;
        const int target = traffic_[index].aim;
        if (traffic_.way_to(index, target) != 0) {
            log.say("ram-fails", side_, "{} finds {} already knocked away.", car(index).name, car(target).name);
            continue;
        }
        const Clash clash =
            fight(card(), {car(index), traffic_[index].wounds}, {car(target), traffic_[target].wounds}, cup, log);
        settle(index, target, clash, log);
    }
}

void RoadRace::settle(int rammer, int target, Clash clash, Log& log) {
    wound(target, clash.on_target, log);
    wound(rammer, clash.on_rammer, log);
    if (!traffic_[rammer].running() || !traffic_[target].running())
        return;
    const int margin = clash.on_target - clash.on_rammer;
    if (margin == 0) {
        log.say("draw", nobody, "The clash is drawn.");
        slide(target, rammer, card().drawn_slide, log);
        return;
    }
    const auto [winner, loser] = margin > 0 ? std::pair(rammer, target) : std::pair(target, rammer);
    log.say("clash", car(winner).side, "{} wins the clash by {}{}.", car(winner).name, std::abs(margin),
            car(loser).stubborn ? ", but " + car(loser).name + " is stubborn" : "");
    slide(loser, winner, std::abs(margin) * inch - (car(loser).stubborn ? card().stubborn_slide : 0), log);
}

void RoadRace::wound(int index, int wounds, Log& log) {
    Runner& runner = traffic_[index];
    runner.wounds -= wounds;
    if (runner.wounds > 0)
        return;
    runner.status = RacerState::wrecked;
    log.say("wreck", car(index).side, "{} breaks apart!", car(index).name);
}

void RoadRace::slide(int index, int away_from, int distance, Log& log) {
    if (distance <= 0)
        return;
    Runner& runner = traffic_[index];
    const int gone = traffic_.room_aside(index, runner.left < traffic_[away_from].left ? -distance : distance);
    runner.left += gone;
    if (gone == 0)
        log.say("boxed-in", car(index).side, "{} is boxed in, and cannot slide.", car(index).name);
    else
        log.say("slide", car(index).side, "{} slides {}{}.", car(index).name, inches(std::abs(gone)),
                std::abs(gone) < distance ? ", stopped by another chariot" : "");
    if (traffic_.on_road(runner.left))
        return;
    runner.status = RacerState::crashed;
    log.say("crash", car(index).side, "{} is forced off the road, and crashes!", car(index).name);
}

} // namespace chariot::games::road
