#include "games/force.hpp"

#include "core/letters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace chariot::games {
namespace {

void number_namesakes(const std::vector<std::string*>& names) {
    std::multiset<std::string> taken;
    for (const std::string* name : names)
        taken.insert(*name);
    for (std::string* name : names) {
        if (taken.count(*name) == 1)
            continue;
        // The number must not take a name past what a file may hold.
        const std::string stem(first_letters(*name, longest_force_name - std::string_view(" 999").size()));
        int number = 1;
        while (taken.contains(fmt::format("{} {}", stem, number)))
            ++number;
        *name = *taken.insert(fmt::format("{} {}", stem, number));
    }
}

} // namespace

bool Setup::flipped(std::string_view id) const {
    return std::ranges::find(switches, id) != switches.end();
}

Setup named_apart(Setup setup) {
    std::vector<std::string*> forces;
    std::vector<std::string*> profiles;
    for (Force& force : setup.forces) {
        forces.push_back(&force.name);
        for (Profile& profile : force.profiles)
            profiles.push_back(&profile.name);
    }
    number_namesakes(forces);
    number_namesakes(profiles);
    return setup;
}

} // namespace chariot::games
