#pragma once

#include "market/appraisal.hpp"
#include "sheet/sheet.hpp"

/// The parts of a market's sheets, which the window shows too. Each shows all that it is given, secrets included.
namespace chariot::sheet {

/// Age and wear in words; empty for something as good as new.
[[nodiscard]] std::string condition_text(const Condition& condition);

/// What the faults of a chariot and its team, or of an animal, do. It has no blocks if there are none.
[[nodiscard]] Section fault_section(const Wares& wares, const Rules& rules, Units units);

/// What wares are, with their picture and figures.
[[nodiscard]] std::vector<Block> wares_blocks(const Wares& wares, const Rules& rules, Units units);

/// A listing as the dealer shows it, with the figures as claimed.
[[nodiscard]] Section advert_section(const Listing& listing, const Rules& rules, Units units);

/// The GM's side of a listing.
[[nodiscard]] Section truth_section(const Listing& listing, const Rules& rules, Units units);

/// What a buyer knows of a listing's worth, which is only what someone has reckoned, and what waits for the GM.
[[nodiscard]] Section buyers_section(const Listing& listing, const Rules& rules);

/// Prices going by what has been found, and a verdict on `asking`.
[[nodiscard]] Section appraisal_section(const Wares& wares, std::optional<Money> asking, const Rules& rules);

} // namespace chariot::sheet
