#pragma once

#include "sheet/sheet.hpp"

/// Cards to cut out and hand round.
namespace chariot::sheet {

[[nodiscard]] Sheet chariot_card(const Subject& subject, CardSize size, Units units);
[[nodiscard]] Sheet character_card(const Subject& subject, std::size_t member, CardSize size, Units units);
/// One line of the subject's team.
[[nodiscard]] Sheet animal_card(const Subject& subject, std::size_t line, CardSize size, Units units);

} // namespace chariot::sheet
