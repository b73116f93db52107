#pragma once

#include <chariot/model/character.hpp>

#include "model/field.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"

/// Every field of a person or an animal, and of their lines.
namespace chariot {

template <class Line>
[[nodiscard]] bool is_own(const Line& line) {
    return line.id.empty();
}

template <class Line>
[[nodiscard]] bool has_no_level(const Line& line) {
    return !line.level;
}

/// With no figure at all, the name of an item of one's own would be read as the catalogue's.
[[nodiscard]] inline bool states_price(const Item& item) {
    return item.price || (is_own(item) && !item.weight);
}

[[nodiscard]] inline bool states_points(const Trait& trait) {
    return trait.points || is_own(trait);
}

// clang-format off
template <>
struct ModelFields<Attack> {
    static constexpr std::tuple all{
        ModelField(&Attack::values, "", "figures").as(Stored::inlined).of(RuleKind::attack),
        ModelField(&Attack::bonuses, "bonus", "bonus to").children(limits::lines),
    };
};

template <>
struct ModelFields<Feature> {
    static constexpr std::tuple all{
        ModelField(&Feature::to, "to", "figure").needed(),
        ModelField(&Feature::of, "of", "of"),
        ModelField(&Feature::amount, "amount", "amount").in(limits::feature).needed(),
        ModelField(&Feature::per_level, "per-level", "for each level"),
        ModelField(&Feature::per_die, "per-die", "for each die"),
        ModelField(&Feature::against, "against", "against"),
        ModelField(&Feature::usage, "usage", "usage"),
        ModelField(&Feature::skill, "skill", "skill"),
        ModelField(&Feature::at, "at", "at").in(limits::modifier),
    };
};

template <>
struct ModelFields<Trait> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Trait::id, "id", "entry").of(RuleKind::trait),
        ModelField(&Trait::name, "name", "name"),
        ModelField(&Trait::level, "level", "level").in(limits::trait_level),
        ModelField(&Trait::points, "points", "points").in(limits::points).when(states_points),
        ModelField(&Trait::level_points, "level-points", "points").in(limits::points),
        ModelField(&Trait::speciality, "speciality", "speciality"),
        ModelField(&Trait::self_control, "self-control", "self-control").in(limits::self_control),
        ModelField(&Trait::figures, "", "figures").as(Stored::inlined).of(RuleKind::trait),
        ModelField(&Trait::note, "note", "note").as(particulars),
        ModelField(&Trait::features, "bonus", "bonuses").children(limits::features),
        ModelField(&Trait::attacks, "attack", "attacks").children(limits::attacks),
    };
};

template <>
struct ModelFields<Skill> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Skill::id, "id", "entry").of(RuleKind::skill),
        ModelField(&Skill::name, "name", "name"),
        ModelField(&Skill::speciality, "speciality", "speciality"),
        ModelField(&Skill::attribute, "attribute", "attribute").when(is_own<Skill>),
        ModelField(&Skill::difficulty, "difficulty", "difficulty").when(is_own<Skill>),
        ModelField(&Skill::points, "points", "training").in(limits::skill_points).when(has_no_level<Skill>),
        ModelField(&Skill::level, "level", "training").in(limits::skill_level),
        ModelField(&Skill::bonus, "bonus", "training").in(limits::skill_bonus),
        ModelField(&Skill::figures, "", "defaults").as(Stored::inlined).of(RuleKind::skill),
        ModelField(&Skill::note, "note", "note").as(particulars),
        ModelField(&Skill::features, "bonus", "bonuses").children(limits::features),
        ModelField(&Skill::attacks, "attack", "attacks").children(limits::attacks),
    };
};

template <>
struct ModelFields<Spell> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Spell::id, "id", "entry").of(RuleKind::spell),
        ModelField(&Spell::name, "name", "name"),
        ModelField(&Spell::energy, "energy", "energy"),
        ModelField(&Spell::time, "time", "time"),
        ModelField(&Spell::resist, "resist", "resistance"),
        ModelField(&Spell::difficulty, "difficulty", "difficulty").when(is_own<Spell>),
        ModelField(&Spell::points, "points", "training").in(limits::skill_points).when(has_no_level<Spell>),
        ModelField(&Spell::level, "level", "training").in(limits::skill_level),
        ModelField(&Spell::bonus, "bonus", "training").in(limits::skill_bonus),
        ModelField(&Spell::defaults, "defaults", "defaults"),
        ModelField(&Spell::note, "note", "note").as(particulars),
        ModelField(&Spell::attacks, "attack", "attacks").children(limits::attacks),
    };
};

template <>
struct ModelFields<Technique> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Technique::id, "id", "entry").of(RuleKind::technique),
        ModelField(&Technique::name, "name", "name"),
        ModelField(&Technique::skill, "defaults", "default").as(Stored::apart),
        ModelField(&Technique::modifier, "defaults", "default").as(Stored::apart).in(limits::modifier),
        ModelField(&Technique::limit, "limit", "limit").in(limits::modifier),
        ModelField(&Technique::difficulty, "difficulty", "difficulty").when(is_own<Technique>),
        ModelField(&Technique::points, "points", "training").in(limits::skill_points).when(has_no_level<Technique>),
        ModelField(&Technique::level, "level", "training").in(limits::skill_level),
        ModelField(&Technique::bonus, "bonus", "training").in(limits::skill_bonus),
        ModelField(&Technique::note, "note", "note").as(particulars),
        ModelField(&Technique::attacks, "attack", "attacks").children(limits::attacks),
    };
};

template <>
struct ModelFields<Item> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Item::id, "id", "entry").of(RuleKind::item),
        ModelField(&Item::name, "name", "name"),
        ModelField(&Item::count, "count", "count").as(condition).in(limits::count),
        ModelField(&Item::price, "price", "price").in(limits::amount).when(states_price),
        ModelField(&Item::weight, "weight", "weight").in(limits::amount),
        ModelField(&Item::equipped, "equipped", "equipped").as(condition),
        ModelField(&Item::quality, "quality", "quality").as(particulars),
        ModelField(&Item::figures, "", "figures").as(Stored::inlined).of(RuleKind::item),
        ModelField(&Item::note, "note", "note").as(particulars),
        ModelField(&Item::features, "bonus", "bonuses").children(limits::features),
        ModelField(&Item::attacks, "attack", "attacks").children(limits::attacks),
    };
};

template <>
struct ModelFields<Fault> {
    static constexpr std::tuple all{
        ModelField(&Fault::id, "id", "entry").of(RuleKind::fault).needed(),
        ModelField(&Fault::hidden, "hidden", "hidden"),
    };
};

template <>
struct ModelFields<Condition> {
    static constexpr std::tuple all{
        ModelField(&Condition::age, "age", "age").in(limits::age),
        ModelField(&Condition::wear, "wear", "wear"),
        ModelField(&Condition::faults, "fault", "faults").children(),
    };
};

template <>
struct ModelFields<Animal> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Animal::id, "id", "breed").of(RuleKind::animal).needed(),
        ModelField(&Animal::count, "count", "count").as(record).in(limits::count),
        ModelField(&Animal::name, "name", "name").as(particulars),
        ModelField(&Animal::st, "st", "ST").in(limits::animal_st),
        ModelField(&Animal::dx, "dx", "DX").in(limits::animal_score),
        ModelField(&Animal::iq, "iq", "IQ").in(limits::animal_score),
        ModelField(&Animal::ht, "ht", "HT").in(limits::animal_score),
        ModelField(&Animal::move, "move", "Move").in(limits::animal_move),
        ModelField(&Animal::enhanced_move, "enhanced-move", "Enhanced Move").in(limits::enhanced_move),
        ModelField(&Animal::will, "will", "Will").in(limits::animal_score),
        ModelField(&Animal::per, "per", "Per").in(limits::animal_score),
        ModelField(&Animal::extra_hp, "extra-hp", "extra HP").in(limits::steps),
        ModelField(&Animal::extra_speed, "extra-speed", "extra Basic Speed").in(limits::steps),
        ModelField(&Animal::size, "size", "Size Modifier").in(limits::modifier),
        ModelField(&Animal::body_plan, "body-plan", "body plan"),
        ModelField(&Animal::progression, "damage-progression", "damage progression"),
        ModelField(&Animal::adds_become_dice, "adds-become-dice", "turning adds into dice"),
        ModelField(&Animal::price, "price", "price").in(limits::amount),
        ModelField(&Animal::look, "look", "look").as(particulars),
        ModelField(&Animal::war_trained, "war-trained", "war training"),
        ModelField(&Animal::barding, "barding", "barding").of(RuleKind::barding),
        ModelField(&Animal::wounds, "wounds", "wounds").as(condition).in(limits::wounds),
        ModelField(&Animal::fate, "state", "state").as(condition),
        ModelField(&Animal::treated, "treated", "wounds treated").as(condition).in(limits::wounds),
        ModelField(&Animal::coat, "coat", "coat").as(particulars),
        ModelField(&Animal::markings, "markings", "markings").as(particulars),
        ModelField(&Animal::plume, "plume", "plume").as(particulars),
        ModelField(&Animal::plume_colour, "plume-colour", "colour of the plume").as(particulars),
        ModelField(&Animal::blanket, "blanket", "blanket").as(particulars),
        ModelField(&Animal::side, "side", "side").as(particulars),
        ModelField(&Animal::revealed, "revealed", "revealed").as(record),
        ModelField(&Animal::uid, "uid", "id").as(record),
        ModelField(&Animal::gm_note, "gm-note", "GM's note").as(record).child(),
        ModelField(&Animal::condition, "condition", "condition").as(Facet::condition).child(),
        ModelField(&Animal::bonuses, "bonus", "bonus to").children(limits::lines),
        ModelField(&Animal::traits, "trait", "traits").children(limits::lines),
        ModelField(&Animal::skills, "skill", "skills").children(limits::lines),
        ModelField(&Animal::attacks, "attack", "attacks").children(limits::attacks),
        ModelField(&Animal::gcs_sheet, "gcs-sheet", "GCS original").as(record).child(),
        ModelField(&Animal::other_edition, "other-edition", "other edition").as(record).child(),
    };
};

template <>
struct ModelFields<Character> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Character::name, "name", "name").as(particulars),
        ModelField(&Character::role, "role", "role").as(particulars).always(),
        ModelField(&Character::st, "st", "ST").in(attribute_range).always(),
        ModelField(&Character::dx, "dx", "DX").in(attribute_range).always(),
        ModelField(&Character::iq, "iq", "IQ").in(attribute_range).always(),
        ModelField(&Character::ht, "ht", "HT").in(attribute_range).always(),
        ModelField(&Character::extra_hp, "extra-hp", "extra HP").in(limits::steps),
        ModelField(&Character::extra_fp, "extra-fp", "extra FP").in(limits::steps),
        ModelField(&Character::extra_will, "extra-will", "extra Will").in(limits::steps),
        ModelField(&Character::extra_per, "extra-per", "extra Per").in(limits::steps),
        ModelField(&Character::extra_speed, "extra-speed", "extra Basic Speed").in(limits::steps),
        ModelField(&Character::extra_move, "extra-move", "extra Basic Move").in(limits::steps),
        ModelField(&Character::extra_fright_check, "extra-fright-check", "extra Fright Check").in(limits::steps),
        ModelField(&Character::extra_vision, "extra-vision", "extra Vision").in(limits::steps),
        ModelField(&Character::extra_hearing, "extra-hearing", "extra Hearing").in(limits::steps),
        ModelField(&Character::extra_taste_smell, "extra-taste-smell", "extra Taste and Smell").in(limits::steps),
        ModelField(&Character::extra_touch, "extra-touch", "extra Touch").in(limits::steps),
        ModelField(&Character::size, "size", "Size Modifier").in(limits::modifier),
        ModelField(&Character::body_plan, "body-plan", "body plan"),
        ModelField(&Character::progression, "damage-progression", "damage progression"),
        ModelField(&Character::adds_become_dice, "adds-become-dice", "turning adds into dice"),
        ModelField(&Character::weight, "weight", "weight").as(particulars).in(limits::amount),
        ModelField(&Character::budget, "budget", "point budget").as(particulars).in(limits::points),
        ModelField(&Character::wage, "wage", "wage").as(particulars).in(limits::amount),
        ModelField(&Character::wounds, "wounds", "wounds").as(condition).in(limits::wounds),
        ModelField(&Character::fatigue, "fatigue", "fatigue").as(condition).in(limits::wounds),
        ModelField(&Character::fate, "state", "state").as(condition),
        ModelField(&Character::crippled_arm, "crippled-arm", "crippled arm").as(condition),
        ModelField(&Character::crippled_leg, "crippled-leg", "crippled leg").as(condition),
        ModelField(&Character::treated, "treated", "wounds treated").as(condition).in(limits::wounds),
        ModelField(&Character::weariness, "weariness", "tiredness").as(record).in(limits::weariness),
        ModelField(&Character::side, "side", "side").as(particulars),
        ModelField(&Character::revealed, "revealed", "revealed").as(record),
        ModelField(&Character::sex, "sex", "sex").as(particulars),
        ModelField(&Character::age, "age", "age").as(particulars),
        ModelField(&Character::chin, "chin", "chin").as(particulars),
        ModelField(&Character::skin, "skin", "skin").as(particulars),
        ModelField(&Character::hair, "hair", "hair").as(particulars),
        ModelField(&Character::clothes, "clothes", "clothes").as(particulars),
        ModelField(&Character::gcs_id, "gcs-id", "GCS sheet").as(record),
        ModelField(&Character::gcs_export, "gcs-export", "GCS export").as(record),
        ModelField(&Character::uid, "uid", "id").as(record),
        ModelField(&Character::description, "description", "description").as(particulars).child(),
        ModelField(&Character::gm_note, "gm-note", "GM's note").as(record).child(),
        ModelField(&Character::bonuses, "bonus", "bonus to").children(limits::lines),
        ModelField(&Character::traits, "trait", "traits").children(limits::lines),
        ModelField(&Character::skills, "skill", "skills").children(limits::lines),
        ModelField(&Character::techniques, "technique", "techniques").children(limits::lines),
        ModelField(&Character::spells, "spell", "spells").children(limits::lines),
        ModelField(&Character::items, "item", "gear").children(limits::lines),
        ModelField(&Character::mount, "mount", "mount").as(members).child(),
        ModelField(&Character::portrait, "portrait", "portrait").as(particulars).child(),
        ModelField(&Character::gcs_copy, "gcs-copy", "GCS copy").as(record).child(),
        ModelField(&Character::gcs_sheet, "gcs-sheet", "GCS original").as(record).child(),
        ModelField(&Character::other_edition, "other-edition", "other edition").as(record).child(),
    };
};

template <>
struct ModelFields<Place> {
    using enum Facet;
    static constexpr std::tuple all{
        ModelField(&Place::name, "name", "name").as(particulars),
        ModelField(&Place::role, "role", "role").as(particulars).always(),
        ModelField(&Place::skill, "skill", "skill").in(limits::skill_level),
        ModelField(&Place::wounds, "wounds", "wounds").as(condition).in(limits::wounds),
        ModelField(&Place::fate, "state", "state").as(condition),
        ModelField(&Place::crippled_arm, "crippled-arm", "crippled arm").as(condition),
        ModelField(&Place::crippled_leg, "crippled-leg", "crippled leg").as(condition),
        ModelField(&Place::treated, "treated", "wounds treated").as(condition).in(limits::wounds),
        ModelField(&Place::uid, "uid", "id").as(record),
    };
};
// clang-format on

} // namespace chariot
