#include "games/arena/walking.hpp"

#include "core/text.hpp"
#include "games/arena/harm.hpp"

#include <algorithm>
#include <numbers>

namespace chariot::games::arena {
namespace {

struct Compass {
    std::string_view name;
    Spot way;
};

// The chariots start facing north, which is the right of the screen.
constexpr double slant = std::numbers::sqrt2 / 2;
constexpr auto compass = std::to_array<Compass>({{"north", {1, 0}},
                                                 {"north-east", {slant, slant}},
                                                 {"east", {0, 1}},
                                                 {"south-east", {-slant, slant}},
                                                 {"south", {-1, 0}},
                                                 {"south-west", {-slant, -slant}},
                                                 {"west", {0, -1}},
                                                 {"north-west", {slant, -slant}}});
constexpr int compass_points = static_cast<int>(compass.size());
constexpr int paces = 3;

const Compass& compass_of(const Choice& choice) {
    return compass[static_cast<std::size_t>(choice.a)];
}

Spot walk_end(const Position& position, const Choice& choice) {
    const Spot from = position.spot(choice.piece);
    switch (act_of(choice)) {
    case Act::post:
        return post_spot(choice.a);
    case Act::ride:
        return position.spot(position.model(choice.piece).side);
    case Act::descend:
        return gate_spot();
    case Act::dismount:
        return offset(from, compass_of(choice).way, terms().chariot_length / 2 + terms().warrior_width * 0.6);
    default:
        return offset(from, compass_of(choice).way, position.speed(choice.piece) * choice.b / paces);
    }
}

bool free_ground(const Position& position, int warrior, Spot at) {
    return warrior_clears_walls(at) && position.occupant(warrior_footprint(at), warrior) == nobody;
}

// Whether a warrior can go straight there: past no wall or piece, and not through rubble and out again.
bool clear_walk(const Position& position, int warrior, Spot to) {
    const Spot from = position.spot(warrior);
    const Footprint way{from, to, 0};
    if (!free_ground(position, warrior, to) || crosses_central_wall(from, to) ||
        position.occupant(way, warrior) != nobody)
        return false;
    for (int chariot = 0; chariot < position.sides(); ++chariot) {
        const Fighter& car = position[chariot];
        const auto within = [&](Spot at) { return inches_between(at, car.at) < terms().rubble_radius; };
        if (car.place == Place::rubble && !within(from) && !within(to) && within(nearest_on(way, car.at)))
            return false;
    }
    return true;
}

void add_posts(const Position& position, int warrior, int from, double inches, std::vector<Choice>& choices) {
    std::vector<bool> held(static_cast<std::size_t>(terms().posts));
    for (int id = position.sides(); id < position.cast->first_building; ++id)
        if (position[id].place == Place::wall)
            held[static_cast<std::size_t>(position[id].post)] = true;
    const double spacing = inches_between_posts(0, 1);
    for (int post = 0, posts = terms().posts; post < posts; ++post) {
        const int apart = std::abs(post - from);
        if (std::min(apart, posts - apart) * spacing <= inches && !held[static_cast<std::size_t>(post)])
            choices.push_back(choice_of(Act::post, warrior, post));
    }
}

std::string walk_words(const Position& position, const Choice& choice) {
    switch (act_of(choice)) {
    case Act::post: {
        const int building = position.building_at(choice.a);
        return fmt::format("to post {}, on the {}", choice.a + 1,
                           building == nobody ? "rampart" : position.name(building));
    }
    case Act::ride:
        return "into " + position.name(position.model(choice.piece).side);
    case Act::descend:
        return "down through the gate";
    case Act::dismount:
        return fmt::format("down from the chariot, to the {}", compass_of(choice).name);
    default:
        return fmt::format("{:.1f}″ {}", position.speed(choice.piece) * choice.b / paces, compass_of(choice).name);
    }
}

} // namespace

void add_placings(const Position& position, int warrior, std::vector<Choice>& choices) {
    if (position.rider(position.model(warrior).side) == nobody)
        choices.push_back(choice_of(Act::ride, warrior));
    add_posts(position, warrior, 0, ring_length(terms().outer_radius), choices);
}

void add_walks(const Position& position, int warrior, std::vector<Choice>& choices) {
    if (!may_act(position, warrior))
        return;
    const Fighter& fighter = position[warrior];
    // The stairs count as the distance from the post over the gate to the ground before it.
    const double speed = position.speed(warrior);
    const double past_stairs = speed - inches_between(post_spot(0), gate_spot());
    if (fighter.place == Place::wall) {
        add_posts(position, warrior, fighter.post, speed, choices);
        if (inches_between_posts(fighter.post, 0) <= past_stairs && free_ground(position, warrior, gate_spot()))
            choices.push_back(choice_of(Act::descend, warrior));
    } else if (fighter.place == Place::riding) {
        for (int way = 0; way < compass_points; ++way)
            if (const Choice down = choice_of(Act::dismount, warrior, way);
                free_ground(position, warrior, walk_end(position, down)))
                choices.push_back(down);
    } else {
        for (int way = 0; way < compass_points; ++way)
            for (int pace = 1; pace <= paces; ++pace)
                if (const Choice step = choice_of(Act::walk, warrior, way, pace);
                    clear_walk(position, warrior, walk_end(position, step)))
                    choices.push_back(step);
        if (const double left = past_stairs - inches_between(fighter.at, gate_spot());
            left >= 0 && clear_walk(position, warrior, gate_spot()))
            add_posts(position, warrior, 0, left, choices);
    }
}

void walk(Position& position, const Choice& choice, Log& log) {
    if (log.listening())
        log.say(position.phase == Phase::placing ? "place" : "walk", position.mover(), "{} goes {}.",
                position.name(choice.piece), walk_words(position, choice));
    const Act act = act_of(choice);
    Fighter& fighter = position[choice.piece];
    fighter.at = walk_end(position, choice);
    fighter.place = act == Act::post ? Place::wall : act == Act::ride ? Place::riding : Place::floor;
    fighter.post = act == Act::post ? choice.a : 0;
}

Offer walk_offer(const Position& position, const Choice& choice) {
    if (position.phase == Phase::placing)
        return {capitalised(walk_words(position, choice)), nobody, walk_end(position, choice)};
    Offer offer{fmt::format("{}: go {}", position.name(choice.piece), walk_words(position, choice)), choice.piece,
                walk_end(position, choice)};
    if (would_push(position, choice.piece))
        offer.risks.push_back({"takes a click for pushing", 1});
    return offer;
}

} // namespace chariot::games::arena
