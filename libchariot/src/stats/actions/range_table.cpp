#include "stats/actions/range_table.hpp"

#include "core/tally.hpp"
#include "rules/lookup.hpp"

namespace chariot::actions {

Sourced<Number> range_limit(const Rules& rules, int step) {
    constexpr int last_listed = 13;
    constexpr int steps_per_tenfold = 6;
    int times = 1;
    for (; step > last_listed; step -= steps_per_tenfold)
        times *= 10;
    return constant(rules, fmt::format("range-{}", step)) * times;
}

Sourced<int> range_modifier(const Rules& rules, Number yards) {
    // A changed row decides the answer whether it is the one reached or the one just passed.
    Basis passed = Basis::design;
    for (int step = 0;; ++step) {
        const Sourced<Number> limit = range_limit(rules, step);
        if (yards <= limit.value)
            return {-step, std::max(limit.basis, passed)};
        passed = limit.basis;
    }
}

} // namespace chariot::actions
