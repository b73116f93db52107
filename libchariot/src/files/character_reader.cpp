#include "files/design_reader.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "rules/lookup.hpp"
#include "rules/own_figures.hpp"

#include <algorithm>

namespace chariot {
namespace {

// A line with a name and no figures of its own must mean a catalogue entry.
template <class Line>
void identify_by_name(const XmlElement& element, Line& line, RuleKind kind, XmlNames own_figures, const Rules& rules) {
    const auto given = [&](std::string_view attribute) { return element.has(attribute); };
    const bool is_gear = kind == RuleKind::item && (element.size() > 0 || given("covers") || given("locations"));
    if (is_gear || std::ranges::any_of(own_figures, given))
        return;
    const auto known = attempt([&] { return resolve_id(rules, kind, line.name); });
    if (!known)
        element.refuse(fmt::format("{} (one of your own needs {}=\"...\"{})", known.error().message,
                                   own_figures.front(),
                                   own_figures.size() > 1 ? fmt::format(" and {}=\"...\"", own_figures.back()) : ""));
    line.id = *known;
    line.name.clear();
}

// Its id and its numbers are checked as they are read, so only an unusual line has more to validate.
template <class Line>
Line& add_line(std::vector<Line>& lines, const XmlElement& element, RuleKind kind, XmlNames own_figures,
               const Rules& rules) {
    Line& line = lines.emplace_back(read_id(element, "id", kind, rules));
    if (element.has("name")) {
        line.name = element.text("name");
        if (line.id.empty() && !line.name.empty())
            identify_by_name(element, line, kind, own_figures, rules);
    }
    return line;
}

// A row's own attributes, and those of the catalogue that it may state.
std::vector<std::string_view> with_own_fields(RuleKind kind, std::vector<std::string_view> names) {
    for (const RuleField* const field : own_fields(kind))
        names.push_back(field->name);
    return names;
}

// "Yes" and "2.50" become "true" and "2.5", so that rows which say the same are equal and save alike.
template <class Rule>
RuleValues read_own_values(const XmlElement& element, RuleKind kind) {
    RuleValues values;
    for (const RuleField* const field : own_fields(kind)) {
        if (auto text = element.read(field->name, [&](std::string_view typed) {
                Rule scratch;
                field->set(scratch, typed, Basis::design);
                return field->get(scratch).value;
            }))
            values.emplace(field->name, std::move(*text));
    }
    return values;
}

std::vector<Attack> read_attacks(const XmlElement& row) {
    static const auto names = with_own_fields(RuleKind::attack, {});
    std::vector<Attack> attacks;
    attacks.reserve(row.count("attack", limits::attacks));
    row.each([&](const XmlElement& element) {
        element.allow(names, {"bonus"});
        Attack& attack = attacks.emplace_back(read_own_values<AttackRule>(element, RuleKind::attack));
        element.each([&](const XmlElement& bonus) { read_bonus(bonus, attack.bonuses, BonusHolder::attack); });
    });
    return attacks;
}

void read_trait(const XmlElement& element, std::vector<Trait>& traits, const Rules& rules) {
    static const auto names =
        with_own_fields(RuleKind::trait, {"id", "name", "level", "points", "speciality", "note", "self-control"});
    element.allow(names, {"attack"});
    Trait& trait = add_line(traits, element, RuleKind::trait, {"points"}, rules);
    if (!element.has_only("id")) {
        trait.level = element.whole("level", limits::trait_level).value_or(1);
        trait.points = element.exact<Points>("points", limits::points);
        trait.speciality = element.text("speciality");
        trait.note = element.text("note");
        trait.self_control = element.whole("self-control", limits::self_control);
        trait.figures = read_own_values<TraitRule>(element, RuleKind::trait);
    }
    trait.attacks = read_attacks(element);
    element.check([&] {
        if (trait.id.empty() || trait.level != 1)
            validate(trait, rules);
        validate_listed_once(traits, trait, rules.traits, RuleKind::trait);
    });
}

// What skills, spells and techniques have in common.
template <class Line>
void read_training(const XmlElement& element, Line& line, RuleKind kind, const Rules& rules) {
    line.points = element.exact<Points>("points", limits::skill_points).value_or(Points());
    line.level = element.whole("level", limits::skill_level);
    line.bonus = element.whole("bonus", limits::skill_bonus).value_or(0);
    line.note = element.text("note");
    if (line.id.empty() || line.level)
        element.check([&] { validate(line, rules); });
    if (line.id.empty()) {
        element.need("difficulty");
        line.difficulty = element.choice<Difficulty>("difficulty").value_or(line.difficulty);
    } else if (element.has("difficulty") || (kind == RuleKind::skill && element.has("attribute"))) {
        element.refuse(fmt::format("a catalogue {} has its own attribute and difficulty; change them in <house-rules>",
                                   keyword(kind)));
    }
}

void read_skill(const XmlElement& element, std::vector<Skill>& skills, const Rules& rules) {
    element.allow({"id", "points", "name", "level", "attribute", "difficulty", "speciality", "note", "bonus"});
    Skill& skill = add_line(skills, element, RuleKind::skill, {"attribute", "difficulty"}, rules);
    if (skill.id.empty() && !skill.name.empty()) {
        element.need("attribute");
        skill.attribute = element.choice<Attribute>("attribute").value_or(skill.attribute);
    }
    skill.speciality = element.text("speciality");
    read_training(element, skill, RuleKind::skill, rules);
    element.check([&] { validate_listed_once(skills, skill, rules.skills, RuleKind::skill); });
}

void read_spell(const XmlElement& element, std::vector<Spell>& spells, const Rules& rules) {
    element.allow({"id", "name", "points", "level", "attribute", "difficulty", "energy", "time", "note", "bonus"},
                  {"attack"});
    Spell& spell = add_line(spells, element, RuleKind::spell, {"difficulty"}, rules);
    if (element.choice<Attribute>("attribute").value_or(Attribute::iq) != Attribute::iq)
        element.refuse("a spell rests on IQ; for one that does not, give its level");
    spell.energy = element.text("energy");
    spell.time = element.text("time");
    spell.attacks = read_attacks(element);
    read_training(element, spell, RuleKind::spell, rules);
}

void read_technique(const XmlElement& element, std::vector<Technique>& techniques, const Rules& rules) {
    element.allow({"id", "name", "points", "level", "attribute", "difficulty", "defaults", "limit", "note", "bonus"});
    Technique& technique = add_line(techniques, element, RuleKind::technique, {"difficulty"}, rules);
    const auto defaults =
        element.read("defaults", [](std::string_view typed) { return parse_defaults(typed, "defaults"); })
            .value_or(std::vector<SkillDefault>());
    if (defaults.size() + (element.has("attribute") ? 1 : 0) > 1)
        element.refuse("a technique starts from one skill or attribute; keep one, such as defaults=\"bow-4\"");
    if (!defaults.empty())
        std::tie(technique.skill, technique.modifier) = std::tie(defaults.front().from, defaults.front().modifier);
    else if (const auto attribute = element.choice<Attribute>("attribute"))
        technique.skill = keyword(*attribute);
    technique.limit = element.whole("limit", limits::modifier);
    read_training(element, technique, RuleKind::technique, rules);
}

void read_particulars(const XmlElement& element, Character& character, const Rules& rules) {
    character.name = element.text("name");
    character.role = element.choice<Role>("role").value_or(character.role);
    for (const Attribute attribute : all_attributes)
        character.*score_member(attribute) =
            element.whole(keyword(attribute), attribute_range(rules)).value_or(character.*score_member(attribute));
    for (const Secondary score : all_secondaries) {
        if (score == Secondary::basic_speed)
            character.basic_speed = element.exact<Number>(keyword(score), limits::secondary);
        else if (const auto whole = element.whole(keyword(score), limits::secondary))
            set_bought(character, score, Number(*whole));
    }
    character.weight = element.exact<Weight>("weight", limits::amount).value_or(character.weight);
    character.budget = element.exact<Points>("budget", limits::points);
    character.wage = element.exact<Money>("wage", limits::amount).value_or(Money());
    character.wounds = element.whole("wounds", limits::wounds).value_or(0);
    character.fatigue = element.whole("fatigue", limits::wounds).value_or(0);
    character.fate = element.choice<Fate>("state").value_or(Fate::up);
    character.side = element.text("side");
    character.gcs_id = element.text("gcs-id");
    character.sex = element.choice<Sex>("sex").value_or(Sex::man);
    character.age = element.choice<Age>("age").value_or(Age::grown);
    character.chin = element.choice<Chin>("chin").value_or(Chin::usual);
}

} // namespace

void read_bonus(const XmlElement& element, Bonuses& bonuses, BonusHolder holder) {
    element.allow({"to", "amount"});
    element.need("to");
    element.need("amount");
    const Id figure = slug(element.text("to"));
    const Number amount = element.exact<Number>("amount", limits::bonus).value_or(Number());
    element.check([&] { validate_bonus(holder, figure, amount); });
    if (!bonuses.emplace(figure, amount).second)
        element.refuse(fmt::format("there are two bonuses to {}; add them together", in_quotes(figure)));
}

void read_item(const XmlElement& element, std::vector<Item>& items, const Rules& rules) {
    static const auto names =
        with_own_fields(RuleKind::item, {"id", "name", "count", "price", "weight", "equipped", "quality", "note"});
    element.allow(names, {"attack"});
    Item& item = add_line(items, element, RuleKind::item, {"price", "weight"}, rules);
    if (!element.has_only("id")) {
        item.count = element.whole("count", limits::count).value_or(1);
        item.price = element.exact<Money>("price", limits::amount);
        item.weight = element.exact<Weight>("weight", limits::amount);
        item.equipped = element.flag("equipped").value_or(true);
        item.quality = element.choice<Quality>("quality").value_or(Quality::good);
        item.note = element.text("note");
        item.figures = read_own_values<ItemRule>(element, RuleKind::item);
    }
    item.attacks = read_attacks(element);
    if (item.id.empty())
        element.check([&] { validate(item, rules); });
}

void read_character(const XmlElement& element, Character& character, const Rules& rules) {
    check_version(element, false);
    element.allow({"name",    "role",    "st",      "dx",     "iq",  "ht",   "weight", "budget",      "wage",
                   "wounds",  "version", "edition", "hp",     "fp",  "will", "per",    "basic-speed", "basic-move",
                   "fatigue", "state",   "side",    "gcs-id", "sex", "age",  "chin",   "ref"},
                  {"skill", "item", "trait", "description", "technique", "spell", "bonus", "portrait"});
    check_edition(element, rules);
    read_particulars(element, character, rules);
    character.ref = element.whole("ref", limits::ref).value_or(0);
    character.description = read_description(element);
    character.portrait = child_text(element, "portrait");
    std::erase_if(character.portrait, [](char letter) { return letter <= ' '; });

    character.traits.reserve(element.count("trait", limits::lines));
    character.skills.reserve(element.count("skill", limits::lines));
    character.items.reserve(element.count("item", limits::lines));
    character.spells.reserve(element.count("spell", limits::lines));
    character.techniques.reserve(element.count("technique", limits::lines));
    static_cast<void>(element.count("bonus", limits::lines));
    element.each([&](const XmlElement& child) {
        if (child.is("trait"))
            read_trait(child, character.traits, rules);
        else if (child.is("skill"))
            read_skill(child, character.skills, rules);
        else if (child.is("item"))
            read_item(child, character.items, rules);
        else if (child.is("spell"))
            read_spell(child, character.spells, rules);
        else if (child.is("technique"))
            read_technique(child, character.techniques, rules);
        else if (child.is("bonus"))
            read_bonus(child, character.bonuses, BonusHolder::character);
        else if (child.is("portrait"))
            child.check([&] { validate_portrait(character.portrait); });
    });
}

} // namespace chariot
