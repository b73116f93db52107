#include "games/scenario.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace chariot::games {
namespace {

void check_profile(const Book& book, const Profile& profile) {
    for (const Field& field : book.kind(profile.kind).fields) {
        const auto found = profile.figures.find(field.id);
        if (found == profile.figures.end() || found->second.value < field.range.least ||
            found->second.value > field.range.most)
            refuse("{} needs {} from {} to {}.", profile.name, field.name, field.range.least, field.range.most);
    }
}

} // namespace

Setup usual_setup(const Scenario& scenario, int sides) {
    Setup setup;
    for (int side = 0; side < (sides > 0 ? sides : scenario.book.usual_sides); ++side)
        setup.forces.push_back(scenario.book.usual_force(side));
    return setup;
}

void flip(const Book& book, Setup& setup, std::string_view id) {
    if (const std::string& known = book.ruling(slug(id)).id; !setup.flipped(known))
        setup.switches.push_back(known);
}

void check_force(const Scenario& scenario, const Force& force, int side) {
    if (force.profiles.empty())
        refuse("The force is empty. Add something to it.");
    for (const Profile& profile : force.profiles)
        check_profile(scenario.book, profile);
    scenario.check_force(force, side);
}

void check_setup(const Scenario& scenario, const Setup& setup) {
    const Book& book = scenario.book;
    const auto sides = static_cast<int>(setup.forces.size());
    if (sides < book.sides.least || sides > book.sides.most)
        refuse("{} is for {} sides, not {}.", book.name,
               book.sides.least == book.sides.most ? std::to_string(book.sides.most)
                                                   : fmt::format("{} to {}", book.sides.least, book.sides.most),
               sides);
    for (int side = 0; const Force& force : setup.forces) {
        if (const auto checked = attempt([&] { check_force(scenario, force, side); }); !checked)
            refuse("{}: {}", force.name, checked.error().message);
        ++side;
    }
}

} // namespace chariot::games
