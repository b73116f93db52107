#include "core/parse.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace chariot {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

[[noreturn]] void refuse_shown(std::string_view shown, Range range, std::string_view what) {
    refuse("{} is {}, but must be from {} to {}", what, shown, Number(range.least), Number(range.most));
}

[[noreturn]] void refuse_number(std::string_view text, std::string_view what) {
    if (text.contains(','))
        refuse("{} is {}, and a comma could mark decimals or thousands; write numbers like 1500 or 2.5", what,
               in_quotes(text));
    refuse("{} is {}, which is not a number; write digits only, with no unit or symbol", what, in_quotes(text));
}

} // namespace

Number parse_number(std::string_view text, Range range, std::string_view what) {
    // Past every range, and far from overflowing.
    constexpr std::int64_t huge = Number::scale << 32U;
    text = trimmed(text);
    const bool negative = text.starts_with('-');
    std::size_t at = negative || text.starts_with('+') ? 1 : 0;
    std::int64_t ticks = 0;
    bool any_digit = false;
    bool too_fine = false;
    for (; at < text.size() && is_digit(text[at]); ++at) {
        ticks = std::min((ticks * 10) + ((text[at] - '0') * Number::scale), huge);
        any_digit = true;
    }
    if (at < text.size() && text[at] == '.') {
        ++at;
        for (std::int64_t place = Number::scale / 10; at < text.size() && is_digit(text[at]); place /= 10, ++at) {
            ticks += (text[at] - '0') * place;
            too_fine = too_fine || (place == 0 && text[at] != '0');
            any_digit = true;
        }
    }
    if (at < text.size() || !any_digit)
        refuse_number(text, what);
    if (too_fine)
        refuse("{} is {}, but may have four decimal places at most", what, in_quotes(text));
    if (ticks >= huge)
        refuse_shown(in_quotes(text), range, what);
    const Number value = Number::from_ticks(negative ? -ticks : ticks);
    check_range(value, range, what);
    return value;
}

int parse_whole(std::string_view text, Range range, std::string_view what) {
    const Number value = parse_number(text, range, what);
    if (value.ticks() % Number::scale != 0)
        refuse("{} is {}, but must be a whole number", what, decimal(value));
    return round_down(value);
}

void refuse_range(Number value, Range range, std::string_view what) {
    refuse_shown(decimal(value), range, what);
}

bool parse_flag(std::string_view text, std::string_view what) {
    const auto says = [word = trimmed(text)](std::string_view each) { return equal_ignoring_case(word, each); };
    if (says("true") || says("yes") || says("1"))
        return true;
    if (says("false") || says("no") || says("0"))
        return false;
    refuse("{} is {}, but must be \"true\" or \"false\"", what, in_quotes(text));
}

Dice parse_dice(std::string_view text, std::string_view what) {
    text = trimmed(text);
    const std::size_t letter = text.find_first_of("dD");
    const std::string_view adds = letter == std::string_view::npos ? text : trimmed(text.substr(letter + 1));
    if (letter == std::string_view::npos || !(adds.empty() || adds.starts_with('+') || adds.starts_with('-')))
        refuse("{} is {}, but must be dice such as 1d or 2d-1", what, in_quotes(text));
    return {parse_whole(text.substr(0, letter), {0, 100}, what),
            adds.empty() ? 0 : parse_whole(adds, {-100, 100}, what)};
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices, std::string_view what) {
    auto found = std::ranges::find(choices, text);
    if (found == choices.end())
        found = std::ranges::find(choices, slug(text));
    if (found == choices.end())
        refuse("unknown {} {}{}", what, in_quotes(trimmed(text)), hint(text, choices));
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace chariot
