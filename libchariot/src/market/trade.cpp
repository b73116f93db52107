#include "market/trade.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "market/lot.hpp"
#include "model/limits.hpp"
#include "model/secrets.hpp"
#include "model/validate.hpp"
#include "stats/condition.hpp"
#include "stats/totals.hpp"

namespace chariot::market {
namespace {

void pay_out(Campaign& campaign, Money price, std::string_view what) {
    if (price > campaign.purse)
        refuse("{} costs {}, and the purse holds {}: {} short", what, show(price), show(campaign.purse),
               show(price - campaign.purse));
    campaign.purse -= price;
}

} // namespace

Sale buy(Campaign& campaign, std::size_t market, std::size_t listing, const std::string& buyer) {
    Market& from = campaign.markets.at(market);
    const Listing item = from.listings.at(listing);
    Sale sale{item.wares, name_of(from), from.dealer, buyer, item.asking, item.price(), {}};
    forget_hidden_faults(sale.wares);
    validate_campaign_size(campaign.chariots.size() + 1);
    pay_out(campaign, sale.price, name_of(item.wares, rules_of(campaign)));
    if (const auto* chariot = std::get_if<Chariot>(&item.wares)) {
        sale.bought.chariots = {campaign.chariots.size()};
        if (Chariot& bought = campaign.chariots.emplace_back(*chariot); bought.description.empty())
            bought.description = item.history;
    } else {
        sale.bought.animals = {campaign.roster.animals.size()};
        campaign.roster.animals.push_back(std::get<Animal>(item.wares));
    }
    from.listings.erase(from.listings.begin() + static_cast<std::ptrdiff_t>(listing));
    return sale;
}

Wares wares_at(const Campaign& campaign, const Picks& picks) {
    if (!picks.chariots.empty())
        return campaign.chariots.at(picks.chariots.front());
    if (picks.animals.empty())
        refuse("choose a chariot or a spare animal first");
    return campaign.roster.animals.at(picks.animals.front());
}

void repair(Campaign& campaign, const Picks& picks, FaultPlace place) {
    Wares wares = wares_at(campaign, picks);
    const std::vector<FaultLine> faults = appraise(wares, rules_of(campaign)).faults;
    const auto fault = std::ranges::find(faults, place, &FaultLine::place);
    if (fault == faults.end() || fault->hidden)
        refuse("a fault must be found before it can be repaired");
    if (is_virtue(fault->rule))
        refuse("{} needs no repair", fault->rule.name);
    auto* const chariot = std::get_if<Chariot>(&wares);
    pay_out(campaign, fault->repair * (chariot != nullptr ? chariot->quantity : 1), "the repair");
    std::vector<Fault>& list = condition_at(wares, place.owner).faults;
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(place.index));
    if (chariot != nullptr)
        campaign.chariots[picks.chariots.front()] = *chariot;
    else
        campaign.roster.animals[picks.animals.front()] = std::get<Animal>(wares);
}

Money dealers_offer(const Wares& wares, const Rules& rules) {
    return whole_dollars(appraise(wares, rules).fair_price.value * constant(rules, "dealer-pays").value);
}

void sell_back(Campaign& campaign, const Picks& picks, Money price, std::optional<std::size_t> market) {
    const Wares wares = wares_at(campaign, picks);
    check_range(to_number(price), limits::amount, "the price");
    check_range(to_number(campaign.purse + price), limits::amount, "the purse");
    if (market && campaign.markets.at(*market).secrets)
        put_up_for_sale(campaign.markets[*market], wares, rules_of(campaign));
    campaign.purse += price;
    if (picks.chariots.empty()) {
        remove_picked(campaign, {{}, {}, {picks.animals.front()}});
        return;
    }
    const std::size_t index = picks.chariots.front();
    Chariot& sold = campaign.chariots[index];
    if (--sold.quantity > 0)
        return;
    for (std::size_t member = 0; member < sold.crew.size(); ++member)
        if (std::holds_alternative<Character>(sold.crew[member]))
            send_to_roster(campaign, index, member);
    remove_picked(campaign, {{index}});
}

} // namespace chariot::market
