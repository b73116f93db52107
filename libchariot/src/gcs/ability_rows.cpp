#include "core/format.hpp"
#include "core/text.hpp"
#include "gcs/export.hpp"
#include "model/keywords.hpp"
#include "rules/rule_field.hpp"

namespace chariot::gcs {
namespace {

Json is(const std::string& name) {
    return {{"compare", "is"}, {"qualifier", name}};
}

Json skill_bonus(const Writing::SkillName& skill, int amount) {
    return {{"type", "skill_bonus"},
            {"selection_type", "skills_with_name"},
            {"name", is(skill.name)},
            {"specialization", is(skill.speciality)},
            {"amount", amount}};
}

std::string_view grade_of(Difficulty difficulty) {
    return std::to_array<std::string_view>({"e", "a", "h", "vh"}).at(static_cast<std::size_t>(difficulty));
}

// GCS has its own table whatever our house rules say, and nothing is learned for less than a point.
// Returns the level that the points buy there.
int add_points(Json& row, Writing& writing, SkillType type, Points points) {
    const Rules& book = catalogue_of(Edition::fourth);
    const int whole = std::max(round_up(to_number(points)), 1);
    writing.points += whole;
    row["difficulty"] = fmt::format("{}/{}", keyword(type.attribute), grade_of(type.difficulty));
    row["points"] = whole;
    return writing.stats.score(type.attribute) + first_level(book, type.difficulty).value +
           levels_bought(book, type, Points(whole));
}

void add_level(Json& row, const Writing& writing, Attribute attribute, int level) {
    row["calc"] = {{"level", level},
                   {"rsl", fmt::format("{}{:+}", abbreviation(attribute), level - writing.stats.score(attribute))}};
}

int bonus_from(const Scores::HeldTrait& trait, const Skill& skill, const Rules& rules) {
    int total = 0;
    if (const SkillRule* const rule = rules.skills.find(skill.id))
        for (const Sourced<int>& each : skill_bonuses(*trait.rule, *rule))
            total += each.value * trait.level;
    return total;
}

Json trait_features(const Writing& writing, const Scores::HeldTrait& trait) {
    const TraitRule& rule = *trait.rule;
    Json features = Json::array();
    const auto add = [&](std::string_view attribute, int amount, const char* only = nullptr) {
        if (amount == 0)
            return;
        features.push_back(attribute_bonus(attribute, Number(amount * trait.level)));
        if (only != nullptr)
            features.back()["limitation"] = only;
    };
    add("dodge", rule.defence.value + rule.dodge.value);
    add("parry", rule.defence.value);
    add("block", rule.defence.value + rule.block.value);
    add("will", rule.will.value);
    add("per", rule.per.value);
    add("st", rule.lifting.value, "lifting_only");
    add("st", rule.striking.value, "striking_only");
    if (rule.dr.value != 0)
        features.push_back(dr_bonus(~parse_locations("eye"), rule.dr.value * trait.level));
    if (rule.spells.value != 0)
        features.push_back(
            {{"type", "spell_bonus"}, {"match", "all_colleges"}, {"amount", rule.spells.value * trait.level}});
    for (std::size_t index = 0; const Skill& skill : writing.character.skills)
        if (const auto name = writing.skill_names.find(writing.stats.skills[index++].id);
            name != writing.skill_names.end() && bonus_from(trait, skill, writing.rules) != 0)
            features.push_back(skill_bonus(name->second, bonus_from(trait, skill, writing.rules)));
    return features;
}

// What a character's own bonuses add, as one trait.
void add_bonus_row(Json& rows, Writing& writing) {
    Json features = writing.spell_bonuses;
    for (const auto& [figure, amount] : writing.character.bonuses) {
        std::string id = figure;
        std::ranges::replace(id, '-', '_');
        if (figure.starts_with("dr-") && figure != "dr-back")
            features.push_back({{"type", "dr_bonus"},
                                {"locations", Json::array({figure.substr(3)})},
                                {"amount", json_number(amount)}});
        else if (!figure.starts_with("dr-") && figure != "points" && figure != "lift" &&
                 !figure.starts_with("thrust") && !figure.starts_with("swing"))
            features.push_back(attribute_bonus(id, amount));
    }
    const int points = round_up(bonus_to(writing.character.bonuses, "points"));
    writing.points += points;
    if (!features.empty() || points != 0)
        rows.push_back({{"id", writing.ids.next('t', "")},
                        {"name", "Other bonuses and costs"},
                        {"base_points", points},
                        {"features", std::move(features)},
                        {"calc", {{"points", points}}}});
}

Json skill_row(Writing& writing, const Skill& skill, const SkillStats& line, int namesakes) {
    // Bonuses and weapons find a skill by its name, so no two may share one.
    const std::string plain =
        skill.speciality.empty() ? line.name : line.name.substr(0, line.name.size() - skill.speciality.size() - 3);
    Writing::SkillName name{harmless(namesakes == 1 ? plain : fmt::format("{} ({})", plain, namesakes)),
                            harmless(skill.speciality)};
    // GCS has one skill for all that is thrown.
    if (const std::size_t open = name.name.find(" (");
        name.speciality.empty() && skill.name.empty() && open != std::string::npos && namesakes == 1)
        name = {name.name.substr(0, open), name.name.substr(open + 2, name.name.size() - open - 3)};
    Json row{{"id", writing.ids.next('s', line.id)},
             {"name", name.name},
             {"difficulty", fmt::format("{}/{}", keyword(line.attribute), grade_of(line.difficulty))},
             {"points", 0}};
    if (!name.speciality.empty())
        row["specialization"] = name.speciality;
    add_note(row, skill.note);
    if (!line.level || line.level->value < 1)
        return row;

    name.level = line.level->value;
    int from_traits = 0;
    for (const Scores::HeldTrait& trait : writing.skills.scores().traits())
        from_traits += bonus_from(trait, skill, writing.rules);
    if (!line.learned)
        row["defaults"] = Json::array({writing.default_for(Id(keyword(line.attribute)), name.level - from_traits)});
    else if (const int gap =
                 name.level - from_traits - add_points(row, writing, {line.attribute, line.difficulty}, line.points);
             gap != 0)
        row["features"] = Json::array({skill_bonus(name, gap)});
    add_level(row, writing, line.attribute, name.level);
    writing.skill_names.emplace(line.id, std::move(name));
    return row;
}

Json technique_row(Writing& writing, const TechniqueStats& line) {
    const int points = round_up(to_number(line.points));
    const bool hard = line.difficulty >= Difficulty::hard;
    const int level = line.level ? line.level->value : 0;
    writing.points += points;
    Json row{{"id", writing.ids.next('q', line.name)},
             {"name", harmless(line.name)},
             {"difficulty", hard ? "h" : "a"},
             {"points", points},
             {"default", writing.default_for(line.skill, level - std::max(points - (hard ? 1 : 0), 0))}};
    add_note(row, line.note);
    if (line.level)
        row["calc"] = {
            {"level", level},
            {"rsl", fmt::format("{:+}", row["default"]["modifier"].get<int>() + std::max(points - (hard ? 1 : 0), 0))}};
    return row;
}

} // namespace

Json skill_rows(Writing& writing) {
    Json rows = Json::array();
    std::map<Id, int> namesakes;
    for (std::size_t index = 0; const Skill& skill : writing.character.skills) {
        const SkillStats& line = writing.stats.skills[index++];
        rows.push_back(skill_row(writing, skill, line, ++namesakes[slug(line.name)]));
    }
    for (const TechniqueStats& line : writing.stats.techniques)
        rows.push_back(technique_row(writing, line));
    return rows;
}

Json trait_rows(Writing& writing) {
    Json rows = Json::array();
    for (std::size_t index = 0; const Trait& trait : writing.character.traits) {
        const TraitStats& line = writing.stats.traits[index];
        // GCS rounds a trait's cost up.
        const int points = round_up(to_number(line.points.value));
        Json row{{"id", writing.ids.next('t', trait.id.empty() ? trait.name : trait.id)},
                 {"name", harmless(line.name)}};
        const int each = line.levelled && line.level > 0 ? points / line.level : 0;
        row["base_points"] = points - (each * line.level);
        if (line.levelled)
            row.update({{"can_level", true}, {"levels", line.level}, {"points_per_level", each}});
        // GCS multiplies the cost by the self-control roll, so it is given the cost before that.
        if (const int roll = trait.self_control.value_or(0); roll >= 6 && roll <= 15 && roll % 3 == 0) {
            const auto before = [roll](int cost) {
                return json_number(
                    Number::from_ticks((Number(cost) * 6 / (18 - roll)).ticks() - (roll == 9 && cost != 0 ? 1 : 0)));
            };
            row.update({{"cr", roll}, {"base_points", before(points)}});
            row.erase("points_per_level");
        }
        const auto held = writing.skills.scores().traits();
        if (const auto found = std::ranges::find(held, index++, &Scores::HeldTrait::index); found != held.end())
            row["features"] = trait_features(writing, *found);
        add_note(row, trait.note);
        add_weapons(row, writing, trait.attacks, line.name);
        row["calc"] = {{"points", points}};
        writing.points += points;
        rows.push_back(std::move(row));
    }
    add_bonus_row(rows, writing);
    return rows;
}

Json spell_rows(Writing& writing) {
    Json rows = Json::array();
    for (std::size_t index = 0; const SpellStats& line : writing.stats.spells) {
        Json row{{"id", writing.ids.next('p', line.name)},
                 {"name", harmless(line.name)},
                 {"difficulty", fmt::format("iq/{}", grade_of(line.difficulty))},
                 {"casting_cost", harmless(line.energy)},
                 {"casting_time", harmless(line.time)},
                 {"points", 0}};
        if (line.level) {
            const int bought = add_points(row, writing, {Attribute::iq, line.difficulty}, line.points);
            if (const int gap = line.level->value - bought - writing.skills.scores().from_traits(&TraitRule::spells);
                gap != 0)
                writing.spell_bonuses.push_back({{"type", "spell_bonus"},
                                                 {"match", "spell_name"},
                                                 {"name", is(harmless(line.name))},
                                                 {"amount", gap}});
            add_level(row, writing, Attribute::iq, line.level->value);
        }
        add_note(row, line.note);
        add_weapons(row, writing, writing.character.spells[index++].attacks, line.name);
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace chariot::gcs
