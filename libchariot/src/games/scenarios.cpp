#include "games/scenarios.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "games/arena/scenario.hpp"
#include "games/landing/scenario.hpp"
#include "games/road/scenario.hpp"

namespace chariot::games {

std::vector<const Scenario*> scenarios() {
    return {
        &road::scenario(),
        &arena::scenario(),
        &landing::scenario(),
    };
}

const Scenario& scenario_named(std::string_view name) {
    std::vector<std::string_view> ids;
    for (const Scenario* scenario : scenarios()) {
        if (slug(name) == scenario->book.id || slug(name) == slug(scenario->book.name))
            return *scenario;
        ids.push_back(scenario->book.id);
    }
    refuse("unknown scenario {}{}", in_quotes(storable(name)), hint(name, ids));
}

} // namespace chariot::games
