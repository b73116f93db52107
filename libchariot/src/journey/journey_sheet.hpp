#pragma once

#include "journey/plan.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// The totals, the vehicles as they set out, and the days.
[[nodiscard]] std::vector<Section> plan_sections(const journey::Itinerary& plan, Units units);
[[nodiscard]] Section account_section(const Journey& journey);
[[nodiscard]] Sheet journey_sheet(const Route& route, std::vector<Section> sections, Units units);

} // namespace chariot::sheet
