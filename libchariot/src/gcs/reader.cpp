#include <chariot/io/xml.hpp>

#include "core/refusal.hpp"
#include "files/file.hpp"
#include "gcs/gcs.hpp"
#include "gcs/import.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"

namespace chariot {
namespace gcs {
namespace {

struct OwnCopy {
    Earlier earlier;
    HouseRules house_rules;
    Rules rules;
};

OwnCopy own_copy(const std::string& xml, const Rules& rules) {
    const Campaign kept = require(read_xml(xml)).campaign;
    if (kept.roster.characters.size() != 1)
        refuse("it does not hold one character");
    const Character& character = kept.roster.characters.front();
    return {{character, read_contents(require(write_gcs(character, kept.house_rules)))},
            kept.house_rules,
            require(rules.with(kept.house_rules))};
}

void add_character(GcsImport& result, const Contents& contents, const Rules& rules, Report& report) {
    std::optional<OwnCopy> own;
    if (!contents.own_xml.empty()) {
        if (auto found = attempt([&] { return own_copy(contents.own_xml, rules); }))
            own = std::move(*found);
        else
            report.say("The third-edition copy inside the file cannot be used: " + found.error().message);
    }
    const Rules& in_force = own ? own->rules : rules;
    const Character character = character_from(contents, own ? &own->earlier : nullptr, in_force, report);
    const CrewStats stats = require(evaluate(character, in_force, Detail::figures));
    result.report.push_back(
        own ? fmt::format("{} comes back as exported, with any changes made in GCS.", display_name(character))
            : fmt::format("{} comes in as a {}. Scores and skill levels are kept, and cost {} points in third edition.",
                          display_name(character), keyword(character.role), stats.points.value));
    result.roster.characters.push_back(character);
    if (own)
        result.house_rules = own->house_rules;
}

GcsImport import_of(std::string_view bytes, std::string_view name, const Rules& rules) {
    Contents contents = read_contents(bytes);
    if (contents.name.empty())
        contents.name = storable(path_text(std::filesystem::path(name).stem()));
    GcsImport result;
    Report report;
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
