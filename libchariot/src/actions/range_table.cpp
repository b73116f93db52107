#include "actions/range_table.hpp"

#include "core/tally.hpp"
#include "rules/lookup.hpp"

namespace chariot::actions {

Sourced<Number> range_limit(const Rules& rules, int step) {
    constexpr auto rows =
        std::to_array<ConstantId>({"range-0", "range-1", "range-2", "range-3", "range-4", "range-5", "range-6",
                                   "range-7", "range-8", "range-9", "range-10", "range-11", "range-12", "range-13"});
    constexpr int steps_per_tenfold = 6;
    int times = 1;
    for (; step >= std::ssize(rows); step -= steps_per_tenfold)
        times *= 10;
    return constant(rules, rows.at(static_cast<std::size_t>(step))) * times;
}

Sourced<int> range_modifier(const Rules& rules, Number yards) {
    // A changed row decides the answer whether it is the one reached or the one just passed.
    Basis passed = Basis::design;
    for (int step = 0;; ++step) {
        const Sourced<Number> limit = range_limit(rules, step);
        if (yards <= limit.value)
            return {-step, weaker(limit.basis, passed)};
        passed = limit.basis;
    }
}

} // namespace chariot::actions
