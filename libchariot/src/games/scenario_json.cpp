#include "games/scenario_json.hpp"

#include "core/chance_json.hpp"

namespace chariot {
namespace {

Json profile_json(const games::Book& book, const games::Profile& profile, Detail detail) {
    Json json{{"kind", profile.kind}, {"name", profile.name}};
    for (const games::Field& field : book.kind(profile.kind).fields) {
        const Figure<int>& figure = profile.figures.at(field.id);
        json["figures"][field.id] = field.flag ? Json(figure.value != 0) : Json(figure.value);
        if (detail == Detail::working && !figure.working.empty())
            json["working"][field.id] = working_json(figure.working);
    }
    return json;
}

Json match_up_json(const games::Match& match, Detail detail) {
    const games::Book& book = match.scenario().book;
    Json sides = Json::array();
    for (const games::Force& force : match.setup().forces) {
        Json side{
            {"number", sides.size() + 1}, {"name", force.name}, {"player", keyword(match.players()[sides.size()])}};
        for (const games::Profile& profile : force.profiles)
            side["profiles"].push_back(profile_json(book, profile, detail));
        sides.push_back(std::move(side));
    }
    return {{"scenario", book.id},
            {"seed", match.seed()},
            {"switches", match.setup().switches},
            {"sides", std::move(sides)}};
}

Json side_number(int side) {
    return side == games::nobody ? Json() : Json(side + 1);
}

} // namespace

std::string match_json(const games::Match& match, Detail detail) {
    Json json = match_up_json(match, detail);
    if (const std::optional<games::FinalScore> outcome = match.game().outcome()) {
        for (std::size_t side = 0; side < outcome->points.size(); ++side)
            json["sides"][side]["points"] = outcome->points[side];
        json["winner"] = side_number(outcome->winner);
        json["verdict"] = games::verdict(match.setup(), *outcome);
    }
    for (const games::LogEntry& event : match.log().events())
        json["log"].push_back({{"event", event.code}, {"side", side_number(event.side)}, {"text", event.text}});
    return json_text(json);
}

std::string prospects_json(const games::Match& match, const games::Prospects& prospects, Detail detail) {
    Json json = match_up_json(match, detail);
    for (std::size_t side = 0; side < prospects.wins.size(); ++side) {
        json["sides"][side]["wins"] = chance_json(prospects.wins[side]);
        json["sides"][side]["mean_points"] = json_number(prospects.mean_points[side]);
    }
    json["runs"] = prospects.runs;
    json["draws"] = chance_json(prospects.draws);
    return json_text(json);
}

} // namespace chariot
