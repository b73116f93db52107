#include "games/measures.hpp"

#include "core/refusal.hpp"
#include "core/tally.hpp"
#include "core/text.hpp"
#include "stats/driving.hpp"

#include <algorithm>
#include <array>

namespace chariot::games {
namespace {

template <class Of>
Number best_of_crew(const Evaluated& design, Of of) {
    int best = 0;
    for (const CrewStats& member : design.stats.crew)
        if (member.role != Role::passenger)
            best = std::max(best, of(member));
    return Number(best);
}

Number best_attack_level(const Evaluated& design, bool missile) {
    return best_of_crew(design, [&](const CrewStats& member) {
        // With no weapon of the sort, a fighter has fists and stones.
        int best = missile ? 0 : member.score(Attribute::dx);
        for (const AttackStats& attack : member.attacks)
            if (attack.level && attack.missile.has_value() == missile)
                best = std::max(best, attack.level->value);
        return best;
    });
}

Number best_driver_level(const Evaluated& design) {
    const std::optional<std::size_t> driver = driver_of(design);
    const auto level =
        driver ? level_at_reins(design.chariot.crew[*driver], design.chariot, {}, design.rules, Detail::figures)
               : std::nullopt;
    return Number(level ? std::max(level->value, 0) : 0);
}

Number longest_range(const Evaluated& design) {
    Number best;
    for (const CrewStats& member : design.stats.crew)
        for (const AttackStats& attack : member.attacks)
            if (attack.missile)
                best = std::max(best, attack.missile->max_range.value);
    return best;
}

Number has_scythes(const Evaluated& design) {
    const bool fitted =
        std::ranges::find(design.chariot.fittings, "wheel-scythes", &Fitting::id) != design.chariot.fittings.end();
    return Number(fitted ? 1 : 0);
}

Number crew_with_trait(const Evaluated& design, std::string_view id) {
    int count = 0;
    for (const CrewMember& member : design.chariot.crew)
        if (const auto* character = std::get_if<Character>(&member))
            count += std::ranges::find(character->traits, id, &Trait::id) != character->traits.end() ? 1 : 0;
    return Number(count);
}

struct Gauge {
    std::string_view id;
    std::string_view label;
    Number (*of)(const Evaluated&);
};

using Design = const Evaluated&;
using Member = const CrewStats&;

constexpr auto gauges = std::to_array<Gauge>({
    {"move", "Move", [](Design d) { return Number(d.stats.team.off_road.move.value); }},
    {"weight", "Loaded weight in lb", [](Design d) { return to_number(d.stats.vehicle.loaded_weight.value); }},
    {"body-ht", "Body HT", [](Design d) { return Number(d.stats.vehicle.ht.value); }},
    {"armour", "Mean DR of front and sides",
     [](Design d) { return Number(d.stats.vehicle.front.dr.value + d.stats.vehicle.sides.dr.value) / 2; }},
    {"front-armour", "Front DR", [](Design d) { return Number(d.stats.vehicle.front.dr.value); }},
    {"side-armour", "Side DR", [](Design d) { return Number(d.stats.vehicle.sides.dr.value); }},
    {"scythes", "Wheel scythes", has_scythes},
    {"animals", "Animals", [](Design d) { return Number(d.chariot.team.size()); }},
    {"team-st", "Team's ST", [](Design d) { return Number(d.stats.team.effective_st.value); }},
    {"crew", "Drivers and warriors",
     [](Design d) {
         const auto passengers = std::ranges::count(d.stats.crew, Role::passenger, &CrewStats::role);
         return Number(static_cast<int>(std::ssize(d.stats.crew) - passengers));
     }},
    {"driver-skill", "Charioteer", best_driver_level},
    {"melee-skill", "Best hand weapon skill", [](Design d) { return best_attack_level(d, false); }},
    {"missile-skill", "Best missile skill", [](Design d) { return best_attack_level(d, true); }},
    {"missile-range", "Longest range in yards", longest_range},
    {"crew-st", "Best crew ST",
     [](Design d) { return best_of_crew(d, [](Member m) { return m.score(Attribute::st); }); }},
    {"crew-dx", "Best crew DX",
     [](Design d) { return best_of_crew(d, [](Member m) { return m.score(Attribute::dx); }); }},
    {"crew-ht", "Best crew HT",
     [](Design d) { return best_of_crew(d, [](Member m) { return m.score(Attribute::ht); }); }},
    {"crew-armour", "Best crew DR",
     [](Design d) { return best_of_crew(d, [](Member m) { return m.torso.dr.value; }); }},
});

} // namespace

Measure measure(const Evaluated& design, std::string_view id) {
    constexpr std::string_view trait = "trait:";
    if (id.starts_with(trait))
        return {"Crew with " + capitalised(id.substr(trait.size())), crew_with_trait(design, id.substr(trait.size()))};
    const auto* const found = std::ranges::find(gauges, id, &Gauge::id);
    if (found == gauges.end())
        refuse("unknown measure {}", in_quotes(id));
    return {std::string(found->label), found->of(design)};
}

} // namespace chariot::games
