#pragma once

#include <chariot/io/xml.hpp>

#include "core/refusal.hpp"
#include "play/race/track.hpp"
#include "sheet/sheet.hpp"

/// What a user can do with something that has loaded, and the laws that must hold of it.
namespace chariot::fuzz {

/// Throws std::logic_error unless the law holds.
void insist(bool holds, const char* law);

/// Runs work that may rightly be refused, as for a total too large to hold.
void may_refuse(const auto& work) {
    static_cast<void>(attempt(work));
}

/// Saves and reopens it, works it out, bargains in its markets, and exports it in every way.
void use_file(const Loaded& file);
/// Renders it as text, Markdown and HTML, and paints its pages.
void use_sheet(const sheet::Sheet& sheet);
void use_in_race(const std::shared_ptr<const Evaluated>& subject, const race::Track& track);

} // namespace chariot::fuzz
