#include <chariot/io/xml.hpp>

#include "core/refusal.hpp"
#include "files/file.hpp"
#include "gcs/conversion.hpp"
#include "gcs/gcs.hpp"
#include "gcs/import.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "stats/conversion.hpp"
#include "stats/skills.hpp"
#include "stats/totals.hpp"

namespace chariot {
namespace gcs {
namespace {

// A third-edition character goes by way of the fourth's catalogue, whose names are GCS's.
Character character_from(const Contents& contents, const Rules& rules, Remarks& remarks) {
    const bool native = rules.edition == Edition::fourth;
    const Rules& fourth = native ? rules : catalogue_of(Edition::fourth);
    Character character = lines_of(contents, fourth, remarks);
    match_sheet(character, contents, fourth, remarks);
    character.gcs_id = contents.id;
    return native ? character : to_third_edition(std::move(character), rules, !contents.own_xml.empty(), remarks);
}

Role likely_role(const Character& character, const CrewStats& stats, const Rules& rules) {
    const Id& instead = entry(rules.skills, charioteer_skill).instead;
    std::optional<int> driving;
    std::optional<int> fighting;
    for (const SkillStats& skill : std::span(stats.skills).first(character.skills.size())) {
        if (skill.level && (skill.id == charioteer_skill || skill.id == instead))
            driving = std::max(driving, std::optional(skill.level->value));
        else if (skill.level && std::ranges::count(rules.attacks.entries(), skill.id, &AttackRule::skill) > 0)
            fighting = std::max(fighting, std::optional(skill.level->value));
    }
    return driving && driving >= fighting ? Role::driver : Role::warrior;
}

// The copy that an export carries has what GCS has no place for. It serves only in its own edition.
void add_own_character(GcsImport& result, const Contents& contents, const Campaign& kept, const Rules& rules) {
    const Character& original = kept.roster.characters.at(0);
    const Rules in_force = require(rules.with(kept.house_rules));
    Remarks unread;
    const Character sent =
        character_from(read_contents(require(write_gcs(original, kept.house_rules, kept.edition))), in_force, unread);
    const Character merged = with_changes(original, sent, character_from(contents, in_force, unread), in_force);
    require(evaluate(merged, in_force, Detail::figures));
    result.report.push_back(
        fmt::format("{} comes back as exported, with any changes made in GCS.", display_name(merged)));
    result.roster.characters.push_back(merged);
    result.house_rules = kept.house_rules;
}

void add_character(GcsImport& result, const Contents& contents, const Rules& rules, Remarks& remarks) {
    std::optional<Role> role;
    if (!contents.own_xml.empty()) {
        const Result<void> own = attempt([&] {
            const Campaign kept = require(read_xml(contents.own_xml)).campaign;
            if (kept.roster.characters.size() != 1)
                refuse("it does not hold one character");
            role = kept.roster.characters.front().role;
            if (kept.edition == rules.edition)
                add_own_character(result, contents, kept, rules);
        });
        if (!result.roster.characters.empty())
            return;
        if (!own)
            remarks.say("The copy that Chariot put inside the file cannot be used: " + own.error().message);
    }
    Character& character = result.roster.characters.emplace_back(character_from(contents, rules, remarks));
    const CrewStats stats = require(evaluate(character, rules, Detail::figures));
    character.role = role.value_or(likely_role(character, stats, rules));
    result.report.push_back(fmt::format(
        fmt::runtime(
            rules.edition == Edition::fourth
                ? "{} comes in as a {} of {} points, with the figures that GCS shows."
                : "{} comes in as a {}. Scores and skill levels are kept, and cost {} points in third edition."),
        display_name(character), keyword(character.role), stats.points.value));
    for (const auto& [id, score] : contents.scores)
        if (const auto usual = std::ranges::find(conversion().scores, id, &Conversion::Score::id);
            usual == conversion().scores.end() ||
            ((usual->base == "$will" || usual->base == "$per") && score.value != contents.score(usual->base.substr(1))))
            remarks.list("Scores that have no place here",
                         fmt::format("{} {}", usual == conversion().scores.end() ? id : usual->name, score.value));
}

GcsImport import_of(std::string_view bytes, std::string_view name, const Rules& rules) {
    Contents contents = read_contents(bytes);
    if (contents.name.empty())
        contents.name = storable(path_text(std::filesystem::path(name).stem()));
    GcsImport result;
    result.edition = rules.edition;
    Remarks report;
    if (contents.own_xml.empty() && is_animal(contents)) {
        result.roster.animals.push_back(animal_from(contents, rules, report));
        require(evaluate(result.roster.animals.front(), rules, Detail::figures));
    } else {
        add_character(result, contents, rules, report);
    }
    for (const std::string& each : contents.stored)
        report.list("Left out, as they are not carried", each);
    for (const std::string& each : contents.disabled)
        report.list("Left out, as they are switched off", each);
    for (const std::string& each : contents.personal)
        report.list("Left out of the profile", each);
    std::ranges::move(report.lines(), std::back_inserter(result.report));
    return result;
}

} // namespace
} // namespace gcs

Result<GcsImport> read_gcs(std::string_view bytes, std::string_view name, const Rules& rules) {
    Result<GcsImport> result = attempt([&] { return gcs::import_of(bytes, name, rules); });
    if (!result)
        result.error().file = name;
    return result;
}

} // namespace chariot
