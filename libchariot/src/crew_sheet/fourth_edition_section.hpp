#pragma once

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// "+1/2".
[[nodiscard]] Cell handling_cell(const Figure<int>& handling, const Figure<int>& stability);

/// The fourth-edition vehicle line, marked as a conversion if it is one. Like that edition's tables, it is in tons and
/// yards whatever the units.
[[nodiscard]] Section fourth_edition_section(const Evaluated& subject, Units units);
/// The same in two lines, to go across a page.
[[nodiscard]] Section fourth_edition_row(const Evaluated& subject, Units units);

/// The same on one line: "TL 1, ST/HP 24, Hnd/SR 0/2, ...".
[[nodiscard]] std::string fourth_edition_text(const Evaluated& subject);

} // namespace chariot::sheet
