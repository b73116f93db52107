#pragma once

#include "crew_sheet/summary.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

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

} // namespace chariot::sheet
