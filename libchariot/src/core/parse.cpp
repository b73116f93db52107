#include "core/parse.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <limits>
#include <optional>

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

// Whether commas stand just where thousands are marked: 12,345.6.
bool marks_thousands(std::string_view text) {
    const std::string_view whole = text.substr(0, text.find('.'));
    for (std::size_t at = 0; at < whole.size(); ++at)
        if ((whole[at] == ',') != ((whole.size() - at) % 4 == 0))
            return false;
    return !whole.starts_with('0') && !whole.starts_with(',') && !text.substr(whole.size()).contains(',');
}

std::optional<Number> typed_size(std::string text, bool decimal_comma) {
    const auto read = [](std::string_view digits) {
        digits = trimmed(digits);
        const auto number = attempt([&] { return parse_number(digits, {0, std::numeric_limits<int>::max()}, ""); });
        return number && !digits.starts_with('+') ? std::optional(*number) : std::nullopt;
    };
    for (const auto& [sign, fraction] :
         {std::pair<std::string_view, const char*>{"½", " 1/2"}, {"¼", " 1/4"}, {"¾", " 3/4"}})
        if (text.ends_with(sign))
            text.replace(text.size() - sign.size(), sign.size(), fraction);
    if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
        const std::vector<std::string_view> before = split(std::string_view(text).substr(0, slash), ' ');
        if (before.empty() || before.size() > 2)
            return std::nullopt;
        const std::optional<Number> whole = before.size() == 2 ? read(before.front()) : Number();
        const std::optional<Number> above = read(before.back());
        const std::optional<Number> below = read(std::string_view(text).substr(slash + 1));
        return whole && above && below > Number() ? std::optional(*whole + *above / below.value_or(Number(1)))
                                                  : std::nullopt;
    }
    if (marks_thousands(text) && (!decimal_comma || text.contains('.') || std::ranges::count(text, ',') > 1))
        std::erase(text, ',');
    std::ranges::replace(text, ',', '.');
    return read(text);
}

} // namespace

Number parse_typed_amount(std::string_view text, bool decimal_comma) {
    text = trimmed(text);
    const bool negative = text.starts_with('-');
    const std::optional<Number> size =
        typed_size(std::string(text.substr(negative || text.starts_with('+') ? 1 : 0)), decimal_comma);
    if (!size)
        refuse("{} is not a number; type one such as 12, 2.5 or 1 1/2", in_quotes(text));
    return negative ? -*size : *size;
}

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

int parse_throw(std::string_view text, int dice) {
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [](char letter) { return letter == '+' || letter == ','; }, ' ');
    const std::vector<std::string_view> parts = split(spaced, ' ');
    if (parts.size() <= 1) {
        const int sum = parse_whole(text, {0, std::numeric_limits<int>::max()}, "the sum of the dice");
        if (sum < dice || sum > dice * 6)
            refuse("{}d cannot show {}; give their sum, {} to {}", dice, sum, dice, dice * 6);
        return sum;
    }
    if (std::ssize(parts) != dice)
        refuse("that is {} dice, and this roll takes {}", parts.size(), dice);
    int sum = 0;
    for (const std::string_view part : parts)
        sum += parse_whole(part, {1, 6}, "a die");
    return sum;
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
