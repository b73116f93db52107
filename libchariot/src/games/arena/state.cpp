#include "games/arena/state.hpp"

#include "games/arena/combat.hpp"
#include "games/arena/driving.hpp"
#include "games/arena/harm.hpp"
#include "games/arena/lineup.hpp"
#include "games/arena/picture.hpp"
#include "games/arena/tactics.hpp"
#include "games/arena/victory.hpp"
#include "games/arena/walking.hpp"

namespace chariot::games::arena {
namespace {

int next_to_place(const Position& position, int side) {
    for (int id = position.sides(); id < position.cast->first_building; ++id)
        if (position[id].place == Place::waiting && position.model(id).side == side)
            return id;
    return nobody;
}

bool must_drive(const Position& position) {
    return !position.driven && !position[position.mover()].eliminated;
}

bool has_pieces(const Position& position, int side) {
    for (int id = 0; id < position.cast->first_building; ++id)
        if (position.model(id).side == side && !position[id].eliminated)
            return true;
    return false;
}

std::vector<Choice> building_shots(const Position& position) {
    std::vector<Choice> shots;
    for (int id = position.cast->first_building; id < position.pieces(); ++id)
        add_attacks(position, id, shots);
    return shots;
}

void begin_round(Position& position, Log& log);

// The first side from `turn` on that has anything left acts; after the last, the round ends.
void begin_turn(Position& position, int turn, Log& log) {
    for (position.turn = turn; position.turn < position.sides(); ++position.turn)
        if (has_pieces(position, position.mover())) {
            position.phase = Phase::actions;
            position.actions = terms().actions;
            position.driven = false;
            return;
        }
    position.turn = 0;
    if (race_is_run(position))
        position.phase = Phase::over;
    else
        begin_round(position, log);
}

void begin_round(Position& position, Log& log) {
    ++position.round;
    log.say(heading_code, nobody, "Round {}", position.round);
    if (!position.truce()) {
        const int since_truce = position.round - terms().truce_rounds - 1;
        if (since_truce == 0)
            log.say("truce-over", nobody, "The truce is over.");
        position.phase = Phase::buildings;
        position.turn = since_truce * (position.cast->odd_players ? 2 : 1) % position.sides();
        if (!building_shots(position).empty())
            return;
    }
    begin_turn(position, 0, log);
}

void end_turn(Position& position, Log& log) {
    for (int id = 0; id < position.cast->first_building; ++id)
        if (position.model(id).side == position.mover()) {
            if (!position.has_acted(id))
                position[id].tokens = 0;
            position[id].acted = {};
        }
    begin_turn(position, position.turn + 1, log);
}

void go_on_placing(Position& position, int turn, Log& log) {
    for (int tried = 0; tried < position.sides(); ++tried) {
        position.turn = (turn + tried) % position.sides();
        if (next_to_place(position, position.mover()) != nobody)
            return;
    }
    begin_round(position, log);
}

bool is_chariot_move(Act act) {
    return act == Act::drive || act == Act::shove || act == Act::rein || act == Act::stand;
}

} // namespace

State opening(const Setup& setup, Cup& cup, Log& log) {
    State state{lined_up(setup, cup, log)};
    go_on_placing(state.position, 0, log);
    return state;
}

std::optional<FinalScore> State::outcome() const {
    return position.phase == Phase::over ? std::optional(outcome_of(position)) : std::nullopt;
}

std::vector<Choice> State::choices() const {
    std::vector<Choice> found;
    if (position.phase == Phase::placing) {
        add_placings(position, next_to_place(position, to_move()), found);
    } else if (position.phase == Phase::buildings) {
        found = building_shots(position);
        found.insert(found.begin(), choice_of(Act::pass));
    } else if (position.phase == Phase::actions) {
        if (must_drive(position))
            add_drives(position, found);
        else
            found.push_back(choice_of(Act::pass));
        if (must_drive(position) && position.actions == 1)
            return found;
        for (int id = 0; id < position.cast->first_building; ++id)
            if (position.model(id).side == to_move())
                add_attacks(position, id, found);
        for (int id = position.sides(); id < position.cast->first_building; ++id)
            if (position.model(id).side == to_move())
                add_walks(position, id, found);
    }
    return found;
}

void State::apply(const Choice& choice, Cup& cup, Log& log) {
    const Act act = act_of(choice);
    if (act == Act::attack) {
        attack(position, choice, cup, log);
    } else if (is_chariot_move(act)) {
        drive(position, choice, cup, log);
    } else if (act != Act::pass) {
        walk(position, choice, log);
        if (position.phase == Phase::actions)
            tire(position, choice.piece, Quarter::front, cup, log);
    }
    if (position.phase == Phase::placing)
        go_on_placing(position, position.turn + 1, log);
    else if (position.phase == Phase::buildings)
        begin_turn(position, 0, log);
    else if (--position.actions == 0 || act == Act::pass)
        end_turn(position, log);
}

Offer State::offer(const Choice& choice) const {
    const Act act = act_of(choice);
    if (act == Act::pass)
        return {.label = position.phase == Phase::buildings ? "Hold fire" : "End the turn", .passes = true};
    if (act == Act::attack)
        return attack_offer(position, choice);
    Offer move = is_chariot_move(act) ? drive_offer(position, choice) : walk_offer(position, choice);
    move.to = on_board(*move.to);
    for (Spot& spot : move.path)
        spot = on_board(spot);
    return move;
}

std::vector<Choice> State::shortlist() const {
    return promising(position, choices());
}

int State::score(int side) const {
    return advantage(position, side);
}

std::string State::fault() const {
    for (int id = 0; id < position.cast->first_building; ++id) {
        const Fighter& fighter = position[id];
        if (fighter.place == Place::floor) {
            if (!(position.is_chariot(id) ? chariot_clears_walls(fighter.at) : warrior_clears_walls(fighter.at)))
                return position.name(id) + " is in a wall";
            if (const int other = position.occupant(position.footprint(id), id); other != nobody)
                return fmt::format("{} overlaps {}", position.name(id), position.name(other));
        }
        for (int other = 0; other < id && fighter.place == Place::wall; ++other)
            if (position[other].place == Place::wall && position[other].post == fighter.post)
                return fmt::format("{} shares a post with {}", position.name(id), position.name(other));
        if (const int side = position.model(id).side;
            fighter.place == Place::riding && (position.rider(side) != id || position[side].place != Place::floor))
            return position.name(id) + " has no chariot to ride";
        if (fighter.tokens > 2)
            return position.name(id) + " has too many tokens";
    }
    return position.round > terms().rounds ? "time has run out" : "";
}

Board State::board() const {
    return picture_of(position, position.phase == Phase::placing ? next_to_place(position, to_move()) : nobody);
}

} // namespace chariot::games::arena
