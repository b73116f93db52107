#pragma once

#include "market/trade.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// The GM's sheet of a market that has secrets, and the handout of one that has none.
[[nodiscard]] Sheet market_sheet(const Market& market, const Rules& rules, Units units);

/// A bill of sale for a purchase or a sale, and a receipt for anything else.
[[nodiscard]] Sheet bill_for(const LedgerEntry& entry, const Rules& rules, Units units);

[[nodiscard]] Sheet ledger_sheet(const Campaign& campaign);

[[nodiscard]] Sheet appraisal_sheet(const Wares& wares, std::optional<Money> asking, const Rules& rules, Units units);

} // namespace chariot::sheet
