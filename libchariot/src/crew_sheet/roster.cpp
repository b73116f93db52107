#include "crew_sheet/roster.hpp"

#include "actions/actor.hpp"
#include "core/text.hpp"
#include "crew_sheet/chariot_sections.hpp"
#include "crew_sheet/crew_panel.hpp"
#include "model/access.hpp"
#include "model/character_fields.hpp"
#include "model/herds.hpp"
#include "model/identity.hpp"
#include "stats/animal.hpp"
#include "stats/condition.hpp"
#include "stats/creature.hpp"
#include "stats/crew.hpp"

namespace chariot::sheet {
namespace {

Grid blank_figures(Edition edition) {
    Grid grid{{{"Who"}}};
    for (const std::string_view heading : std::initializer_list<std::string_view>{
             "HT", "Speed", "Move", "Dodge", "Parry", "Block", terms_of(edition).armour})
        grid.columns.push_back({std::string(heading), Align::centre});
    return grid;
}

std::optional<Defence> best_parry(const CrewStats& member) {
    std::optional<Defence> best;
    for (const AttackStats& attack : member.attacks)
        if (attack.parry && (!best || attack.parry->bare.value > best->bare.value))
            best = attack.parry;
    return best;
}

Row figures_of(std::string name, const CrewStats& member) {
    const auto defence = [&](const std::optional<Defence>& each) {
        return unmarked(defence_cell(each, member.edition));
    };
    return {{std::move(name), std::to_string(member.score(Attribute::ht)), unmarked(cell(member.basic_speed)),
             unmarked(cell(member.move)), defence(member.dodge), defence(best_parry(member)), defence(member.block),
             unmarked(protection_cell(member.torso, member.edition))}};
}

// One chariot, or a run of people or animals who are alike.
class RosterEntry {
public:
    RosterEntry(Edition edition, Units units) : figures_(blank_figures(edition)), units_(units) {}

    void add_person(const std::string& name, const CrewStats& member, bool is_named_in_attacks) {
        figures_.rows.push_back(figures_of(name, member));
        add_attacks(is_named_in_attacks ? name : "", member);
        if (member.is_place)
            notes_.push_back({name, "Any weapon, at skill " + unmarked(cell(member.skills.front().level)) + "."});
    }

    void add_animal(const Animal& animal, const Rules& rules, bool is_named_in_attacks, std::optional<int> move = {}) {
        const AnimalStats stats = animal_stats(animal, rules, Detail::figures);
        const CrewStats creature = character_stats(as_creature(animal, rules), rules, Detail::figures);
        const std::string name = stats.name.empty() ? stats.breed : stats.name;
        Row row = figures_of(name, creature);
        row.cells[3] = std::to_string(move.value_or(stats.move.value));
        row.cells[4] = std::to_string(stats.dodge.value);
        row.cells[7] = unmarked(protection_cell(stats.protection, stats.edition));
        figures_.rows.push_back(std::move(row));
        add_attacks(is_named_in_attacks ? name : "", creature);
        add_secrets(name, animal, rules);
    }

    void add_health(const std::string& name, const CrewStats& member) {
        tracks.tracks.push_back({name, member.hp.value, member.wounds, member.thresholds.reeling});
        add_ammunition(tracks, member.items);
        if (const std::string health = health_text(member); !health.empty())
            notes_.push_back({name, capitalised(health) + "."});
    }

    // Only the GM's own copy has any.
    template <class Thing>
    void add_secrets(const std::string& name, const Thing& thing, const Rules& rules) {
        if constexpr (requires { thing.condition; })
            for (const Fault& fault : thing.condition.faults)
                if (const FaultRule& rule = entry(rules.faults, fault.id); fault.hidden)
                    notes_.push_back({"Hidden fault",
                                      fmt::format("{}: {}. {}.", name, rule.name, fault_effect(rule, rules, units_))});
        if (!thing.gm_note.empty())
            notes_.push_back({"GM’s note", fmt::format("{}: {}", name, thing.gm_note)});
    }

    Section take(std::string title, Cell aside) {
        Section section{std::move(title), std::move(aside), {std::move(figures_)}};
        if (!attacks_.rows.empty())
            section.blocks.emplace_back(std::move(attacks_));
        std::ranges::move(notes_, std::back_inserter(section.blocks));
        section.blocks.emplace_back(std::move(tracks));
        return section;
    }

    Tracks tracks;

private:
    void add_attacks(const std::string& owner, const CrewStats& member) {
        const Grid own = attack_grid(member, units_);
        for (bool first = true; const Row& row : own.rows) {
            if (std::exchange(first, false) && !owner.empty())
                attacks_.rows.push_back({{owner, "", "", ""}, true});
            attacks_.rows.push_back({{row.cells.begin(), row.cells.begin() + 4}});
        }
    }

    Grid figures_;
    Grid attacks_{{{"Attack"}, {"Skill", Align::centre}, {"Damage", Align::centre}, {"Reach or range", Align::right}}};
    std::vector<Paragraph> notes_;
    Units units_;
};

Section chariot_entry(const Evaluated& subject, Units units) {
    const Stats& stats = subject.stats;
    RosterEntry entry(stats.edition, units);
    entry.tracks = std::get<Tracks>(damage_section(subject).blocks.front());
    entry.add_secrets(display_name(subject.chariot), subject.chariot, subject.rules);
    for (std::size_t index = 0; const CrewStats& member : stats.crew) {
        const std::string name = actions::crew_name(subject.chariot, index);
        if (const auto* const character = std::get_if<Character>(&subject.chariot.crew[index++]))
            entry.add_secrets(name, *character, subject.rules);
        entry.add_person(name, member, true);
        entry.add_health(name, member);
    }
    for (const AnimalStats& line : stats.team.animals)
        entry.add_animal(subject.chariot.team.animals[line.first], subject.rules, true);
    std::string aside =
        fmt::format("Move {}, cover {:+}", unmarked(move_cell(stats.team)), stats.vehicle.front.cover.value);
    if (const auto driver = std::ranges::find(stats.crew, Role::driver, &CrewStats::role); driver != stats.crew.end())
        for (const SkillStats& skill : driver->skills)
            if (skill.id == "charioteer" && skill.level)
                append(aside, fmt::format("{} {}", skill.name, skill.level->value));
    return entry.take(fmt::format("{}", Times{display_name(subject.chariot), subject.chariot.quantity}), aside);
}

const Character& person_of(const Subject& subject) {
    return std::get<Character>(subject->chariot.crew.front());
}

bool share_a_row(const Character& one, const Character& other) {
    return same_in(Facet::design, one, other) && one.gm_note == other.gm_note &&
           one.mount.has_value() == other.mount.has_value() && (!one.mount || share_figures(*one.mount, *other.mount));
}

// Their figures are those of one who is unhurt.
Section people_entry(Subjects alike, Units units) {
    const Evaluated& first = *alike.front();
    Character sound = person_of(alike.front());
    if (alike.size() > 1)
        copy_facet(Facet::condition, sound, blank<Character>());
    const CrewStats stats = character_stats(sound, first.rules, Detail::figures);
    const std::string name = display_name(sound);
    RosterEntry entry(stats.edition, units);
    entry.add_person(name, stats, stats.mount.has_value());
    entry.add_secrets(name, sound, first.rules);
    if (sound.mount)
        entry.add_animal(*sound.mount, first.rules, true, stats.mount->move.value);
    for (const Subject& each : alike) {
        entry.add_health(display_name(person_of(each)), each->stats.crew.front());
        if (const std::optional<Animal>& mount = person_of(each).mount)
            add_wound_tracks(entry.tracks, animal_stats(*mount, first.rules, Detail::figures));
    }
    return entry.take(fmt::format("{}", Times{name, static_cast<int>(alike.size())}),
                      stats.mount ? fmt::format("Mounted, Riding {}", stats.mount->riding.value) : "On foot");
}

Section beasts_entry(std::span<const Animal> alike, const Rules& rules, Units units) {
    RosterEntry entry(rules.edition, units);
    entry.add_animal(alike.front(), rules, false);
    for (const AnimalStats& line : team_lines(alike, rules, Detail::figures))
        add_wound_tracks(entry.tracks, line);
    return entry.take(
        fmt::format("{}", Times{animal_names(alike.first(1), rules).front(), static_cast<int>(alike.size())}),
        "Animal");
}

// Calls `visit` with each run of things that are alike.
template <class Thing>
void each_run(std::span<const Thing> things, const auto& are_same, const auto& visit) {
    while (!things.empty()) {
        const auto end = std::find_if_not(things.begin() + 1, things.end(),
                                          [&](const Thing& each) { return are_same(things.front(), each); });
        visit(std::span<const Thing>(things.begin(), end));
        things = {end, things.end()};
    }
}

} // namespace

Sheet roster_sheet(std::string title, Subjects subjects, std::span<const Animal> beasts, const Rules& rules,
                   Units units) {
    std::vector<Section> sections;
    each_run(
        subjects,
        [](const Subject& one, const Subject& other) {
            return one->on_foot && other->on_foot && share_a_row(person_of(one), person_of(other));
        },
        [&](Subjects run) {
            sections.push_back(run.front()->on_foot ? people_entry(run, units) : chariot_entry(*run.front(), units));
        });
    each_run(
        beasts,
        [](const Animal& one, const Animal& other) {
            return same_in(Facet::design, one, other) && one.condition == other.condition &&
                   one.gm_note == other.gm_note;
        },
        [&](std::span<const Animal> run) { sections.push_back(beasts_entry(run, rules, units)); });
    const auto people = std::ranges::count_if(subjects, &Evaluated::on_foot);
    std::string subtitle = "GM's roster";
    for (const auto& [count, one, many] : {std::tuple{std::ssize(subjects) - people, "chariot", "chariots"},
                                           {people, "on foot or mounted", "on foot or mounted"},
                                           {std::ssize(beasts), "animal", "animals"}})
        if (count > 0)
            append(subtitle, counted(count, one, many), "  ·  ");
    return {std::move(title), std::move(subtitle), {even_columns(std::move(sections))}, units, true};
}

} // namespace chariot::sheet
