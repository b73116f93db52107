#pragma once

#include "stats/quick_crew.hpp"

#include <string>
#include <vector>

namespace chariot {

/// What data/crews says of one calling. The head of callings.xml explains each figure.
struct CrewTemplate {
    struct AttributeShare {
        Attribute attribute = Attribute::dx;
        int share = 0;
    };
    struct SkillShare {
        Id id;
        int share = 0;
    };
    struct Choice {
        int from = 0;
        int to = 0;
        int tl = 0;
        /// Empty for any.
        std::vector<Style> styles;
        std::vector<Item> items;
    };
    struct Kit {
        int share = 0;
        bool essential = false;
        std::vector<Choice> choices;
    };

    Role role = Role::warrior;
    Money wage;
    Money wage_per_point;
    int least_points = 0;
    int most_flaws = 0;
    int attribute_percent = 0;
    int trait_percent = 0;
    int least_skills = 0;
    int least_weight = 0;
    int most_weight = 0;
    int weight_per_st = 0;
    int weight_spread = 0;
    std::vector<AttributeShare> attributes;
    /// Each at the highest level that may be taken.
    std::vector<Trait> flaws;
    std::vector<Trait> traits;
    std::vector<SkillShare> skills;
    std::vector<Kit> kits;
};

/// The two halves of the names of one people.
struct NameParts {
    std::vector<std::string> first;
    std::vector<std::string> second;
};

[[nodiscard]] const CrewTemplate& crew_template(Calling calling);
[[nodiscard]] const NameParts& name_parts(Style style);

} // namespace chariot
