#pragma once

#include <chariot/io/xml.hpp>

#include "core/refusal.hpp"
#include "fuzz/harness/effort.hpp"
#include "race/track.hpp"
#include "sheet/sheet.hpp"

/// What a user can do with something that has loaded, and the laws that must hold of it.
namespace chariot::fuzz {

/// Throws std::logic_error unless the law holds.
void insist(bool holds, const char* law);

/// Runs work that may rightly be refused, as for a total too large to hold.
void may_refuse(const auto& work) {
    static_cast<void>(attempt(work));
}

/// Saves and reopens it, works it out and builds its sheets. As effort allows, it also trades, plays and exports.
void use_file(const Loaded& file, Effort& effort);
/// As effort allows, renders it as text, Markdown and HTML, and lays out and paints its pages.
void use_sheet(const sheet::Sheet& sheet, Effort& effort);
void use_in_race(const std::shared_ptr<const Evaluated>& subject, const race::Track& track);

} // namespace chariot::fuzz
