#pragma once

#include <chariot/model/campaign.hpp>

#include <type_traits>

namespace chariot {

/// Calls `visit` with the condition of a chariot and then of each line of its team, or with an animal's.
template <class Thing, class Visit>
void each_condition(Thing& thing, Visit visit) {
    using Plain = std::remove_const_t<Thing>;
    if constexpr (std::is_same_v<Plain, Wares>) {
        std::visit([&](auto& held) { each_condition(held, visit); }, thing);
    } else {
        visit(thing.condition);
        if constexpr (std::is_same_v<Plain, Chariot>)
            for (auto& animal : thing.team.animals)
                visit(animal.condition);
    }
}

template <class Thing>
[[nodiscard]] bool has_faults(const Thing& thing) {
    bool any = false;
    each_condition(thing, [&](const Condition& condition) { any = any || !condition.faults.empty(); });
    return any;
}

} // namespace chariot
