#pragma once

#include "play/game/match.hpp"
#include "play/game/prospects.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// Every side's profiles, in a table for each kind. Converted figures have their working.
[[nodiscard]] Section profiles_section(const play::Book& book, const play::Setup& setup);

/// The rules in brief.
[[nodiscard]] std::vector<Section> topic_sections(const play::Book& book);

/// The page for the table: the profiles, the rules in brief, the tables, and the switches that are flipped.
[[nodiscard]] Sheet reference_sheet(const play::Scenario& scenario, const play::Setup& setup);

/// The profiles, the log, and the result if there is one.
[[nodiscard]] Sheet match_sheet(const play::Match& match);

[[nodiscard]] Section prospects_section(const play::Setup& setup, const play::Prospects& prospects);
[[nodiscard]] Sheet prospects_sheet(const play::Match& match, const play::Prospects& prospects);

} // namespace chariot::sheet
