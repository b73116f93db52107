#pragma once

#include <chariot/core/dice.hpp>
#include <chariot/core/figure.hpp>
#include <chariot/core/finding.hpp>
#include <chariot/model/character.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace chariot {

struct SkillStats {
    /// The catalogue's id, or one made from the name of the user's own skill.
    Id id;
    std::string name;
    Attribute attribute = Attribute::dx;
    Difficulty difficulty = Difficulty::average;
    bool learned = false;
    Points points;
    /// Empty when it cannot be rolled.
    std::optional<Figure<int>> level;
    /// Whether the level is a default that serves for routine use only.
    bool routine_only = false;
};

struct TraitStats {
    std::string name;
    int level = 1;
    bool levelled = false;
    Sourced<Points> points;
};

/// A line of gear or cargo. Price and weight are for the whole count.
struct ItemStats {
    std::string name;
    int count = 1;
    Sourced<Money> price;
    Sourced<Weight> weight;
    bool ammunition = false;
};

/// An active defence, bare and with the PD of torso armour and shield added.
struct Defence {
    Figure<int> bare;
    Figure<int> with_pd;
};

struct MissileStats {
    int snap_shot = 0;
    int accuracy = 0;
    /// Yards.
    Figure<Number> half_range;
    Figure<Number> max_range;
};

/// One way in which a crew member can use a weapon.
struct AttackStats {
    /// The id of its AttackRule.
    Id id;
    Id item;
    Id skill;
    std::string weapon;
    /// "swing", "two hands", "thrown"; empty for a weapon used one way only.
    std::string usage;
    /// Empty when it cannot be rolled.
    std::optional<Figure<int>> level;
    Figure<Dice> damage;
    DamageType type = DamageType::crushing;
    int min_reach = 1;
    int max_reach = 1;
    std::optional<Defence> parry;
    std::optional<MissileStats> missile;
};

/// Passive defence and damage resistance.
struct Protection {
    Figure<int> pd;
    Figure<int> dr;
};

struct CrewStats {
    /// Empty for an unnamed place.
    std::string name;
    Role role = Role::warrior;
    bool is_place = false;
    /// ST, DX, IQ and HT.
    std::array<int, 4> scores{};
    int wounds = 0;
    Figure<Points> points;
    std::optional<Points> budget;
    Money wage;
    Figure<Money> gear_price;
    Figure<Weight> gear_weight;
    /// Body and gear.
    Figure<Weight> loaded_weight;
    Figure<Number> basic_speed;
    Figure<Encumbrance> encumbrance;
    Figure<int> move;
    Sourced<Dice> thrust;
    Sourced<Dice> swing;
    Defence dodge;
    std::optional<Defence> block;
    Protection head;
    Protection torso;
    Protection back;
    Protection limbs;
    Figure<int> shield_pd;
    std::vector<TraitStats> traits;
    /// The character's skills in their order, then whichever of the two chariot skills is not among them.
    std::vector<SkillStats> skills;
    std::vector<ItemStats> items;
    std::vector<AttackStats> attacks;
    /// Those of the chariot's findings that concern this member alone.
    std::vector<Finding> findings;

    [[nodiscard]] int score(Attribute attribute) const { return scores.at(static_cast<std::size_t>(attribute)); }
};

} // namespace chariot
