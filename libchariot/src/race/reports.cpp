#include <chariot/race.hpp>

#include "core/refusal.hpp"
#include "race/race_json.hpp"
#include "race/race_sheet.hpp"
#include "race/run.hpp"
#include "race/tracks.hpp"
#include "sheet/sheet_text.hpp"

namespace chariot {

Result<std::string> race_report(const RaceQuery& query, const ReportOptions& options) {
    return attempt([&] {
        const std::uint64_t seed = seed_for(query.trials);
        const Batch batch = batch_for(query.trials, seed);
        std::vector<race::Entrant> entrants;
        entrants.reserve(query.entries.size());
        for (const RaceEntry& each : query.entries)
            entrants.push_back({subject_of(each.chariot), each.temper});
        const race::Race race = require(race::prepare(entrants, require(load_track(query.track)), query.laps));
        if (!query.trials.runs) {
            const race::Record record = race::run(race, seed);
            return options.json ? race_json(race, record, seed, options.units)
                                : sheet_text(sheet::race_sheet(race, record, seed, options.units));
        }
        const std::optional<race::Forecast> odds = require(race::forecast(race, batch));
        if (!odds)
            refuse("the races were called off");
        return options.json ? forecast_json(race, *odds)
                            : sheet_text(sheet::forecast_sheet(race, *odds, options.units));
    });
}

} // namespace chariot
