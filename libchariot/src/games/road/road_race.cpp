#include "games/road/road_race.hpp"

namespace chariot::games::road {
namespace {

/// The side that wins a roll-off, in which `favoured` adds `bonus`.
int roll_off(const Card& card, std::string_view prize, int favoured, int bonus, Cup& cup, Log& log) {
    for (;;) {
        const int first = cup.d6() + (favoured == 0 ? bonus : 0);
        const int second = cup.d6() + (favoured == 1 ? bonus : 0);
        if (first == second)
            continue;
        const int winner = first > second ? 0 : 1;
        log.say("roll-off", winner, "The roll to {} goes to {}, by {} to {}.", prize, card.team(winner),
                std::max(first, second), std::min(first, second));
        return winner;
    }
}

} // namespace

RoadRace::RoadRace(std::shared_ptr<const Card> card, Cup& cup, Log& log) : traffic_(std::move(card)) {
    log.say(heading_code, nobody, "Deployment");
    side_ = roll_off(traffic_.card(), "deploy first", nobody, 0, cup, log);
}

RoadRace::RoadRace(Traffic traffic, int first, Cup& cup, Log& log) : traffic_(std::move(traffic)), side_(first) {
    begin_turn(cup, log);
    play_on(cup, log);
}

void RoadRace::apply(const Choice& choice, Cup& cup, Log& log) {
    mid_turn_ = phase_ != Phase::deploy;
    if (phase_ == Phase::deploy)
        deploy(choice, cup, log);
    else if (phase_ == Phase::declare)
        declare(choice, log);
    else
        steer(choice, log);
    play_on(cup, log);
}

void RoadRace::deploy(const Choice& choice, Cup& cup, Log& log) {
    Runner& runner = traffic_[choice.piece];
    runner.nose = choice.a;
    runner.left = choice.b;
    runner.status = RacerState::running;
    log.say("deploy", side_, "{} lines up {} from the left edge{}.", car(choice.piece).name, inches(runner.left),
            runner.nose < card().deployment_depth ? ", in the second rank" : "");
    if (first_deployed_ == nobody && next_to_deploy(side_) == nobody)
        first_deployed_ = side_;
    if (next_to_deploy(1 - side_) != nobody) {
        side_ = 1 - side_;
    } else if (next_to_deploy(side_) == nobody) {
        side_ = roll_off(card(), "go first", first_deployed_, card().first_deployed_bonus, cup, log);
        begin_turn(cup, log);
    }
}

void RoadRace::declare(const Choice& choice, Log& log) {
    Runner& runner = traffic_[choice.piece];
    const Car& declarer = car(choice.piece);
    runner.aim = choice.a;
    runner.order = Order::drive;
    if (static_cast<Act>(choice.kind) == Act::ram) {
        runner.order = Order::ram;
        log.say("declare-ram", side_, "{} {} ram {}.", declarer.name,
                declarer.frenzied ? "is frenzied, and must" : "means to", car(choice.a).name);
    } else if (static_cast<Act>(choice.kind) == Act::burst) {
        runner.order = Order::burst;
        log.say("declare-burst", side_, "{} whips up its team for {} more.", declarer.name,
                inches(card().burst(choice.a).extra));
    }
}

void RoadRace::begin_turn(Cup& cup, Log& log) {
    phase_ = Phase::declare;
    mid_turn_ = false;
    log.say(heading_code, side_, "Round {}: {}", round(), card().team(side_));
    for (const int index : traffic_.leaders(side_)) {
        traffic_[index].order = Order::undeclared;
        if (!car(index).stupid)
            continue;
        const int roll = cup.two_d6();
        const bool failed = roll > car(index).leadership;
        if (failed)
            traffic_[index].order = Order::stupid;
        log.say(failed ? "stupid" : "alert", side_, "{} tests for stupidity, {} against {}, and {}.", car(index).name,
                roll, car(index).leadership, failed ? "can only plod straight on" : "keeps its wits");
    }
}

// Plays whatever needs no decision.
void RoadRace::play_on(Cup& cup, Log& log) {
    while (phase_ == Phase::declare || phase_ == Phase::move) {
        if (phase_ == Phase::declare) {
            if (next_with(Order::undeclared, Order::undeclared) != nobody)
                return;
            move_opponents(log);
            move_rammers(log);
            move_bursts(cup, log);
            phase_ = Phase::move;
        } else if (const int next = next_with(Order::drive, Order::stupid); next == nobody) {
            end_turn(cup, log);
        } else if (traffic_[next].order == Order::stupid) {
            roll_on(next, log);
            traffic_[next].order = Order::moved;
        } else {
            return;
        }
    }
}

void RoadRace::end_turn(Cup& cup, Log& log) {
    fight_rams(cup, log);
    const bool equal_turns = turn_ % 2 == 1;
    const bool road_empty = traffic_.leaders(0).empty() && traffic_.leaders(1).empty();
    if (road_empty || (equal_turns && (home(0) || home(1)))) {
        phase_ = Phase::over;
        mid_turn_ = false;
        return;
    }
    ++turn_;
    side_ = 1 - side_;
    begin_turn(cup, log);
}

} // namespace chariot::games::road
