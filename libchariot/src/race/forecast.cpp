#include "race/forecast.hpp"

#include "core/refusal.hpp"
#include "race/run.hpp"

#include <algorithm>

namespace chariot::race {
namespace {

struct Form {
    struct Counts {
        int wins = 0;
        int crashes = 0;
        Number seconds;
    };
    std::array<Counts, most_entrants> racers{};

    void add(std::span<const Placing> placings) {
        for (const Placing& placing : placings) {
            Counts& counts = racers.at(placing.racer);
            if (placing.crashed)
                ++counts.crashes;
            else
                counts.seconds += placing.time;
        }
        if (!placings.front().crashed)
            ++racers.at(placings.front().racer).wins;
    }

    Form& operator+=(const Form& other) {
        std::ranges::transform(racers, other.racers, racers.begin(), [](const Counts& left, const Counts& right) {
            return Counts{left.wins + right.wins, left.crashes + right.crashes, left.seconds + right.seconds};
        });
        return *this;
    }
};

Forecast forecast_from(const Form& form, const Race& race, const Batch& batch) {
    Forecast result{batch.runs, batch.seed, {}, {}};
    int won = 0;
    for (std::size_t index = 0; index < race.racers.size(); ++index) {
        const Form::Counts& counts = form.racers.at(index);
        const int finishes = batch.runs - counts.crashes;
        result.prospects.push_back({index, chance_of(counts.wins, batch.runs), chance_of(counts.crashes, batch.runs),
                                    finishes > 0 ? std::optional(counts.seconds / finishes) : std::nullopt});
        won += counts.wins;
    }
    std::ranges::sort(result.prospects, {}, [](const Prospect& each) {
        return std::tuple(-each.wins.count, !each.mean_time, each.mean_time, each.racer);
    });
    result.no_winner = chance_of(batch.runs - won, batch.runs);
    return result;
}

} // namespace

Result<std::optional<Forecast>> forecast(const Race& race, const Batch& batch) {
    return attempt([&]() -> std::optional<Forecast> {
        const std::optional<Form> form = run_batch(batch, Form(), [&](Random& random, Form& part) {
            part.add(placings_of(race, [&](const Throw& asked) { return random.roll(asked.dice()); }));
        });
        if (!form)
            return std::nullopt;
        return forecast_from(*form, race, batch);
    });
}

} // namespace chariot::race
