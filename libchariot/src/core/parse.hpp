#pragma once

#include <chariot/core/dice.hpp>
#include <chariot/core/units.hpp>

#include "core/keywords.hpp"

#include <span>
#include <string_view>

namespace chariot {

/// The values that a number may take, ends included.
struct Range {
    int least = 0;
    int most = 0;
};

// Each of these reads typed text the same way in every locale, and refuses anything else by the name `what`.

[[nodiscard]] Number parse_number(std::string_view text, Range range, std::string_view what);
[[nodiscard]] int parse_whole(std::string_view text, Range range, std::string_view what);
[[nodiscard]] bool parse_flag(std::string_view text, std::string_view what);
[[nodiscard]] Dice parse_dice(std::string_view text, std::string_view what);
[[nodiscard]] std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices,
                                       std::string_view what);

template <class Enum>
[[nodiscard]] Enum parse_keyword(std::string_view text, std::string_view what) {
    return static_cast<Enum>(parse_choice(text, Keywords<Enum>::words, what));
}

/// A number as people type it into a field: 1,500 or 2.5 or 2,5 or 1/2 or 1 1/2. A comma is a decimal point wherever
/// it cannot mark thousands, and everywhere for those who write `decimal_comma`. Refuses anything else.
[[nodiscard]] Number parse_typed_amount(std::string_view text, bool decimal_comma);

/// What so many dice showed: their sum, or each die, as "3 4 4" or "3+4+4". Refuses what they cannot show.
[[nodiscard]] int parse_throw(std::string_view text, int dice);

[[noreturn]] void refuse_range(Number value, Range range, std::string_view what);

/// Refuses a value outside its range.
inline void check_range(Number value, Range range, std::string_view what) {
    if (value.ticks() < Number(range.least).ticks() || value.ticks() > Number(range.most).ticks())
        refuse_range(value, range, what);
}

} // namespace chariot
