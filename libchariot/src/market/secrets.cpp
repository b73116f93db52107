#include "market/secrets.hpp"

#include "model/conditions.hpp"

#include <set>
#include <utility>

namespace chariot {

bool withhold_secrets(Campaign& campaign, Audience audience) {
    if (audience == Audience::gm)
        return false;
    bool any = false;
    std::set<Id> found;
    std::vector<HouseRules*> rule_lists{&campaign.house_rules};
    const auto strip = [&]<class Thing>(Thing& thing) {
        each_condition(thing, [&](Condition& condition) {
            any = std::erase_if(condition.faults, [](const Fault& fault) { return fault.hidden; }) > 0 || any;
            for (const Fault& fault : condition.faults)
                found.insert(fault.id);
        });
        if constexpr (std::is_same_v<Thing, Chariot>)
            if (!thing.house_rules.empty())
                rule_lists.push_back(&thing.house_rules);
    };
    for (Chariot& chariot : campaign.chariots)
        strip(chariot);
    for (Animal& animal : campaign.roster.animals)
        strip(animal);
    for (Market& market : campaign.markets) {
        any = std::exchange(market.secrets, std::nullopt).has_value() || any;
        for (Listing& listing : market.listings) {
            any = std::exchange(listing.secrets, {}) != ListingSecrets() || any;
            std::visit(strip, listing.wares);
        }
    }
    // A house rule for a fault that nobody has found would say what to look for.
    const auto unfound = [&](const HouseRule& rule) {
        return rule.kind == RuleKind::fault && !found.contains(rule.id);
    };
    for (HouseRules* rules : rule_lists)
        any = std::erase_if(*rules, unfound) > 0 || any;
    return any;
}

void forget_hidden_faults(Wares& wares) {
    each_condition(wares, [](Condition& condition) {
        std::erase_if(condition.faults, [](const Fault& fault) { return fault.hidden; });
    });
}

} // namespace chariot
