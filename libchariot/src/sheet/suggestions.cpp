#include "sheet/suggestions.hpp"

#include "core/text.hpp"
#include "rules/lookup.hpp"

namespace chariot::sheet {
namespace {

Grid suggestion_grid(Column first) {
    return {{std::move(first),
             {"Price", Align::right},
             {"Move", Align::right},
             {"Protection", Align::right},
             {"Body", Align::right},
             {"Team"},
             {"Armour"}}};
}

Row suggestion_row(std::string label, const search::Suggestion& design, const Rules& rules) {
    return {{std::move(label), show(design.merit.price), std::to_string(design.merit.move),
             std::to_string(design.merit.protection), show(Number(design.chariot.body.volume), Unit::cubic_feet),
             team_summary(design.chariot, rules), armour_summary(design.chariot, rules)}};
}

Sheet relaxations_sheet(const std::vector<search::Relaxation>& relaxations) {
    Section section{relaxations.size() > 1 ? "Any one of these would do" : "This would do", {}, {}};
    for (const search::Relaxation& relaxation : relaxations)
        section.blocks.emplace_back(Paragraph{"", search::advice_of(relaxation)});
    if (relaxations.empty())
        section = {"", {}, {Paragraph{"", "These house rules leave no design free of warnings."}}};
    return {"Nothing fits", "", {wide(std::move(section))}};
}

} // namespace

std::string team_summary(const Chariot& suggested, const Rules& rules) {
    const Animal& animal = suggested.team.animals.front();
    std::string text = fmt::format("{}, {}", Times{entry(rules.animals, animal.id).name, animal.count},
                                   entry(rules.harnesses, suggested.team.harness).name);
    if (!animal.barding.empty())
        append(text, entry(rules.bardings, animal.barding).name);
    return text;
}

std::string armour_summary(const Chariot& suggested, const Rules& rules) {
    const auto& [floor, front, sides] = suggested.armour;
    if (floor.empty())
        return "Bare";
    const auto name = [&](const Id& id) { return entry(rules.materials, id).name; };
    if (floor == front && front == sides)
        return name(floor) + " all round";
    std::string text = name(floor) + (floor == front ? " floor and front" : " floor");
    if (!front.empty() && front != floor)
        append(text, name(front) + (front == sides ? " front and sides" : " front"));
    if (!sides.empty() && sides != front)
        append(text, name(sides) + " sides");
    return text;
}

Sheet suggestions_sheet(const search::Answer& answer, const Rules& rules) {
    if (answer.designs.empty())
        return relaxations_sheet(answer.relaxations);
    Grid picks = suggestion_grid({"Pick"});
    for (const search::Pick pick : search::all_picks)
        picks.rows.push_back(
            suggestion_row(std::string(search::title_of(pick)), answer.designs[answer.position_of(pick)], rules));
    Grid all = suggestion_grid({"No.", Align::right});
    for (const search::Suggestion& design : answer.designs)
        all.rows.push_back(suggestion_row(std::to_string(all.rows.size() + 1), design, rules));
    return {counted(std::ssize(answer.designs), "design", "designs") + " that no other beats",
            "Protection is the DR of floor, front, sides and barding, summed.",
            {wide({"Picks", {}, {std::move(picks)}}), wide({"All, from the cheapest", {}, {std::move(all)}})}};
}

} // namespace chariot::sheet
