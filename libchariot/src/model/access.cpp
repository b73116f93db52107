#include "model/access.hpp"

#include "model/keywords.hpp"

#include <fmt/core.h>

namespace chariot {
namespace {

std::string unnamed(Role role) {
    return fmt::format("Unnamed {}", keyword(role));
}

} // namespace

int Team::size() const {
    int total = 0;
    for (const Animal& animal : animals)
        total += animal.count;
    return total;
}

Role role_of(const CrewMember& member) {
    return std::visit([](const auto& each) { return each.role; }, member);
}

int wounds_of(const CrewMember& member) {
    return std::visit([](const auto& each) { return each.wounds; }, member);
}

std::string display_name(const Character& character) {
    return character.name.empty() ? unnamed(character.role) : character.name;
}

std::string display_name(const CrewMember& member) {
    const auto* character = std::get_if<Character>(&member);
    return character != nullptr ? display_name(*character) : unnamed(role_of(member));
}

std::string display_name(const Chariot& chariot) {
    return chariot.name.empty() ? "Unnamed chariot" : chariot.name;
}

std::string display_name(const Campaign& campaign) {
    return campaign.name.empty() ? "Campaign" : campaign.name;
}

void set_count(Animal& animal, int count) {
    animal.count = count;
    if (std::ssize(animal.wounds) > count)
        animal.wounds.resize(static_cast<std::size_t>(count));
}

Chariot plain_chariot() {
    Chariot chariot;
    chariot.name = "New chariot";
    chariot.team.animals.push_back({"line-horse", 2});
    chariot.crew.emplace_back(Place{Role::driver});
    return chariot;
}

} // namespace chariot
