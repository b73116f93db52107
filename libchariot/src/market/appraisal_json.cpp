#include "market/appraisal_json.hpp"

#include "files/stats_json.hpp"
#include "stats/condition.hpp"

#include <nlohmann/json.hpp>

namespace chariot {

std::string appraisals_json(std::span<const market::Offer> offers, const Rules& rules, Detail detail) {
    Json all = Json::array();
    for (const auto& [wares, asking] : offers) {
        const market::Appraisal appraisal = market::appraise(wares, rules);
        Json& out = all.emplace_back(Json::object());
        out["name"] = market::name_of(wares, rules);
        for (const auto& [key, figure] :
             {std::pair{"new_price", &appraisal.new_price}, std::pair{"fair_price", &appraisal.fair_price},
              std::pair{"repairs", &appraisal.repairs}}) {
            out[key] = json_number(to_number(figure->value));
            if (detail == Detail::working)
                out["working"][key] = working_json(figure->working);
        }
        out["repair_days"] = appraisal.repair_days;
        out["asking"] = asking ? json_number(to_number(*asking)) : Json();
        out["verdict"] = asking ? Json(keyword(market::verdict_on(*asking, appraisal, rules))) : Json();
        out["faults"] = Json::array();
        for (const market::FaultLine& fault : appraisal.faults)
            out["faults"].push_back({{"id", fault.rule.id},
                                     {"name", fault.title()},
                                     {"effect", fault_effect(fault.rule, rules)},
                                     {"repair", json_number(to_number(fault.repair))},
                                     {"days", fault.rule.days.value}});
    }
    return json_text(all.size() == 1 ? all.front() : Json{{"appraisals", all}});
}

} // namespace chariot
