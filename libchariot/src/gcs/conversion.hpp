#pragma once

#include <chariot/rules/house_rules.hpp>

#include "rules/catalogue.hpp"

#include <string>
#include <vector>

namespace chariot::gcs {

/// data/gcs/conversion.xml. Names to be matched are held as slugs.
struct Conversion {
    struct Strength {
        int fourth = 0;
        int third = 0;
    };
    struct Alias {
        RuleKind kind = RuleKind::skill;
        Id name;
        Id id;
    };
    struct AnimalMark {
        Id name;
        int most_iq = 0;
    };
    struct Score {
        std::string id;
        std::string type;
        std::string name;
        /// A formula of GCS's.
        std::string base;
        int cost = 0;
    };
    struct Location {
        std::string id;
        std::string name;
        int slots = 0;
        int penalty = 0;
        int dr = 0;
        std::vector<Coverage> armour;
    };
    struct Damage {
        Dice thrust;
        Dice swing;
    };

    std::vector<Strength> strengths;
    std::vector<Alias> aliases;
    std::vector<Id> implied_traits;
    std::vector<AnimalMark> animal_marks;
    std::vector<Score> scores;
    std::vector<Location> locations;
    /// From ST 1.
    std::vector<Damage> damage;
};

[[nodiscard]] const Conversion& conversion();

} // namespace chariot::gcs
