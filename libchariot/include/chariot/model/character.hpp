#pragma once

#include <chariot/core/units.hpp>
#include <chariot/rules/vocabulary.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace chariot {

enum class Role : std::uint8_t { driver, warrior, passenger };

/// An advantage or disadvantage. With no id it is the user's own, and has a name and points.
struct Trait {
    Id id;
    /// Empty for the catalogue's name.
    std::string name{};
    int level = 1;
    /// The whole cost, in place of the catalogue's.
    std::optional<Points> points{};

    bool operator==(const Trait&) const = default;
};

/// With no id it is the user's own, and has a name, an attribute and a difficulty.
struct Skill {
    Id id;
    Points points{};
    /// The final level, given in place of points.
    std::optional<int> level{};
    std::string name{};
    Attribute attribute = Attribute::dx;
    Difficulty difficulty = Difficulty::average;

    bool operator==(const Skill&) const = default;
};

/// Gear or cargo. With no id it is the user's own.
struct Item {
    Id id;
    int count = 1;
    /// Each of these takes the place of the catalogue's. Price and weight are for one.
    std::string name{};
    std::optional<Money> price{};
    std::optional<Weight> weight{};

    bool operator==(const Item&) const = default;
};

struct Character {
    std::string name;
    std::string description;
    Role role = Role::warrior;
    int st = 10;
    int dx = 10;
    int iq = 10;
    int ht = 10;
    /// Without gear.
    Weight weight{150};
    /// The points that the character should keep within.
    std::optional<Points> budget;
    /// For a month.
    Money wage;
    /// HT lost.
    int wounds = 0;
    std::vector<Trait> traits;
    std::vector<Skill> skills;
    std::vector<Item> items;

    bool operator==(const Character&) const = default;
};

/// Room for someone unnamed, with average attributes and one level in every chariot and weapon skill.
struct Place {
    Role role = Role::warrior;
    int skill = 12;
    int wounds = 0;

    bool operator==(const Place&) const = default;
};

/// Closed: no version will add an alternative, so a visitor of these two stays complete.
using CrewMember = std::variant<Character, Place>;

} // namespace chariot
