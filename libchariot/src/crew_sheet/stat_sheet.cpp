#include "crew_sheet/stat_sheet.hpp"

#include "actions/action_card.hpp"
#include "actions/actor.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "core/wording.hpp"
#include "crew_sheet/chariot_sections.hpp"
#include "crew_sheet/crew_panel.hpp"
#include "crew_sheet/fourth_edition_section.hpp"
#include "market/appraisal.hpp"
#include "market/market_sections.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "stats/animal.hpp"

namespace chariot::sheet {
namespace {

std::string chariot_subtitle(const Evaluated& subject, Units units) {
    const Chariot& chariot = subject.chariot;
    const std::string wheels = fmt::format("{} {}", chariot.body.wheels == 4 ? "four" : "two",
                                           chariot.body.spokes == 0 ? "solid wheels" : "wheels");
    std::string text = fmt::format("TL{}  ·  {}  ·  {}  ·  team of {}  ·  crew of {}", chariot.tl,
                                   body_text(subject, units), wheels, chariot.team.size(), chariot.crew.size());
    append(text, condition_text(chariot.condition), "  ·  ");
    append(text, chariot.side, "  ·  ");
    if (chariot.quantity > 1)
        text += fmt::format("  ·  one of {}", Number(chariot.quantity));
    return text;
}

Section findings_section(const std::vector<Finding>& findings, Units units) {
    Section section{"Findings", {}, {}};
    for (const Finding& finding : findings)
        section.blocks.emplace_back(Paragraph{capitalised(keyword(finding.severity)), wording(finding, units)});
    return section;
}

} // namespace

Sheet stat_sheet(const std::shared_ptr<const Evaluated>& subject, Units units) {
    const Chariot& chariot = subject->chariot;
    const Stats& stats = subject->stats;
    Sheet sheet{display_name(chariot), chariot_subtitle(*subject, units), {}, units};

    Section head;
    if (!chariot.description.empty())
        head.blocks.emplace_back(Paragraph{"", chariot.description, true});
    head.blocks.emplace_back(Picture{subject});
    head.blocks.emplace_back(headline_tiles(*subject, units));
    sheet.bands.push_back(wide(std::move(head)));
    sheet.bands.push_back({{{vehicle_section(*subject, units), team_section(*subject), damage_section(*subject)},
                            {price_section(*subject, units), movement_section(*subject, units)}}});

    std::vector<Section> panels;
    panels.reserve(chariot.crew.size());
    for (std::size_t index = 0; index < chariot.crew.size(); ++index)
        panels.push_back(crew_panel(stats.crew[index], chariot.crew[index], units));
    add_in_pairs(sheet, std::move(panels));
    sheet.bands.push_back(wide(fourth_edition_row(*subject, units)));

    if (!stats.findings.empty())
        sheet.bands.push_back(wide(findings_section(stats.findings, units)));
    return sheet;
}

Sheet character_sheet(const Character& character, const Rules& rules, Units units) {
    const CrewStats stats = require(evaluate(character, rules));
    Section panel = crew_panel(stats, CrewMember(character), units);
    panel.title = "In play";
    Sheet sheet{display_name(character),
                fmt::format("{}  ·  thrust {}  ·  swing {}", show(character.weight, units), show(stats.thrust.value),
                            show(stats.swing.value)),
                {wide(std::move(panel))},
                units};
    append(sheet.subtitle, character.side, "  ·  ");
    add_in_pairs(sheet, foot_sections(actions::Actor(actions::on_foot(character, rules), 0), {.units = units}));
    add_in_pairs(sheet, {point_section(stats), gear_section(stats, units)});
    if (!stats.findings.empty())
        sheet.bands.push_back(wide(findings_section(stats.findings, units)));
    return sheet;
}

Sheet animal_sheet(const Animal& animal, const Rules& rules, Units units) {
    const AnimalStats stats = require(evaluate(animal, rules));
    Tracks tracks;
    add_wound_tracks(tracks, stats);
    return {market::name_of(stats),
            show(stats.price) + " each",
            {wide({"", {}, {animal_grid({&stats, 1})}}), wide({"Wounds", {}, {std::move(tracks)}})},
            units};
}

} // namespace chariot::sheet
