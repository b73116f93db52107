#include "core/parse.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace chariot {
namespace {

bool all_digits(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

[[noreturn]] void refuse_range(std::string_view shown, Range range, std::string_view what) {
    refuse("{} is {}, but must be from {} to {}", what, shown, grouped(Number(range.least)),
           grouped(Number(range.most)));
}

} // namespace

Number parse_number(std::string_view text, Range range, std::string_view what) {
    text = trimmed(text);
    std::string_view digits = text;
    const bool negative = digits.starts_with('-');
    if (negative || digits.starts_with('+'))
        digits.remove_prefix(1);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    const std::string_view whole = digits.substr(0, point);
    std::string_view fraction = digits.substr(std::min(point + 1, digits.size()));
    if (!all_digits(whole) || !all_digits(fraction) || whole.size() + fraction.size() == 0) {
        if (text.contains(','))
            refuse("{} is {}, and a comma could mark decimals or thousands; write numbers like 1500 or 2.5", what,
                   in_quotes(text));
        refuse("{} is {}, which is not a number; write digits only, with no unit or symbol", what, in_quotes(text));
    }
    while (fraction.ends_with('0'))
        fraction.remove_suffix(1);
    if (fraction.size() > 4)
        refuse("{} is {}, but may have four decimal places at most", what, in_quotes(text));

    std::int64_t ticks = 0;
    for (const char digit : whole) {
        ticks = ticks * 10 + (digit - '0') * Number::scale;
        if (ticks > Number::scale << 32U)
            refuse_range(in_quotes(text), range, what);
    }
    std::int64_t place = Number::scale;
    for (const char digit : fraction) {
        place /= 10;
        ticks += (digit - '0') * place;
    }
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

void check_range(Number value, Range range, std::string_view what) {
    if (value < Number(range.least) || value > Number(range.most))
        refuse_range(decimal(value), range, what);
}

bool parse_flag(std::string_view text, std::string_view what) {
    const std::string word = slug(text);
    if (word == "true" || word == "yes" || trimmed(text) == "1")
        return true;
    if (word == "false" || word == "no" || trimmed(text) == "0")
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
    const auto found = std::ranges::find(choices, slug(text));
    if (found == choices.end())
        refuse("unknown {} {}{}", what, in_quotes(trimmed(text)), hint(text, choices));
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace chariot
