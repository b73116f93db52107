#include "actions/action_card_sections.hpp"
#include "actions/range_table.hpp"
#include "rules/lookup.hpp"
#include "stats/speed.hpp"

namespace chariot::sheet {
namespace {

// Round numbers in the display units, then the weapon's longest range. All are returned in yards.
std::vector<Number> card_ranges(Number longest, Units units) {
    constexpr std::size_t most_columns = 7;
    const Number per_unit = units == Units::metric ? Number(1) / Number::from_ticks(9144) : Number(1);
    std::vector<Number> ranges;
    for (const int round : {2, 5, 10, 20, 50, 100, 200, 500})
        if (per_unit * round < longest)
            ranges.push_back(per_unit * round);
    ranges.push_back(longest);
    if (ranges.size() > most_columns)
        ranges.erase(ranges.begin(), ranges.end() - most_columns);
    return ranges;
}

Section missile_section(const actions::Actor& actor, std::size_t position, const MissileStats& missile,
                        const CardOptions& options) {
    const AttackStats& weapon = actor.weapons()[position];
    const std::vector<Number> ranges = card_ranges(missile.max_range.value, options.units);
    Grid grid{{{fmt::format("Range, {}", symbol(Unit::yards, options.units))}}};
    for (const Number range : ranges)
        grid.columns.push_back({amount(range, Unit::yards, options.units), Align::right});
    std::vector<CardPace> paces = card_paces(actor.subject(), options);
    if (!options.one_speed && paces.front().situation.speed > 0) {
        paces.insert(paces.begin(), {"Still", options.situation});
        paces.front().situation.speed = 0;
    }
    for (CardPace& pace : paces) {
        Row row{{pace.name}};
        const auto needs = [&](bool aimed) {
            pace.situation.aimed = aimed;
            return roll_cell(plan_of(actor, {Action::attack, position}, pace.situation).find("attack"));
        };
        for (const Number range : ranges) {
            pace.situation.range = range;
            Cell& both = row.cells.emplace_back(joined(needs(true), "/", needs(false), "Aimed", "Unaimed"));
            if (both.text == "–/–")
                both.text = "–";
        }
        grid.rows.push_back(std::move(row));
    }
    return {fmt::format("{}: {}", actor.name(), attack_name(weapon)),
            "Aimed/unaimed",
            {std::move(grid),
             Paragraph{"", fmt::format("Skill {}, {}{}. Does {}, halved past {}.", cell(weapon.level).text,
                                       aim_text(missile, actor.stats().edition, ", "),
                                       missile.shots.empty() ? "" : ", shots " + missile.shots,
                                       damage_cell(weapon).text, cell(missile.half_range, options.units).text)}}};
}

} // namespace

std::vector<Section> card_missile_sections(const actions::Actor& actor, const CardOptions& options) {
    std::vector<Section> sections;
    for (const std::size_t position : card_weapons(actor, Action::attack))
        if (const auto& missile = actor.weapons()[position].missile)
            sections.push_back(missile_section(actor, position, *missile, options));
    return sections;
}

Section card_movement_section(const Evaluated& subject, const CardOptions& options) {
    const TeamStats& team = subject.stats.team;
    const Rules& rules = subject.rules;
    const Units units = options.units;

    const std::vector<CardPace> paces = card_paces(subject, options);
    Grid grid{{{"Hexes a turn"}}};
    for (const CardPace& pace : paces)
        grid.columns.push_back({pace.name, Align::right});
    const auto add_row = [&](std::string label, const auto& cell_at) {
        Row row{{std::move(label)}};
        for (const CardPace& pace : paces)
            row.cells.push_back(cell_at(pace.situation.speed));
        grid.rows.push_back(std::move(row));
    };
    const auto add_change = [&](std::string_view label, const SpeedChange& change) {
        const auto at = [&](int speed) { return speed_change({speed}, change.rate, rules, Detail::working); };
        if (change.rate.value == Number())
            return;
        add_row(std::string(label), [&](int speed) { return cell(at(speed).yards, units); });
        add_row("   time", [&](int speed) { return cell(at(speed).seconds); });
    };
    add_change("To reach from rest", team.speeding_up);
    add_change("To stop", team.stopping);
    if (team.heavy_stopping)
        add_change("To stop, as heavy", *team.heavy_stopping);
    add_row("Safe turn radius",
            [&](int speed) { return cell(turning_radius({speed}, rules, Detail::working), units); });
    add_row("Damage in a fall", [&](int speed) {
        const Figure<Dice> dice = actions::fall_dice(rules, speed);
        return Cell(marked(show(dice.value), dice.basis), dice.working);
    });
    return {"Speed",
            fmt::format("Over {}, turn {}° a second", show(constant(rules, "safe-turn-speed").value, Unit::mph, units),
                        constant(rules, "safe-turn").value),
            {std::move(grid)}};
}

Section card_target_section(const Evaluated& subject) {
    const VehicleStats& vehicle = subject.stats.vehicle;
    const auto cover = [](const PanelStats& panel) {
        return signed_cell(panel.cover).text + (panel.material.empty() ? " if the GM allows" : "");
    };
    const Sourced<int> animal = whole_constant(subject.rules, "animal-size");
    return {"To hit",
            {},
            {Paragraph{"Crew", cover(vehicle.front) == cover(vehicle.sides)
                                   ? fmt::format("Cover from the front and sides is {}.", cover(vehicle.front))
                                   : fmt::format("Cover from the front is {}; from a side, {}.", cover(vehicle.front),
                                                 cover(vehicle.sides))},
             Paragraph{"Size", fmt::format("Body {1} ({0} {2}), an animal {3}. Reins have DR {4}, {0} {5}.",
                                           subject.rules.terms().hit_points, signed_cell(vehicle.size).text,
                                           cell(vehicle.hp).text, marked(with_sign(animal.value), animal.basis),
                                           vehicle.reins_dr, cell(vehicle.reins_ht).text)}}};
}

Section card_lookup_section(const Rules& rules) {
    constexpr int columns = 14;
    Grid ranges{{{"Range + speed in hexes, up to"}}, {{{"Missile modifier"}}}};
    Grid chances{{{"Number needed"}}, {{{"Chance, %"}}}};
    for (int step = 0; step < columns; ++step) {
        const Sourced<Number> limit = actions::range_limit(rules, step);
        ranges.columns.push_back({marked(grouped(limit.value), limit.basis), Align::right});
        ranges.rows.front().cells.emplace_back(std::to_string(-step));
        const int target = step + 3;
        chances.columns.push_back({fmt::format("{}{}", target, step + 1 == columns ? "+" : ""), Align::right});
        chances.rows.front().cells.emplace_back(grouped(Number(odds_of(target).successes() * 100) / Odds::out_of, 0));
    }
    return {
        "Dice and range",
        {},
        {std::move(chances), std::move(ranges),
         Paragraph{"Critical", "Success on 3 or 4, on 5 if 15+ is needed, on 6 if 16+. Failure on 18, on 17 unless 16+ "
                               "is needed, or by 10 or more. A dash cannot be tried."}}};
}

} // namespace chariot::sheet
