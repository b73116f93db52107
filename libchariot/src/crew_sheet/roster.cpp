#include "crew_sheet/roster.hpp"

#include "actions/actor.hpp"
#include "core/text.hpp"
#include "crew_sheet/chariot_sections.hpp"
#include "crew_sheet/crew_panel.hpp"
#include "model/access.hpp"

namespace chariot::sheet {
namespace {

// The best missile, and the best weapon for close work.
std::string main_attacks(const CrewStats& member) {
    std::string text;
    for (const bool missile : {true, false}) {
        const auto merit = [&](const AttackStats& attack) {
            return attack.level && attack.missile.has_value() == missile ? attack.level->value : 0;
        };
        if (const auto best = std::ranges::max_element(member.attacks, {}, merit);
            best != member.attacks.end() && merit(*best) > 0)
            append(text, fmt::format("{} {}, {}", best->weapon, merit(*best), unmarked(damage_cell(*best))), "\n");
    }
    return text.empty() && member.is_place ? "Any, at " + unmarked(cell(member.skills.front().level)) : text;
}

Section roster_entry(const Evaluated& subject) {
    const Stats& stats = subject.stats;
    Grid people{{{"Who"},
                 {"Move", Align::centre},
                 {"Dodge", Align::centre},
                 {std::string(terms_of(stats.edition).armour), Align::centre},
                 {"Attack"}}};
    Tracks tracks = subject.on_foot ? Tracks() : std::get<Tracks>(damage_section(subject).blocks.front());
    for (std::size_t index = 0; const CrewStats& member : stats.crew) {
        const std::string name = actions::crew_name(subject.chariot, index++);
        people.rows.push_back({{name, unmarked(cell(member.move)), unmarked(defence_cell(member.dodge, member.edition)),
                                unmarked(protection_cell(member.torso, member.edition)), main_attacks(member)}});
        tracks.tracks.push_back({name, member.hp.value, member.wounds, member.thresholds.reeling});
        add_ammunition(tracks, member.items);
    }
    Section section{fmt::format("{}", Times{display_name(subject.chariot), subject.chariot.quantity}),
                    {},
                    {std::move(people), std::move(tracks)}};
    if (subject.on_foot) {
        section.title = "On foot";
    } else {
        section.aside =
            fmt::format("Move {}, cover {:+}", unmarked(move_cell(stats.team)), stats.vehicle.front.cover.value);
        if (const auto driver = std::ranges::find(stats.crew, Role::driver, &CrewStats::role);
            driver != stats.crew.end())
            for (const SkillStats& skill : driver->skills)
                if (skill.id == "charioteer" && skill.level)
                    append(section.aside.text, fmt::format("{} {}", skill.name, skill.level->value));
    }
    return section;
}

// Those on foot share their headings, a few at a time.
void join(Section& rank, Section one) {
    std::ranges::move(std::get<Grid>(one.blocks[0]).rows, std::back_inserter(std::get<Grid>(rank.blocks[0]).rows));
    std::ranges::move(std::get<Tracks>(one.blocks[1]).tracks,
                      std::back_inserter(std::get<Tracks>(rank.blocks[1]).tracks));
}

} // namespace

Sheet roster_sheet(std::string title, Subjects subjects, Units units) {
    constexpr int most_in_a_rank = 4;
    std::vector<Section> sections;
    int on_foot = 0;
    for (const Subject& subject : subjects) {
        if (subject->on_foot && on_foot++ % most_in_a_rank != 0)
            join(sections.back(), roster_entry(*subject));
        else
            sections.push_back(roster_entry(*subject));
    }
    return {std::move(title),
            fmt::format("GM's roster  ·  {}  ·  {} on foot",
                        counted(std::ssize(subjects) - on_foot, "chariot", "chariots"), on_foot),
            {even_columns(std::move(sections))},
            units,
            true};
}

} // namespace chariot::sheet
