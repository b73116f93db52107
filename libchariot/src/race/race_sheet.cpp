#include "race/race_sheet.hpp"

#include "core/text.hpp"
#include "race/account.hpp"

namespace chariot::sheet {
namespace {

Sheet race_card(const race::Race& race, std::string_view particulars, Units units) {
    Grid grid{{{"No.", Align::right},
               {"Chariot"},
               {"Driver"},
               {"Temper"},
               {"Charioteer", Align::right},
               {"Move", Align::right}}};
    for (const race::Racer& racer : race.racers)
        grid.rows.push_back(
            {{std::to_string(grid.rows.size() + 1), racer.name, racer.driver.empty() ? "–" : racer.driver,
              std::string(keyword(racer.entrant.temper)), std::to_string(racer.skill),
              cell(racer.entrant.chariot->stats.team.off_road.move).text}});
    const std::string title = marked(race.track.name, race.house_ruled ? Basis::changed : Basis::house);
    return {title,
            fmt::format("{}, {}", race_distance(race, units), particulars),
            {wide({"The field", {}, {grid}})},
            units};
}

Section race_result(const race::Race& race, const race::Record& record) {
    Grid grid{{{"Place", Align::right}, {"Chariot"}, {"Time", Align::right}, {"Behind"}}};
    for (const race::Placing& placing : record.placings) {
        const std::string& name = race.racers[placing.racer].name;
        if (placing.crashed)
            grid.rows.push_back(
                {{"–", name, "–",
                  fmt::format("crashed at {}{}", race.section(placing.leg).name,
                              race.laps > 1 ? fmt::format(", lap {}", placing.leg / race.sections() + 1) : "")}});
        else
            grid.rows.push_back(
                {{std::to_string(grid.rows.size() + 1), name, race::show_time(placing.time),
                  grid.rows.empty()
                      ? ""
                      : fmt::format("{:.2f} s", (placing.time - record.placings.front().time).to_double())},
                 grid.rows.empty()});
    }
    return {"Result", {}, {grid}};
}

} // namespace

std::string race_distance(const race::Race& race, Units units) {
    const std::string lap = show(Number(round_down(race.track.length() + Number(1) / 2)), Unit::yards, units);
    return race.track.circuit ? fmt::format("{} of {}", counted(race.laps, "lap", "laps"), lap) : lap;
}

Sheet race_sheet(const race::Race& race, const race::Record& record, std::uint64_t seed, Units units) {
    Sheet sheet = race_card(race, fmt::format("seed {}", seed), units);
    for (const race::Chapter& chapter : race::account_of(race, record, units)) {
        Section section{chapter.title, {}, {}};
        for (const race::Remark& remark : chapter.remarks)
            section.blocks.emplace_back(
                Paragraph{"", fmt::format("{}  {}{}", race::show_time(remark.time), remark.text,
                                          remark.dice.empty() ? "" : " [" + remark.dice + "]")});
        sheet.bands.push_back(wide(std::move(section)));
    }
    sheet.bands.push_back(wide(race_result(race, record)));
    return sheet;
}

Sheet forecast_sheet(const race::Race& race, const race::Forecast& forecast, Units units) {
    Sheet sheet = race_card(
        race,
        fmt::format("{} {}, seed {}", Number(forecast.runs), forecast.runs == 1 ? "race" : "races", forecast.seed),
        units);
    Grid grid{{{"Chariot"},
               {"Wins", Align::right},
               {"95% interval", Align::right},
               {"Crashes", Align::right},
               {"95% interval", Align::right},
               {"Mean time", Align::right}}};
    for (const race::Prospect& each : forecast.prospects)
        grid.rows.push_back(
            {{race.racers[each.racer].name, show_share(each.wins), show_interval(each.wins), show_share(each.crashes),
              show_interval(each.crashes), each.mean_time ? race::show_time(*each.mean_time) : "–"}});
    if (forecast.no_winner.count > 0)
        grid.rows.push_back(
            {{"Nobody finishes", show_share(forecast.no_winner), show_interval(forecast.no_winner), "", "", ""}});
    sheet.bands.push_back(wide({"Odds", {}, {grid}}));
    return sheet;
}

} // namespace chariot::sheet
