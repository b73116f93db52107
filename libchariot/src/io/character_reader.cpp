#include "io/design_reader.hpp"

#include "model/access.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "rules/lookup.hpp"

#include <algorithm>

namespace chariot {
namespace {

// A line with a name and no figures of its own must mean a catalogue entry.
template <class Line>
Line read_identity(const XmlElement& element, RuleKind kind, XmlNames own_figures, const Rules& rules) {
    Line line;
    line.id = read_id(element, "id", kind, rules);
    line.name = element.text("name");
    const auto given = [&](std::string_view attribute) { return element.has(attribute); };
    if (!line.id.empty() || line.name.empty() || std::ranges::any_of(own_figures, given))
        return line;
    const auto known = attempt([&] { return resolve_id(rules, kind, line.name); });
    if (!known)
        element.refuse(fmt::format("{} (one of your own needs {}=\"...\"{})", known.error().message,
                                   own_figures.front(),
                                   own_figures.size() > 1 ? fmt::format(" and {}=\"...\"", own_figures.back()) : ""));
    line.id = *known;
    line.name.clear();
    return line;
}

Trait read_trait(const XmlElement& element, const Rules& rules) {
    element.allow({"id", "name", "level", "points"});
    auto trait = read_identity<Trait>(element, RuleKind::trait, {"points"}, rules);
    trait.level = element.whole("level", limits::trait_level).value_or(1);
    trait.points = element.exact<Points>("points", limits::points);
    element.check([&] { validate(trait, rules); });
    return trait;
}

Skill read_skill(const XmlElement& element, const Rules& rules) {
    element.allow({"id", "name", "points", "level", "attribute", "difficulty"});
    auto skill = read_identity<Skill>(element, RuleKind::skill, {"attribute", "difficulty"}, rules);
    skill.points = element.exact<Points>("points", limits::skill_points).value_or(Points());
    skill.level = element.whole("level", limits::skill_level);
    element.check([&] { validate(skill, rules); });
    if (skill.id.empty()) {
        element.need("attribute");
        element.need("difficulty");
        skill.attribute = element.choice<Attribute>("attribute").value_or(skill.attribute);
        skill.difficulty = element.choice<Difficulty>("difficulty").value_or(skill.difficulty);
    } else if (element.has("attribute") || element.has("difficulty")) {
        element.refuse("a catalogue skill has its own attribute and difficulty; change them in <house-rules>");
    }
    return skill;
}

template <class Line>
void add_distinct(std::vector<Line>& lines, Line line, const XmlElement& element) {
    if (!line.id.empty() && std::ranges::count(lines, line.id, &Line::id) > 0)
        element.refuse(
            fmt::format("the {} {} is listed twice for one character; keep one", element.name(), in_quotes(line.id)));
    lines.push_back(std::move(line));
}

} // namespace

Item read_item(const XmlElement& element, const Rules& rules) {
    element.allow({"id", "name", "count", "price", "weight"});
    auto item = read_identity<Item>(element, RuleKind::item, {"price", "weight"}, rules);
    item.count = element.whole("count", limits::count).value_or(1);
    item.price = element.exact<Money>("price", limits::amount);
    item.weight = element.exact<Weight>("weight", limits::amount);
    element.check([&] { validate(item, rules); });
    return item;
}

Character read_character(const XmlElement& element, const Rules& rules) {
    check_version(element, false);
    element.allow({"name", "role", "st", "dx", "iq", "ht", "weight", "budget", "wage", "wounds", "version"},
                  {"description", "trait", "skill", "item"});
    Character character;
    character.name = element.text("name");
    character.description = read_description(element);
    character.role = element.choice<Role>("role").value_or(character.role);
    for (const Attribute attribute : all_attributes) {
        int& score = character.*score_member(attribute);
        score = element.whole(keyword(attribute), limits::attribute).value_or(score);
    }
    character.weight = element.exact<Weight>("weight", limits::amount).value_or(character.weight);
    character.budget = element.exact<Points>("budget", limits::points);
    character.wage = element.exact<Money>("wage", limits::amount).value_or(Money());
    character.wounds = element.whole("wounds", limits::wounds).value_or(0);
    element.each([&](const XmlElement& child) {
        if (child.is("trait"))
            add_distinct(character.traits, read_trait(child, rules), child);
        else if (child.is("skill"))
            add_distinct(character.skills, read_skill(child, rules), child);
        else if (child.is("item"))
            character.items.push_back(read_item(child, rules));
    });
    return character;
}

} // namespace chariot
