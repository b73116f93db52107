#include <chariot/stats/stats.hpp>

#include "core/refusal.hpp"
#include "core/tally.hpp"
#include "model/validate.hpp"
#include "stats/animal.hpp"
#include "stats/crew.hpp"
#include "stats/findings.hpp"
#include "stats/team.hpp"
#include "stats/vehicle.hpp"

namespace chariot {
namespace {

Stats chariot_stats(const Chariot& chariot, const Rules& rules, Detail detail) {
    validate(chariot, rules);
    Stats stats;
    stats.name = chariot.name;
    Tally<Money> gear(detail);
    Tally<Money> wages(detail);
    stats.crew.reserve(chariot.crew.size());
    for (const CrewMember& member : chariot.crew) {
        const CrewStats& line = stats.crew.emplace_back(member_stats(member, rules, detail));
        if (line.is_place)
            continue;
        gear.add(line.gear_price, "{}", line.name.empty() ? "Unnamed" : line.name);
        wages.add({line.wage}, "{}", line.name.empty() ? "Unnamed" : line.name);
    }
    stats.gear_price = gear.take();
    stats.wages = wages.take();

    ItemTotals cargo = total_items(chariot.cargo, rules, detail);
    stats.cargo = std::move(cargo.lines);
    stats.cargo_price = std::move(cargo.price);
    stats.vehicle = vehicle_stats(chariot, stats.crew, cargo.weight, rules, detail);
    stats.team = team_stats(chariot, stats.vehicle, rules, detail);
    stats.total_price = Tally<Money>(detail)
                            .add(stats.vehicle.price, "Vehicle")
                            .add(stats.team.price, "Team")
                            .add(stats.gear_price, "Crew's gear")
                            .add(stats.cargo_price, "Cargo")
                            .take();
    stats.findings = findings_of(chariot, stats, rules);
    return stats;
}

} // namespace

Result<Stats> evaluate(const Chariot& chariot, const Rules& rules, Detail detail) {
    return attempt([&] {
        if (chariot.house_rules.empty())
            return chariot_stats(chariot, rules, detail);
        return chariot_stats(chariot, require(rules.with(chariot.house_rules)), detail);
    });
}

Result<CrewStats> evaluate(const Character& character, const Rules& rules, Detail detail) {
    return attempt([&] {
        validate(character, rules);
        return character_stats(character, rules, detail);
    });
}

Result<AnimalStats> evaluate(const Animal& animal, const Rules& rules, Detail detail) {
    return attempt([&] {
        validate(animal, rules);
        return animal_stats(animal, rules, detail);
    });
}

} // namespace chariot
