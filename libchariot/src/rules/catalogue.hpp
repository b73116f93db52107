#pragma once

#include <chariot/core/dice.hpp>
#include <chariot/core/figure.hpp>
#include <chariot/rules/rules.hpp>

#include <string>
#include <vector>

namespace chariot {

/// What an item protects.
enum class Coverage : std::uint8_t { none, head, torso, torso_front, suit, shield };
enum class DamageBase : std::uint8_t { thrust, swing };

/// An entry that can be bought and drawn.
struct Goods : Entry {
    Sourced<Money> price;
    Sourced<int> tl;
    /// Which outline or pattern the drawing uses.
    std::string look;
    /// #rrggbb, or empty for the drawing's own choice.
    std::string colour;
};

/// Armour for a panel. Price and weight are per square foot.
struct Material : Goods {
    Sourced<Weight> weight;
    Sourced<int> pd;
    Sourced<int> dr;
};

struct FittingRule : Goods {
    Sourced<Weight> weight;
    /// The usual most on one chariot.
    Sourced<int> most{1};
    /// Cubic feet that each takes.
    Sourced<int> space;
    /// Added to Move.
    Sourced<int> move;
    /// Move in the air and on water, as multiples of Move on land; 0 for none.
    Sourced<Number> air;
    Sourced<Number> water;
};

/// Price and weight are per animal.
struct Harness : Goods {
    Sourced<Weight> weight;
    /// The share of the team's ST that pulls.
    Sourced<Number> factor;
};

struct Breed : Goods {
    Sourced<int> st;
    Sourced<int> dx{10};
    Sourced<int> iq{4};
    Sourced<int> ht{10};
    Sourced<int> move;
    /// 0 for an animal that cannot fly, or swim in harness.
    Sourced<int> air_move;
    Sourced<int> water_move;
    Sourced<int> dr;
    /// Modifiers to Animal Handling and to Charioteer.
    Sourced<int> handling;
    Sourced<int> driving;
};

struct Barding : Goods {
    Sourced<Weight> weight;
    Sourced<int> pd;
    Sourced<int> dr;
    std::string covers;
};

struct ItemRule : Goods {
    Sourced<Weight> weight;
    Coverage covers = Coverage::none;
    Sourced<int> pd;
    Sourced<int> dr;
    /// A shield's modifiers to weapon skill and to Parry.
    Sourced<int> skill;
    Sourced<int> parry;
    /// Whether it is used up, and so gets tick boxes.
    bool ammunition = false;
};

/// One way of using a weapon. It is a missile attack when `max_range` is above 0.
struct AttackRule : Entry {
    Id item;
    Id skill;
    DamageBase base = DamageBase::thrust;
    Sourced<int> adds;
    DamageType type = DamageType::crushing;
    /// The most damage; no dice for no limit.
    Sourced<Dice> most;
    Sourced<int> hands{1};
    Sourced<int> min_st;
    Sourced<int> parry;
    /// In hexes; 0 is close combat.
    Sourced<int> min_reach{1};
    Sourced<int> max_reach{1};
    Sourced<int> snap_shot;
    Sourced<int> accuracy;
    /// In yards for each point of ST.
    Sourced<Number> half_range;
    Sourced<Number> max_range;
};

/// Another attribute or skill that a skill can be rolled from.
struct SkillDefault {
    /// "st", "dx", "iq", "ht" or the id of a skill.
    Id from;
    int modifier = 0;

    bool operator==(const SkillDefault&) const = default;
};

struct SkillRule : Entry {
    Attribute attribute = Attribute::dx;
    Difficulty difficulty = Difficulty::average;
    bool animal = false;
    Sourced<std::vector<SkillDefault>> defaults;
    /// Defaults for routine use only, which are never bought up.
    Sourced<std::vector<SkillDefault>> routine;
    /// A skill that must be learned first, and its level.
    Id needs;
    Sourced<int> needs_level;
};

struct TraitRule : Entry {
    /// For each level, if it has levels.
    Sourced<Points> points;
    bool levelled = false;
    /// Bonuses to all animal skills, to one skill, to active defences and to DR.
    Sourced<int> animal_bonus;
    Id skill;
    Sourced<int> skill_bonus;
    Sourced<int> defence;
    Sourced<int> dr;
};

/// Where a fault lies. One of ownership can be a chariot's or an animal's.
enum class FaultPart : std::uint8_t { body, wheels, axle, pole, harness, panels, animal, ownership };
enum class FoundBy : std::uint8_t { carpentry, charioteer, animal_handling, veterinary, detect_lies };
/// What a design must have for a dealer's lot to give it a fault.
enum class FaultNeed : std::uint8_t { nothing, spokes, war_training };

/// Something wrong with a chariot or an animal; or a virtue, if it is worth more than 1. Its note is what one notices.
struct FaultRule : Entry {
    FaultPart part = FaultPart::body;
    FaultNeed needs = FaultNeed::nothing;
    FoundBy found_by = FoundBy::carpentry;
    Sourced<int> modifier;
    /// Whether a test drive can show it too.
    bool on_drive = false;
    /// Multiplies the value.
    Sourced<Number> worth{Number(1)};
    /// The cost of mending it, as a share of the new price, and the time.
    Sourced<Number> repair;
    Sourced<int> days;

    /// Added to Move; to an animal's ST and HT; to each panel's PD and DR; and to the DR of the reins.
    Sourced<int> move;
    Sourced<int> st;
    Sourced<int> ht;
    Sourced<int> pd;
    Sourced<int> dr;
    Sourced<int> reins_dr;
    /// Modifiers to Charioteer, Chariot Warrior, attacks from aboard, calming an animal, and reaction rolls.
    Sourced<int> driving;
    Sourced<int> footing;
    Sourced<int> attack;
    Sourced<int> handling;
    Sourced<int> reaction;
    /// These multiply body HT, max load, the team's ST, acceleration and deceleration.
    Sourced<Number> body_ht{Number(1)};
    Sourced<Number> max_load{Number(1)};
    Sourced<Number> pull{Number(1)};
    Sourced<Number> pickup{Number(1)};
    Sourced<Number> braking{Number(1)};
    /// Added to the vehicle's.
    Sourced<Weight> weight;
    /// Cancels war training.
    bool untrained = false;
};

/// A row of the table of body sizes.
struct SizeRow : Entry {
    Sourced<int> up_to;
    Sourced<int> ht;
    /// Square feet in one face.
    Sourced<int> face;
};

/// A level of encumbrance: the multiple of ST that it reaches to, and what it does to Move.
struct EncumbranceRow : Entry {
    Sourced<int> team_limit;
    Sourced<int> team_move;
    Sourced<int> gear_limit;
    Sourced<int> gear_move;
};

/// What one attribute score costs, and the damage that it does as ST.
struct ScoreRow : Entry {
    Sourced<Points> points;
    Sourced<Dice> thrust;
    Sourced<Dice> swing;
};

/// The total cost of a skill some levels above its half-point level.
struct SkillCostRow : Entry {
    Sourced<Points> physical;
    Sourced<Points> mental;
};

/// A number that a formula uses.
struct Constant : Entry {
    Sourced<Number> value;
    /// The values for which the formula still makes sense.
    Sourced<Number> least;
    Sourced<Number> most{Number(10'000)};
};

} // namespace chariot
