#pragma once

#include <chariot/model/chariot.hpp>

#include "gcs/contents.hpp"
#include "gcs/report.hpp"
#include "rules/tables.hpp"

namespace chariot::gcs {

/// A character that this library exported, and what their file said before GCS had it. Each of the character's lines
/// is the row at the same position.
struct Earlier {
    Character character;
    Contents contents;
};

/// Whatever is unchanged since `earlier`, if that is not null, comes back exactly as it was.
[[nodiscard]] Character character_from(const Contents& contents, const Earlier* earlier, const Rules& rules,
                                       Report& report);

[[nodiscard]] bool is_animal(const Contents& contents);
[[nodiscard]] Animal animal_from(const Contents& contents, const Rules& rules, Report& report);

} // namespace chariot::gcs
