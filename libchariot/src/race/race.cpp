#include "race/race.hpp"

#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"
#include "stats/endurance.hpp"

#include <algorithm>

namespace chariot::race {
namespace {

// One entrant's house rule binds the field, so that the order of entry never matters.
Number agreed_constant(std::span<const Racer> racers, ConstantId id) {
    const Racer* changer = nullptr;
    Number value = constant(builtin_rules(), id).value;
    for (const Racer& racer : racers) {
        const Sourced<Number> own = constant(racer.entrant.chariot->rules, id);
        if (own.basis != Basis::changed)
            continue;
        if (changer != nullptr && own.value != value)
            refuse("{} and {} have different house rules for \"{}\"; make them agree", in_quotes(changer->name),
                   in_quotes(racer.name), id.text());
        changer = &racer;
        value = own.value;
    }
    return value;
}

FieldRules field_rules_of(std::span<const Racer> racers) {
    return {.start_delay = agreed_constant(racers, "race-start-delay"),
            .pack_gap = agreed_constant(racers, "race-pack-gap"),
            .ahead = round_down(agreed_constant(racers, "race-ahead")),
            .abreast = round_down(agreed_constant(racers, "race-abreast")),
            .lane = agreed_constant(racers, "race-lane")};
}

bool has_racing_house_rule(const Racer& racer) {
    return std::ranges::any_of(racer.entrant.chariot->rules.constants.entries(), [](const Constant& each) {
        return each.id.starts_with("race-") && each.value.basis == Basis::changed;
    });
}

} // namespace

// Worked backwards from the finish, since a bend may call for braking several sections before it.
std::vector<Plan> plans_of(const Racer& racer, const Race& race, std::span<const Call> calls) {
    const Rules& rules = racer.entrant.chariot->rules;
    std::vector<Plan> plans(static_cast<std::size_t>(race.legs()));
    for (int leg = 0; Plan & plan : plans) {
        const bool called = race.section(leg++).bend && !calls.empty();
        plan.call = called ? calls.front() : Call{racer.entrant.temper};
        calls = calls.subspan(called ? 1 : 0);
    }
    Number exit = racer.top_speed;
    for (int leg = race.legs() - 1; leg >= 0; --leg) {
        const Stretch& section = race.section(leg);
        Plan& plan = plans[static_cast<std::size_t>(leg)];
        const Nerve nerve = nerve_of(plan.call.pace, rules);
        plan.safe =
            safe_speed(section.bend.transform([](const Bend& bend) { return bend.radius; }), section.rough, rules);
        plan.limit = plan.safe ? std::min(racer.top_speed, *plan.safe * nerve.pace) : racer.top_speed;
        plan.exit = exit;
        plan.contest = nerve.contest;
        exit = std::min(plan.limit, braking_from(exit, section.length, racer.rates));
    }
    return plans;
}

std::vector<std::string> distinct_names(std::span<const Entrant> entrants) {
    std::vector<std::string> names;
    for (const Entrant& entrant : entrants) {
        std::string& name = names.emplace_back(display_name(entrant.chariot->chariot));
        std::ranges::replace_if(
            name, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    }
    // A numbered name may in turn be one that somebody typed.
    for (std::vector<std::string> before; before != names;) {
        before = names;
        for (std::size_t index = 0; index < names.size(); ++index)
            if (std::ranges::count(before, before[index]) > 1)
                names[index] += fmt::format(" #{}", index + 1);
    }
    return names;
}

Result<Race> prepare(std::span<const Entrant> entrants, Track track, std::optional<int> laps) {
    return attempt([&] {
        if (std::ssize(entrants) < fewest_entrants || std::ssize(entrants) > most_entrants)
            refuse("a race takes {} to {} chariots, and this has {}", fewest_entrants, most_entrants, entrants.size());
        Race race;
        race.laps = laps.value_or(track.laps);
        check_range(Number(race.laps), {1, most_laps}, "laps");
        if (race.laps > 1 && !track.circuit)
            refuse("{} is not a circuit, so it is run once; leave out the laps", in_quotes(track.name));
        race.track = std::move(track);

        Number yards;
        for (int leg = 0; leg < race.sections(); ++leg)
            yards += race.section(leg).length;
        const std::vector<std::string> names = distinct_names(entrants);
        for (std::size_t index = 0; index < entrants.size(); ++index) {
            Result<Racer> racer = racer_of(entrants[index]);
            if (!racer)
                refuse("{} cannot race. {}", in_quotes(names[index]), racer.error().message);
            racer->name = names[index];
            racer->top_speed = speed_over(*entrants[index].chariot, yards * race.laps);
            race.plans.push_back(plans_of(*racer, race));
            race.racers.push_back(std::move(*racer));
        }
        race.rules = field_rules_of(race.racers);
        race.house_ruled = std::ranges::any_of(race.racers, has_racing_house_rule);
        return race;
    });
}

} // namespace chariot::race
