#include "stats/encumbrance.hpp"

#include "rules/keywords.hpp"

namespace chariot {

Burdened encumbrance_of(const Rules& rules, EncumbranceColumn limits, Capacity capacity,
                        const std::function<bool(Weight)>& fits, Basis load_basis, Detail detail) {
    Burdened result;
    Sourced<int> times;
    std::size_t level = 0;
    for (const EncumbranceRow& row : rules.encumbrance.entries()) {
        // A lower level that a house rule has narrowed may be why this one is reached.
        times = {(row.*limits).value, weaker(times.basis, (row.*limits).basis)};
        result.limit = capacity.unit * times.value;
        if (capacity.unit > Weight() && fits(result.limit)) {
            result.row = &row;
            break;
        }
        ++level;
    }
    Tally<int> why(detail);
    const char* const side = result.row != nullptr ? "Within" : "Beyond";
    if (capacity.lift.empty())
        why.remark(times.basis, "{} {} × ST {}", side, times.value, capacity.unit.ticks() / Weight::scale);
    else
        why.remark(times.basis, "{} {} × {} of {}", side, times.value, capacity.lift, in_pounds(capacity.unit));
    result.level = why.rests_on(load_basis).take_as(static_cast<Encumbrance>(level));
    return result;
}

void apply_encumbrance(Tally<int>& move, const Burdened& burdened, EncumbranceColumn effects, Sourced<int> least) {
    if (burdened.row == nullptr) {
        move.becomes({0, Basis::basic}, "Immobile");
    } else if (const Sourced<int> effect = burdened.row->*effects; burdened.level.value == Encumbrance::maximum) {
        move.becomes({std::min(move.value(), std::max(effect.value, 0)), effect.basis}, "Maximum encumbrance");
    } else {
        least.value = std::min(least.value, move.value());
        move.add(effect, "Encumbrance: {}", keyword(burdened.level.value));
        if (move.value() < least.value)
            move.becomes(least, "A penalty takes it no lower");
    }
    move.rests_on(burdened.level.basis);
}

} // namespace chariot
