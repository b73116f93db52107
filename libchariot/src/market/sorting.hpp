#pragma once

#include <chariot/model/market.hpp>

#include "rules/tables.hpp"

namespace chariot::market {

enum class Order : std::uint8_t { number, price, move, strength, age, shortlist };

/// The positions of a market's listings, the most attractive first, going by what is claimed.
[[nodiscard]] std::vector<std::size_t> in_order(const Market& market, Order order, const Rules& rules);

} // namespace chariot::market
