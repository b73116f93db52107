#pragma once

#include "sheet/sheet.hpp"

#include <span>

namespace chariot::sheet {

using Subjects = std::span<const std::shared_ptr<const Evaluated>>;

/// One chariot's entry in a row of a comparison.
struct Measured {
    std::string text;
    /// The same for a spreadsheet: digits alone, in the units of `Measure::symbol`.
    std::string plain;
    bool best = false;
};

struct Measure {
    std::string label;
    /// Empty for a plain number or a word.
    std::string symbol;

    std::vector<Measured> values{};
};

/// Chariots side by side. The best in a row is marked, unless all are alike or none can be called best.
struct Comparison {
    std::vector<std::string> names;
    std::vector<Measure> measures;
};

[[nodiscard]] Comparison compare(Subjects subjects, Units units);

/// The comparison to print or read: in tables of a few chariots each.
[[nodiscard]] Sheet comparison_sheet(const Comparison& comparison, Units units);

[[nodiscard]] Tiles totals_tiles(const Totals& totals, Money purse);

/// The page that heads a campaign: its chariots, its roster and what they add up to.
/// `campaign` gives the name, purse and roster; `subjects` are the chariots to list.
[[nodiscard]] Sheet summary_sheet(const Campaign& campaign, Subjects subjects, Units units);

} // namespace chariot::sheet
