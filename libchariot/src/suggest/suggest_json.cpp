#include "suggest/suggest_json.hpp"

#include <chariot/io/xml.hpp>

#include "core/tally.hpp"
#include "files/stats_json.hpp"
#include "model/rules_used.hpp"

#include <nlohmann/json.hpp>

namespace chariot {
namespace {

Json relaxation_json(const suggest::Relaxation& relaxation) {
    Json changes = Json::array();
    for (const suggest::Concession& concession : relaxation.concessions)
        changes.push_back(
            {{"demand", concession.demand}, {"to", concession.value ? json_number(*concession.value) : Json()}});
    return {{"advice", suggest::advice_of(relaxation)}, {"changes", std::move(changes)}};
}

} // namespace

std::string suggestions_json(const suggest::Answer& answer, const HouseRules& house_rules) {
    Json root{{"best", Json()}, {"picks", Json::object()}, {"designs", Json::array()}, {"relax", Json::array()}};
    const auto design_json = [&](const suggest::Suggestion& design) {
        const auto& [merit, chariot] = design;
        return Json{{"name", chariot.name},
                    {"price", json_number(to_number(merit.price))},
                    {"total_price", json_number(to_number(merit.total_price()))},
                    {"move", merit.move},
                    {"protection", merit.protection},
                    {"xml", to_xml(CampaignRules(house_rules, chariot.edition).standalone(chariot))}};
    };
    for (const suggest::Suggestion& design : answer.designs)
        root["designs"].push_back(design_json(design));
    if (!answer.designs.empty()) {
        for (const Pick pick : suggest::all_picks)
            root["picks"][keyword(pick)] = answer.position_of(pick);
        root["best"] = design_json(answer.best);
        root["best"]["why"] = answer.why;
    }
    for (const suggest::Relaxation& relaxation : answer.relaxations)
        root["relax"].push_back(relaxation_json(relaxation));
    return json_text(root);
}

} // namespace chariot
