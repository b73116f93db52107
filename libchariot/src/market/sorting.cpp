#include "market/sorting.hpp"

#include <chariot/stats/stats.hpp>

#include "model/secrets.hpp"

#include <algorithm>
#include <numeric>

namespace chariot::market {
namespace {

// Less comes first.
Number rank_of(const Listing& listing, Order order, const Rules& rules) {
    if (order == Order::number || order == Order::shortlist)
        return Number(order == Order::shortlist && !listing.shortlisted ? 1 : 0);
    if (order == Order::price)
        return listing.price().as<Number>();
    Wares claimed = listing.wares;
    if (order == Order::age)
        return Number(std::visit([](const auto& wares) { return wares.condition.age; }, claimed));
    forget_hidden_faults(claimed);
    if (const auto* const animal = std::get_if<Animal>(&claimed)) {
        const AnimalStats stats = evaluate(*animal, rules, Detail::figures).value_or(AnimalStats());
        return order == Order::move ? -stats.top_speed.value : Number(-stats.st.value);
    }
    const TeamStats team = evaluate(std::get<Chariot>(claimed), rules, Detail::figures).value_or(Stats()).team;
    return Number(order == Order::move ? -team.off_road.move.value : -team.effective_st.value);
}

} // namespace

std::vector<std::size_t> in_order(const Market& market, Order order, const Rules& rules) {
    std::vector<Number> ranks;
    ranks.reserve(market.listings.size());
    for (const Listing& listing : market.listings)
        ranks.push_back(rank_of(listing, order, rules));
    std::vector<std::size_t> positions(ranks.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::ranges::stable_sort(positions, {}, [&](std::size_t position) { return ranks[position]; });
    return positions;
}

} // namespace chariot::market
