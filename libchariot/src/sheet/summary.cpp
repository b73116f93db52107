#include "sheet/summary.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "sheet/chariot_sections.hpp"

namespace chariot::sheet {
namespace {

Grid chariot_list(Subjects subjects, const Totals& total) {
    Grid grid{{{"Chariot"}}, {}, true};
    for (const char* heading : {"Number", "Move", "Animals", "Crew", "Price each", "Price", "Wages"})
        grid.columns.push_back({heading, Align::right});
    for (const auto& subject : subjects) {
        const Totals line = totals_of(subject->chariot, subject->stats);
        grid.rows.push_back(
            {{display_name(subject->chariot), std::to_string(line.chariots), cell(subject->stats.team.off_road.move),
              std::to_string(line.animals), std::to_string(line.crew), cell(subject->stats.total_price),
              marked(show(line.price), subject->stats.total_price.basis), show(line.wages)}});
    }
    grid.rows.push_back({{"Total", std::to_string(total.chariots), "", std::to_string(total.animals),
                          std::to_string(total.crew), "", show(total.price), show(total.wages)},
                         true});
    return grid;
}

Section roster_section(const Roster& roster, const Rules& rules) {
    Section section{"Roster", {}, {}};
    Grid people{
        {{"Character"}, {"Role"}, {"Points", Align::right}, {"Gear", Align::right}, {"Wage", Align::right}}, {}, true};
    for (const Character& character : roster.characters) {
        const CrewStats stats = require(evaluate(character, rules));
        people.rows.push_back({{display_name(character), capitalised(keyword(character.role)), cell(stats.points),
                                cell(stats.gear_price), show(character.wage)}});
    }
    if (!people.rows.empty())
        section.blocks.emplace_back(std::move(people));
    std::vector<AnimalStats> animals;
    animals.reserve(roster.animals.size());
    for (const Animal& animal : roster.animals)
        animals.push_back(require(evaluate(animal, rules)));
    if (!animals.empty())
        section.blocks.emplace_back(animal_grid(animals));
    return section;
}

} // namespace

Tiles totals_tiles(const Totals& totals, Money purse) {
    return {{{"Chariots", std::to_string(totals.chariots)},
             {"Animals", std::to_string(totals.animals)},
             {"Crew", std::to_string(totals.crew)},
             {"Price", show(totals.price)},
             {"Monthly wages", show(totals.wages)},
             {"Purse", show(purse)}},
            true};
}

Sheet summary_sheet(const Campaign& campaign, Subjects subjects, Units units) {
    const Rules rules = rules_of(campaign);
    Totals chariots;
    for (const auto& subject : subjects)
        chariots += totals_of(subject->chariot, subject->stats);
    Totals all = totals_of(campaign.roster, rules);
    all += chariots;

    Sheet sheet{display_name(campaign), counted(std::ssize(subjects), "design", "designs"), {}, units};
    Section head;
    if (!campaign.description.empty())
        head.blocks.emplace_back(Paragraph{"", campaign.description, true});
    head.blocks.emplace_back(totals_tiles(all, campaign.purse));
    sheet.bands.push_back(wide(std::move(head)));
    if (!subjects.empty())
        sheet.bands.push_back(wide({"Chariots", {}, {chariot_list(subjects, chariots)}}));
    if (campaign.roster != Roster())
        sheet.bands.push_back(wide(roster_section(campaign.roster, rules)));
    return sheet;
}

} // namespace chariot::sheet
