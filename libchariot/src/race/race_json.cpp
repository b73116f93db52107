#include "race/race_json.hpp"

#include "core/chance_json.hpp"
#include "race/account.hpp"

namespace chariot {
namespace {

Json race_card_json(const race::Race& race, std::uint64_t seed) {
    Json entrants = Json::array();
    for (const race::Racer& racer : race.racers)
        entrants.push_back({{"number", entrants.size() + 1},
                            {"name", racer.name},
                            {"driver", racer.driver.empty() ? Json() : Json(racer.driver)},
                            {"temper", keyword(racer.entrant.temper)},
                            {"charioteer", racer.skill},
                            {"move", json_number(racer.top_speed)},
                            {"acceleration", json_number(racer.rates.acceleration)},
                            {"braking", json_number(racer.rates.braking)}});
    return {{"track", race.track.name},
            {"lap_length", json_number(race.track.length())},
            {"laps", race.laps},
            {"seed", seed},
            {"house_rules", race.house_ruled},
            {"entrants", std::move(entrants)}};
}

Json race_event_json(const race::Race& race, const race::Incident& event) {
    Json json{{"time", json_number(event.time)},
              {"event", keyword(event.what)},
              {"lap", event.leg / race.sections() + 1},
              {"section", race.section(event.leg).name},
              {"number", event.racer + 1}};
    if (event.other)
        json["other"] = *event.other + 1;
    if (event.speed > Number())
        json["speed"] = json_number(event.speed);
    for (const race::Roll& roll : event.rolls)
        json["rolls"].push_back({{"number", roll.racer + 1},
                                 {"target", roll.target},
                                 {"roll", roll.dice},
                                 {"outcome", keyword(roll.outcome())}});
    return json;
}

void add_race_trace(Json& entrant, const race::Trace& trace) {
    Json& laps = entrant["lap_times"] = Json::array();
    for (const Number time : trace.laps)
        laps.push_back(json_number(time));
    for (const race::Moment& moment : trace.moments)
        entrant["positions"].push_back({{"time", json_number(moment.time)},
                                        {"yards", json_number(moment.yards)},
                                        {"speed", json_number(moment.speed)}});
}

} // namespace

std::string race_json(const race::Race& race, const race::Record& record, std::uint64_t seed, Units units) {
    Json json = race_card_json(race, seed);
    const race::Placing& first = record.placings.front();
    json["winner"] = first.crashed ? Json() : Json(first.racer + 1);
    for (int place = 1; const race::Placing& placing : record.placings) {
        Json& entrant = json["entrants"][placing.racer];
        entrant["place"] = placing.crashed ? Json() : Json(place++);
        entrant["crashed"] = placing.crashed;
        entrant["time"] = json_number(placing.time);
        add_race_trace(entrant, record.traces[placing.racer]);
    }
    for (int lap = 1; const race::Chapter& chapter : race::account_of(race, record, units)) {
        for (const race::Remark& remark : chapter.remarks)
            json["account"].push_back({{"lap", lap}, {"time", json_number(remark.time)}, {"text", remark.text}});
        ++lap;
    }
    for (const race::Incident& event : record.events)
        json["events"].push_back(race_event_json(race, event));
    return json_text(json);
}

std::string forecast_json(const race::Race& race, const race::Forecast& forecast) {
    Json json = race_card_json(race, forecast.seed);
    json["runs"] = forecast.runs;
    json["no_winner"] = chance_json(forecast.no_winner);
    for (const race::Prospect& prospect : forecast.prospects) {
        Json& entrant = json["entrants"][prospect.racer];
        entrant["wins"] = chance_json(prospect.wins);
        entrant["crashes"] = chance_json(prospect.crashes);
        entrant["mean_time"] = prospect.mean_time ? json_number(*prospect.mean_time) : Json();
    }
    return json_text(json);
}

} // namespace chariot
