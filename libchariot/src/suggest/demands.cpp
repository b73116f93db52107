#include "suggest/demands.hpp"

#include "core/tally.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "rules/lookup.hpp"

#include <algorithm>

namespace chariot::suggest {

void validate_demands(const Demands& demands, const Rules& rules) {
    check_range(to_number(demands.budget.value_or(Money())), limits::amount, "the budget");
    check_range(Number(demands.crew), crew_range, "the crew");
    check_range(Number(demands.min_move), move_range, "the least Move");
    check_range(to_number(demands.spare_load), spare_load_range, "the spare load");
    for (const int dr : demands.min_dr)
        check_range(Number(dr), dr_range, "the least DR");
    for (const Id& breed : demands.animals)
        static_cast<void>(entry(rules.animals, breed));
    validate(bare_design(demands), rules);
}

Range volumes_for(const Demands& demands, const Rules& rules) {
    if (demands.unusual)
        return limits::volume;
    return {std::max(limits::volume.least, whole_constant(rules, "usual-least-volume").value),
            std::min(limits::volume.most, whole_constant(rules, "usual-most-volume").value)};
}

std::vector<int> team_sizes_for(const Demands& demands) {
    // The usual sizes come first, and so win ties.
    return demands.unusual ? std::vector{2, 4, 1, 3, 5, 6} : std::vector{2, 4};
}

Chariot bare_design(const Demands& demands) {
    Chariot chariot;
    chariot.tl = demands.tl;
    std::ranges::copy_if(demands.fittings, std::back_inserter(chariot.fittings),
                         [](const Fitting& fitting) { return fitting.count != 0; });
    for (int place = 0; place < demands.crew; ++place)
        chariot.crew.emplace_back(Place{place == 0 ? Role::driver : Role::warrior});
    if (demands.spare_load != Weight())
        chariot.cargo.push_back({"", 1, "Spare load", Money(), demands.spare_load});
    return chariot;
}

} // namespace chariot::suggest
