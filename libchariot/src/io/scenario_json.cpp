#include "io/scenario_json.hpp"

#include "io/chance_json.hpp"

namespace chariot {
namespace {

Json profile_json(const play::Book& book, const play::Profile& profile, Detail detail) {
    Json json{{"kind", profile.kind}, {"name", profile.name}};
    for (const play::Field& field : book.kind(profile.kind).fields) {
        const Figure<int>& figure = profile.figures.at(field.id);
        json["figures"][field.id] = field.flag ? Json(figure.value != 0) : Json(figure.value);
        if (detail == Detail::working && !figure.working.empty())
            json["working"][field.id] = working_json(figure.working);
    }
    return json;
}

Json match_up_json(const play::Match& match, Detail detail) {
    const play::Book& book = match.scenario().book;
    Json sides = Json::array();
    for (const play::Force& force : match.setup().forces) {
        Json side{
            {"number", sides.size() + 1}, {"name", force.name}, {"player", keyword(match.players()[sides.size()])}};
        for (const play::Profile& profile : force.profiles)
            side["profiles"].push_back(profile_json(book, profile, detail));
        sides.push_back(std::move(side));
    }
    return {{"scenario", book.id},
            {"seed", match.seed()},
            {"switches", match.setup().switches},
            {"sides", std::move(sides)}};
}

Json side_number(int side) {
    return side == play::nobody ? Json() : Json(side + 1);
}

} // namespace

std::string match_json(const play::Match& match, Detail detail) {
    Json json = match_up_json(match, detail);
    if (const std::optional<play::Outcome> outcome = match.game().outcome()) {
        for (std::size_t side = 0; side < outcome->points.size(); ++side)
            json["sides"][side]["points"] = outcome->points[side];
        json["winner"] = side_number(outcome->winner);
        json["verdict"] = play::verdict(match.setup(), *outcome);
    }
    for (const play::Event& event : match.log().events())
        json["log"].push_back({{"event", event.code}, {"side", side_number(event.side)}, {"text", event.text}});
    return json_text(json);
}

std::string prospects_json(const play::Match& match, const play::Prospects& prospects, Detail detail) {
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
