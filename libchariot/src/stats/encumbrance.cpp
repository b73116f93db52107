#include "stats/encumbrance.hpp"

#include "rules/keywords.hpp"

namespace chariot {

Burdened encumbrance_of(const Rules& rules, EncumbranceColumn limits, int st, const std::function<bool(Weight)>& fits,
                        Basis load_basis, Detail detail) {
    Burdened result;
    Sourced<int> times;
    std::size_t level = 0;
    for (const EncumbranceRow& row : rules.encumbrance.entries()) {
        // A lower level that a house rule has narrowed may be why this one is reached.
        times = {(row.*limits).value, weaker(times.basis, (row.*limits).basis)};
        result.limit = Weight(st) * times.value;
        if (st > 0 && fits(result.limit)) {
            result.row = &row;
            break;
        }
        ++level;
    }
    result.level =
        Tally<int>(detail)
            .remark(times.basis, "{} {} × ST {}", result.row != nullptr ? "Within" : "Beyond", times.value, st)
            .rests_on(load_basis)
            .take_as(static_cast<Encumbrance>(level));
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
