#include "stats/totals.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "model/access.hpp"

namespace chariot {

Totals& Totals::operator+=(const Totals& other) {
    chariots += other.chariots;
    animals += other.animals;
    crew += other.crew;
    price += other.price;
    wages += other.wages;
    return *this;
}

Totals totals_of(const Chariot& chariot, const Stats& stats) {
    const long long quantity = chariot.quantity;
    return {quantity, quantity * chariot.team.size(), quantity * std::ssize(chariot.crew),
            stats.total_price.value * chariot.quantity, stats.wages.value * chariot.quantity};
}

Totals totals_of(const Roster& roster, const Rules& rules) {
    Totals totals;
    for (const Character& character : roster.characters)
        totals += {0, 0, 1, require(evaluate(character, rules, Detail::figures)).gear_price.value, character.wage};
    for (const Animal& animal : roster.animals)
        totals +=
            {0, animal.count, 0, require(evaluate(animal, rules, Detail::figures)).price.value * animal.count, {}};
    return totals;
}

Evaluated evaluated(Chariot chariot, const Rules& campaign_rules, Detail detail) {
    Result<Stats> stats = evaluate(chariot, campaign_rules, detail);
    if (!stats)
        refuse("{}: {}", in_quotes(display_name(chariot)), stats.error().message);
    Rules rules = require(campaign_rules.with(chariot.house_rules));
    return {std::move(chariot), std::move(rules), std::move(*stats)};
}

Rules rules_of(const Campaign& campaign) {
    return require(builtin_rules().with(campaign.house_rules));
}

} // namespace chariot
