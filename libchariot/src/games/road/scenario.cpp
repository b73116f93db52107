#include "games/road/scenario.hpp"

#include "core/letters.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "games/road/road_race.hpp"

namespace chariot::games::road {
namespace {

void check_team(const Force& force, int /*side*/) {
    const Book& book = scenario().book;
    int points = 0;
    for (const Profile& profile : force.profiles) {
        if (profile["character"] != 0)
            refuse("{} carries a character, and no chariot in this race may.", profile.name);
        points += profile["points"];
    }
    if (points > book.constant("points"))
        refuse("The chariots come to {} points, and a side may have {}. Leave one out, or choose a cheaper one.",
               points, book.constant("points"));
    if (std::ssize(force.profiles) > book.constant("most-chariots"))
        refuse("There are {} chariots, and the start has room for {} a side.", force.profiles.size(),
               book.constant("most-chariots"));
}

Force muster_team(std::vector<Profile> chariots, int /*side*/) {
    std::string name;
    for (auto each = chariots.begin(); each != chariots.end(); ++each)
        if (std::ranges::find(chariots, each->name, &Profile::name) == each)
            append(name, each->name, " and ");
    return {std::string(trimmed(first_letters("Team " + name, longest_force_name))), std::move(chariots)};
}

Game start_race(const Setup& setup, Cup& cup, Log& log) {
    return Game(RoadRace(std::make_shared<const Card>(card_of(scenario().book, setup)), cup, log));
}

} // namespace

const Scenario& scenario() {
    static const Scenario road{read_book("road"), check_team, muster_team, start_race};
    return road;
}

} // namespace chariot::games::road
