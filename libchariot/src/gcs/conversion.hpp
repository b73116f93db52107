#pragma once

#include <chariot/model/character.hpp>
#include <chariot/rules/house_rules.hpp>

#include "rules/catalogue.hpp"
#include "rules/tables.hpp"

#include <string>
#include <vector>

namespace chariot::gcs {

/// data/gcs/conversion.xml. Names to be matched are held as slugs.
struct Conversion {

    struct Alias {
        RuleKind kind = RuleKind::skill;
        Id name;
        Id id;
        bool third_only = false;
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
    };
    struct Threshold {
        std::string pool;
        std::string state;
        /// A formula of GCS's.
        std::string value;
        std::vector<std::string> operations;
    };
    std::vector<Alias> aliases;
    std::vector<Id> implied_traits;
    std::vector<AnimalMark> animal_marks;
    std::vector<Score> scores;
    std::vector<Location> locations;
    std::vector<Threshold> thresholds;
    std::vector<Trait> beast_traits;
    /// One level of Enhanced Move.
    Trait stride;
};

/// The entry that one of GCS's names means, by our name for it or by an alias; null if none.
[[nodiscard]] const Entry* entry_called(const Rules& rules, RuleKind kind, std::string_view name);

[[nodiscard]] const Conversion& conversion();

} // namespace chariot::gcs
