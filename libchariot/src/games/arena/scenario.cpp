#include "games/arena/scenario.hpp"

#include "core/refusal.hpp"
#include "games/arena/state.hpp"

#include <algorithm>

namespace chariot::games::arena {
namespace {

int army_points(const Force& force) {
    int points = 0;
    for (const Profile& profile : force.profiles)
        points += profile["points"];
    return points;
}

void check_army(const Force& force, int /*side*/) {
    const auto chariots = std::ranges::count(force.profiles, "chariot", &Profile::kind);
    if (chariots != 1)
        refuse("An army needs exactly one chariot, and this has {}.", chariots);
    for (const Profile& profile : force.profiles)
        if (profile.kind == "warrior" && profile["mounted"] != 0)
            refuse("{} is mounted, and only warriors on foot may take part.", profile.name);
    if (const auto warriors = std::ssize(force.profiles) - 1; warriors > terms().most_warriors)
        refuse("The walls have room for {} warriors a side, not {}.", terms().most_warriors, warriors);
    if (army_points(force) > terms().points)
        refuse("The army costs {} points, and the limit is {}.", army_points(force), terms().points);
}

// The side's ready-made warriors join in turn, round and round, while any can be afforded.
Force muster_army(std::vector<Profile> chariots, int side) {
    Force force{chariots.empty() ? "" : chariots.front().name, std::move(chariots)};
    for (std::size_t size = 0; size != force.profiles.size();) {
        size = force.profiles.size();
        for (const Profile& profile : terms().book.usual_force(side).profiles)
            if (profile.kind == "warrior" && army_points(force) + profile["points"] <= terms().points &&
                std::ssize(force.profiles) <= terms().most_warriors)
                force.profiles.push_back(profile);
    }
    return force;
}

Game start_race(const Setup& setup, Cup& cup, Log& log) {
    return Game(opening(setup, cup, log));
}

} // namespace

const Scenario& scenario() {
    static const Scenario arena{terms().book, check_army, muster_army, start_race};
    return arena;
}

} // namespace chariot::games::arena
