#include "games/landing/scenario.hpp"

#include "core/refusal.hpp"
#include "games/landing/landing.hpp"

namespace chariot::games::landing {
namespace {

int count_of_kind(const Force& force, std::string_view kind) {
    return static_cast<int>(std::ranges::count(force.profiles, kind, &Profile::kind));
}

void check_fleet(const Force& force) {
    const int cohorts = count_of_kind(force, "cohort");
    if (const int needed = scenario().book.constant("cohorts-ashore"); cohorts < needed)
        refuse("Rome must land {} cohorts to win, and has {}. Add more.", needed, cohorts);
    int berths = 0;
    for (const Profile& profile : force.profiles)
        if (profile.kind == "galley")
            berths += profile["berths"];
    if (const int troops = cohorts + count_of_kind(force, "skirmishers"); troops > berths)
        refuse("There are {} units to carry, and the galleys have berths for {}. Add a galley, or leave troops behind.",
               troops, berths);
}

void check_army(const Force& force, int side) {
    for (const Profile& profile : force.profiles) {
        const bool british = profile.kind == "chariot" || profile.kind == "warband" || profile.kind == "chief";
        if (british != (side == britain))
            refuse("{} cannot fight for {}: a {} belongs to the {} side.", profile.name,
                   british ? "Rome" : "the Britons", scenario().book.kind(profile.kind).name,
                   british ? "second" : "first");
        const auto room = std::ssize(starting_hexes(scenario().book, profile.kind));
        if (const int count = count_of_kind(force, profile.kind); room > 0 && count > room)
            refuse("There are {} {}s, and the map has room for {}.", count, profile.kind, room);
    }
    const std::string_view leader = side == rome ? "commander" : "chief";
    if (const int leaders = count_of_kind(force, leader); leaders != 1)
        refuse("The army needs one {}, and has {}.", leader, leaders);
    if (side == rome)
        check_fleet(force);
    else if (force.profiles.size() == 1)
        refuse("The chief has nobody to lead. Add a chariot or a warband.");
}

// The designs take the places of the ready-made chariots, in turn until all are filled.
Force muster_army(std::vector<Profile> chariots, int side) {
    if (side == rome)
        refuse("Rome brings no chariots to the beach. Give designs to the Britons, who are the second side.");
    Force force = scenario().book.usual_force(britain);
    const auto places = std::erase_if(force.profiles, [](const Profile& profile) { return profile.kind == "chariot"; });
    for (std::size_t place = 0; !chariots.empty() && place < std::max(places, chariots.size()); ++place)
        force.profiles.push_back(chariots[place % chariots.size()]);
    return force;
}

Game start_landing(const Setup& setup, Cup& /*cup*/, Log& log) {
    const Book& book = scenario().book;
    Battle battle = deployed(book, std::make_shared<const Charts>(book, setup));
    begin_phase(battle, rome, log);
    return Game(Landing(std::move(battle)));
}

} // namespace

const Scenario& scenario() {
    static const Scenario landing{read_book("landing"), check_army, muster_army, start_landing};
    return landing;
}

} // namespace chariot::games::landing
