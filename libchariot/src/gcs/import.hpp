#pragma once

#include <chariot/model/chariot.hpp>

#include "core/remarks.hpp"
#include "gcs/contents.hpp"
#include "rules/tables.hpp"

namespace chariot::gcs {

/// The rows as the lines of a fourth-edition character, each at the position of its row, with no bonuses yet.
[[nodiscard]] Character lines_of(const Contents& contents, const Rules& fourth, Remarks& remarks);

/// Keeps each difference between our figures and the sheet's as a bonus, so that the two agree.
void match_sheet(Character& character, const Contents& contents, const Rules& fourth, Remarks& remarks);

/// Drops a price or weight of an item's own that says what the catalogue does.
void drop_catalogue_figures(Item& item, const Rules& rules);

/// A character who matches their sheet, converted. Lines of their own are matched by name against `third`.
[[nodiscard]] Character to_third_edition(Character character, const Rules& third, bool ours, Remarks& remarks);

/// `original` with whatever changed in GCS. `sent` is what importing them gave before GCS had them, and `back` is what
/// it gives now.
[[nodiscard]] Character with_changes(const Character& original, const Character& sent, const Character& back,
                                     const Rules& rules);

[[nodiscard]] bool is_animal(const Contents& contents);
[[nodiscard]] Animal animal_from(const Contents& contents, const Rules& rules, Remarks& report);

} // namespace chariot::gcs
