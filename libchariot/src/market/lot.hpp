#pragma once

#include <chariot/model/market.hpp>

#include "rules/tables.hpp"

namespace chariot::market {

inline constexpr int usual_lot_size = 6;

/// The same order, count and rules always give the same lot. Refuses a price range that nothing falls in.
[[nodiscard]] Market make_lot(const MarketSecrets& order, int count, const Rules& rules);

// These draw on the market's secrets, and so refuse the players' copy.

void add_listing(Market& market, const Rules& rules);
/// Puts something new under the same number. Refuses a locked listing.
void reroll(Market& market, std::size_t listing, const Rules& rules);
void reroll_unlocked(Market& market, const Rules& rules);

/// Lists a copy of some wares, with unnamed places for a crew and no cargo, at the dealer's price. It starts locked.
void put_up_for_sale(Market& market, Wares wares, const Rules& rules);

[[nodiscard]] int merchant_of(const MarketSecrets& dealer);
[[nodiscard]] int fast_talk_of(const MarketSecrets& dealer);
/// The least that the dealer will take, which is never above the asking price.
[[nodiscard]] Money lowest_price(const Listing& listing, const Rules& rules);

} // namespace chariot::market
