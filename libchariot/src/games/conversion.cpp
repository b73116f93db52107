#include "games/conversion.hpp"

#include "core/format.hpp"
#include "core/letters.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "games/measures.hpp"
#include "model/access.hpp"
#include "stats/conversion.hpp"
#include "stats/fitness.hpp"

#include <algorithm>

namespace chariot::games {
namespace {

// The log repeats a name in nearly every line.
constexpr std::size_t longest_design_name = 80;

// "Move 14 ÷ 2.5", or "(Charioteer 15 − 12) ÷ 2".
std::string part_label(const Formula::Part& part, const Measure& measured) {
    std::string label = fmt::format("{} {}", measured.label, measured.value);
    if (part.most && measured.value > *part.most)
        label += fmt::format(", counted as {}", *part.most);
    if (part.over != Number())
        label = fmt::format("({} − {})", label, part.over);
    if (part.times != Number(1))
        label += fmt::format(" × {}", part.times);
    if (part.per != Number(1))
        label += fmt::format(" ÷ {}", part.per);
    return label;
}

Figure<int> converted_figure(const Formula& formula, const Kind& kind, const Profile& so_far) {
    Tally<Number> sum(Detail::working);
    if (formula.base != Number())
        sum.add({formula.base, Basis::house}, "Base");
    for (const Formula::Part& part : formula.parts) {
        const Measure measured =
            part.is_field ? Measure{std::ranges::find(kind.fields, part.of, &Field::id)->label, Number(so_far[part.of])}
                          : measure(*so_far.likeness.design, part.of);
        const Number counted = std::min(measured.value, part.most.value_or(measured.value));
        sum.add({(counted - part.over) * part.times / part.per, Basis::house}, "{}", part_label(part, measured));
    }
    const int nearest = round_down(sum.value() + Number(1) / 2);
    if (Number(nearest) != sum.value())
        sum.becomes({Number(nearest), Basis::house}, "To the nearest");
    const int value = std::clamp(nearest, formula.range.least, formula.range.most);
    if (value != nearest)
        sum.becomes({Number(value), Basis::house}, "Kept from {} to {}", formula.range.least, formula.range.most);
    return {{value, Basis::house}, Unit::plain, sum.take().working};
}

} // namespace

Profile convert(const Book& book, std::shared_ptr<const Evaluated> design) {
    const std::string name(trimmed(first_letters(display_name(design->chariot), longest_design_name)));
    if (const Finding* const bar = bar_to_driving(design->stats.findings))
        refuse("{} cannot take the field. {}", name, bar->message);
    // The formulas are fitted to third-edition figures.
    if (design->chariot.edition != Edition::third)
        design = subject_of(in_edition(design->chariot, Edition::third));
    Profile profile = book.usual_profile(book.converted_kind);
    profile.name = name;
    profile.likeness = {.design = std::move(design)};
    for (const Formula& formula : book.conversion)
        profile.figures[formula.field] = converted_figure(formula, book.kind(profile.kind), profile);
    return profile;
}

} // namespace chariot::games
