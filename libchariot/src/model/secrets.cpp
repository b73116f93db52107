#include "model/secrets.hpp"

#include "model/conditions.hpp"
#include "model/fight.hpp"

#include <algorithm>
#include <set>

namespace chariot {
namespace {

// Calls `visit` with each chariot and spare animal, for sale or not.
template <class Whole, class Visit>
void each_holding(Whole& campaign, Visit visit) {
    std::ranges::for_each(campaign.chariots, visit);
    std::ranges::for_each(campaign.roster.animals, visit);
    for (auto& market : campaign.markets)
        for (auto& listing : market.listings)
            std::visit(visit, listing.wares);
    for (auto& entry : campaign.ledger)
        if (entry.bill)
            std::visit(visit, entry.bill->wares);
}

template <class Whole, class Visit>
void each_rule_list(Whole& campaign, Visit visit) {
    visit(campaign.house_rules);
    each_holding(campaign, [&](auto& thing) {
        if constexpr (requires { thing.house_rules; })
            visit(thing.house_rules);
    });
}

// What the players have found, and whether there is more.
struct FaultCensus {
    std::set<Id> found;
    bool any_hidden = false;

    void count(const auto& thing) {
        each_condition(thing, [&](const Condition& condition) {
            for (const Fault& fault : condition.faults) {
                any_hidden = any_hidden || fault.hidden;
                if (!fault.hidden)
                    found.insert(fault.id);
            }
        });
    }

    // A house rule for a fault that nobody has found would say what to look for.
    [[nodiscard]] bool is_secret(const HouseRule& rule) const {
        return rule.kind == RuleKind::fault && !found.contains(rule.id);
    }
    [[nodiscard]] bool any_secret(const HouseRules& rules) const {
        return std::ranges::any_of(rules, [&](const HouseRule& rule) { return is_secret(rule); });
    }
};

FaultCensus census_of(const Campaign& campaign) {
    FaultCensus census;
    each_holding(campaign, [&](const auto& thing) { census.count(thing); });
    return census;
}

void drop_hidden_faults(Condition& condition) {
    std::erase_if(condition.faults, [](const Fault& fault) { return fault.hidden; });
}

} // namespace

bool holds_secrets(const Market& market) {
    return market.secrets || std::ranges::any_of(market.listings, [](const Listing& listing) {
               FaultCensus census;
               census.count(listing.wares);
               return census.any_hidden || listing.secrets != ListingSecrets();
           });
}

bool holds_secrets(const Chariot& chariot) {
    FaultCensus census;
    census.count(chariot);
    return census.any_hidden || census.any_secret(chariot.house_rules);
}

bool holds_secrets(const Campaign& campaign) {
    const FaultCensus census = census_of(campaign);
    bool any = census.any_hidden;
    each_rule_list(campaign, [&](const HouseRules& rules) { any = any || census.any_secret(rules); });
    if (const auto& fight = campaign.fight.position)
        any = any || std::ranges::any_of(fight->forces->chariots,
                                         [](const Chariot& chariot) { return holds_secrets(chariot); });
    return any || std::ranges::any_of(campaign.markets, [](const Market& market) { return holds_secrets(market); });
}

bool withhold_secrets(Campaign& campaign, Audience audience) {
    if (audience == Audience::gm)
        return false;
    const bool any = holds_secrets(campaign);
    // A fight's numbers count hidden faults. If only such fights were left out, that would tell too.
    campaign.fight = {};
    if (!any)
        return false;
    const FaultCensus census = census_of(campaign);
    each_holding(campaign, [](auto& thing) { each_condition(thing, drop_hidden_faults); });
    each_rule_list(campaign, [&](HouseRules& rules) {
        std::erase_if(rules, [&](const HouseRule& rule) { return census.is_secret(rule); });
    });
    for (Market& market : campaign.markets) {
        market.secrets.reset();
        for (Listing& listing : market.listings)
            listing.secrets = {};
    }
    return true;
}

fight::Fight as_players_know(fight::Fight fight) {
    Campaign holder{.chariots = fight.forces->chariots};
    if (withhold_secrets(holder))
        fight.forces = fight::Shared(fight::Forces{std::move(holder.chariots), fight.forces->foot});
    return fight;
}

void forget_hidden_faults(Wares& wares) {
    each_condition(wares, drop_hidden_faults);
}

} // namespace chariot
