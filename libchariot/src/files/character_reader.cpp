#include "files/design_reader.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "rules/lookup.hpp"

#include <algorithm>

namespace chariot {
namespace {

// A line with a name and no figures of its own must mean a catalogue entry.
template <class Line>
void identify_by_name(const XmlElement& element, Line& line, RuleKind kind, XmlNames own_figures, const Rules& rules) {
    const auto given = [&](std::string_view attribute) { return element.has(attribute); };
    if (std::ranges::any_of(own_figures, given))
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

void read_trait(const XmlElement& element, std::vector<Trait>& traits, const Rules& rules) {
    element.allow({"id", "name", "level", "points"});
    Trait& trait = add_line(traits, element, RuleKind::trait, {"points"}, rules);
    trait.level = element.whole("level", limits::trait_level).value_or(1);
    trait.points = element.exact<Points>("points", limits::points);
    element.check([&] {
        if (trait.id.empty() || trait.level > 1)
            validate(trait, rules);
        validate_listed_once(traits, trait, RuleKind::trait);
    });
}

void read_skill(const XmlElement& element, std::vector<Skill>& skills, const Rules& rules) {
    element.allow({"id", "name", "points", "level", "attribute", "difficulty"});
    Skill& skill = add_line(skills, element, RuleKind::skill, {"attribute", "difficulty"}, rules);
    skill.points = element.exact<Points>("points", limits::skill_points).value_or(Points());
    skill.level = element.whole("level", limits::skill_level);
    element.check([&] {
        if (skill.id.empty() || skill.level)
            validate(skill, rules);
        validate_listed_once(skills, skill, RuleKind::skill);
    });
    if (skill.id.empty()) {
        element.need("attribute");
        element.need("difficulty");
        skill.attribute = element.choice<Attribute>("attribute").value_or(skill.attribute);
        skill.difficulty = element.choice<Difficulty>("difficulty").value_or(skill.difficulty);
    } else if (element.has("attribute") || element.has("difficulty")) {
        element.refuse("a catalogue skill has its own attribute and difficulty; change them in <house-rules>");
    }
}

} // namespace

void read_item(const XmlElement& element, std::vector<Item>& items, const Rules& rules) {
    element.allow({"id", "name", "count", "price", "weight"});
    Item& item = add_line(items, element, RuleKind::item, {"price", "weight"}, rules);
    item.count = element.whole("count", limits::count).value_or(1);
    item.price = element.exact<Money>("price", limits::amount);
    item.weight = element.exact<Weight>("weight", limits::amount);
    if (item.id.empty())
        element.check([&] { validate(item, rules); });
}

void read_character(const XmlElement& element, Character& character, const Rules& rules) {
    check_version(element, false);
    element.allow({"name", "role", "st", "dx", "iq", "ht", "weight", "budget", "wage", "wounds", "version"},
                  {"description", "trait", "skill", "item"});
    character.name = element.text("name");
    character.description = read_description(element);
    character.role = element.choice<Role>("role").value_or(character.role);
    character.st = element.whole("st", limits::attribute).value_or(character.st);
    character.dx = element.whole("dx", limits::attribute).value_or(character.dx);
    character.iq = element.whole("iq", limits::attribute).value_or(character.iq);
    character.ht = element.whole("ht", limits::attribute).value_or(character.ht);

    character.weight = element.exact<Weight>("weight", limits::amount).value_or(character.weight);
    character.budget = element.exact<Points>("budget", limits::points);
    character.wage = element.exact<Money>("wage", limits::amount).value_or(Money());
    character.wounds = element.whole("wounds", limits::wounds).value_or(0);
    character.traits.reserve(element.count("trait", limits::lines));
    character.skills.reserve(element.count("skill", limits::lines));
    character.items.reserve(element.count("item", limits::lines));
    element.each([&](const XmlElement& child) {
        if (child.is("trait"))
            read_trait(child, character.traits, rules);
        else if (child.is("skill"))
            read_skill(child, character.skills, rules);
        else if (child.is("item"))
            read_item(child, character.items, rules);
    });
}

} // namespace chariot
