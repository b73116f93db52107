#pragma once

#include <chariot/model/chariot.hpp>
#include <chariot/model/market.hpp>

#include <string>
#include <vector>

namespace chariot {

/// Those who are not with any chariot.
struct Roster {
    std::vector<Character> characters;
    std::vector<Animal> animals;

    bool operator==(const Roster&) const = default;
};

struct Campaign {
    std::string name;
    std::string description;
    Money purse;
    /// Laid over the built-in rules, for everything in the campaign.
    HouseRules house_rules;
    std::vector<Chariot> chariots;
    Roster roster;
    std::vector<Market> markets{};
    Edition edition = Edition::third;

    bool operator==(const Campaign&) const = default;
};

} // namespace chariot
