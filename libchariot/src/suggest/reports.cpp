#include <chariot/suggest.hpp>

#include "core/refusal.hpp"
#include "model/rules_used.hpp"
#include "sheet/sheet_text.hpp"
#include "suggest/suggest_json.hpp"
#include "suggest/suggestions.hpp"

namespace chariot {

Result<Shortlist> best_designs(const Demands& demands, const HouseRules& house_rules) {
    return attempt([&] {
        const suggest::Answer answer =
            require(suggest::suggest(demands, require(catalogue_of(demands.edition).with(house_rules))));
        const CampaignRules carried(house_rules, demands.edition);
        Shortlist best{{}, answer.picks};
        for (const suggest::Suggestion& each : answer.designs)
            best.designs.push_back(carried.standalone(each.chariot));
        for (const suggest::Relaxation& each : answer.relaxations)
            best.advice.push_back(suggest::advice_of(each));
        if (!answer.designs.empty())
            best.best = carried.standalone(answer.best.chariot);
        best.why = answer.why;
        return best;
    });
}

Result<std::string> suggestion_report(const Demands& demands, const HouseRules& house_rules,
                                      const ReportOptions& options, bool list_all) {
    return attempt([&] {
        const Rules rules = require(catalogue_of(demands.edition).with(house_rules));
        const suggest::Answer answer = require(suggest::suggest(demands, rules));
        return options.json ? suggestions_json(answer, house_rules)
                            : sheet_text(sheet::suggestions_sheet(answer, rules, list_all));
    });
}

} // namespace chariot
