#pragma once

#include <chariot/core/finding.hpp>
#include <chariot/core/working.hpp>

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <type_traits>

/// Labels and messages that quote a measure are worded twice, so that whatever shows them can choose.
namespace chariot {

/// How measures are shown. Designs and files are always in pounds.
enum class Units : std::uint8_t { imperial, metric };

/// Formats with its symbol: "30 cf".
struct QuotedMeasure {
    Number value;
    Unit unit = Unit::plain;
    /// For a rate, such as pounds for each cubic foot, what it is for each of.
    Unit per = Unit::plain;
    Units units = Units::imperial;
};

[[nodiscard]] inline QuotedMeasure in_pounds(Weight weight) {
    return {weight.as<Number>(), Unit::pounds};
}

[[nodiscard]] inline QuotedMeasure in_cubic_feet(int volume) {
    return {Number(volume), Unit::cubic_feet};
}

[[nodiscard]] std::string show(const QuotedMeasure& measure);

/// The text with its measures in metric; empty if it quotes none.
template <class... Args>
[[nodiscard]] std::string metric_wording([[maybe_unused]] fmt::string_view text, [[maybe_unused]] const Args&... args) {
    if constexpr ((std::is_same_v<Args, QuotedMeasure> || ...)) {
        const auto converted = []<class Arg>(Arg arg) {
            if constexpr (std::is_same_v<Arg, QuotedMeasure>)
                arg.units = Units::metric;
            return arg;
        };
        return
            [&](const auto&... each) { return fmt::vformat(text, fmt::make_format_args(each...)); }(converted(args)...);
    } else {
        return {};
    }
}

[[nodiscard]] inline const std::string& wording(const Term& term, Units units) {
    return units == Units::metric && !term.metric_label.empty() ? term.metric_label : term.label;
}

[[nodiscard]] inline const std::string& wording(const Finding& finding, Units units) {
    return units == Units::metric && !finding.metric_message.empty() ? finding.metric_message : finding.message;
}

} // namespace chariot

template <>
struct fmt::formatter<chariot::QuotedMeasure> {
    static constexpr auto parse(fmt::format_parse_context& context) { return context.begin(); }
    static auto format(const chariot::QuotedMeasure& measure, fmt::format_context& context) {
        return fmt::format_to(context.out(), "{}", chariot::show(measure));
    }
};
