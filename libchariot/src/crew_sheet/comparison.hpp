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
    /// What it sorts by: the better, the less. Empty where there is no figure.
    std::optional<Number> rank{};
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

/// `asking` is empty, or has a price for each that is for sale.
[[nodiscard]] Comparison compare(Subjects subjects, Units units, std::span<const std::optional<Money>> asking = {});

/// Chariots to compare, some of them for sale.
struct Lineup {
    std::vector<Subject> subjects;
    std::vector<std::optional<Money>> asking;

    /// Adds a chariot as its advert has it. An animal is passed over.
    void add(const Listing& listing, const Rules& rules);
};

/// Puts the columns in order of one row, from the best, or else from the least.
void sort_by(Comparison& comparison, std::size_t row);

/// The comparison to print or read: in tables of a few chariots each.
[[nodiscard]] Sheet comparison_sheet(const Comparison& comparison, Units units);

} // namespace chariot::sheet
