#include "race/driven.hpp"

#include "core/random.hpp"
#include "race/account.hpp"

#include <algorithm>

namespace chariot::race {
namespace {

Question question_about(const Race& race, const Throw& asked) {
    const std::string_view what = asked.what == Happening::start     ? "the contest for the start"
                                  : asked.what == Happening::inside  ? "the contest for the inside"
                                  : asked.what == Happening::control ? "control"
                                  : asked.what == Happening::whip    ? "the whip"
                                  : asked.what == Happening::photo   ? "the contest at the line"
                                                                     : "catching the reins";
    const std::string& name = race.racers[asked.racer].name;
    return {asked.racer, asked.time, asked.leg, asked.dice(),
            asked.target ? fmt::format("{}, {}: needs {}", name, what, *asked.target)
                         : fmt::format("{} has lost control: 1d on the mishap table", name)};
}

// The next bend that has no call yet, if the racer gets that far.
std::optional<Question> next_bend(const Race& race, const Record& record, std::size_t racer, std::size_t calls) {
    const Placing& placing = *std::ranges::find(record.placings, racer, &Placing::racer);
    Number yards;
    for (int leg = 0; leg < (placing.crashed ? placing.leg + 1 : race.legs()); yards += race.section(leg++).length) {
        if (!race.section(leg).bend || calls-- > 0)
            continue;
        // It is asked where braking would begin, which is the last change of pace before the bend.
        const std::vector<Moment>& moments = record.traces[racer].moments;
        const auto reached = std::ranges::find_if(moments, [&](const Moment& each) { return each.yards >= yards; });
        const Number arrival = reached == moments.end() ? moments.back().time : reached->time;
        return Question{racer, std::max(arrival - Number(2), Number()), leg, 0,
                        fmt::format("{} comes to {}", race.racers[racer].name, race.section(leg).name)};
    }
    return std::nullopt;
}

} // namespace

Driven drive_race(Race race, const Hands& hands, std::uint64_t seed) {
    // Each racer has dice of its own, so that one player's answer never changes what another has thrown.
    std::vector<Random> cups;
    cups.reserve(race.racers.size());
    for (std::size_t racer = 0; racer < race.racers.size(); ++racer)
        cups.emplace_back(seed, racer);
    for (const auto& [racer, hand] : hands)
        race.plans.at(racer) = plans_of(race.racers[racer], race, hand.calls);

    Driven driven;
    std::vector<std::size_t> used(race.racers.size());
    bool starting = false;
    driven.record = run(race, [&](const Throw& asked) {
        if (const auto hand = hands.find(asked.racer); hand != hands.end()) {
            if (used[asked.racer] < hand->second.dice.size())
                return hand->second.dice[used[asked.racer]++];
            if (!driven.question) {
                driven.question = question_about(race, asked);
                starting = asked.what == Happening::start;
            }
        }
        return cups[asked.racer].roll(asked.dice());
    });
    for (const auto& [racer, hand] : hands) {
        const std::optional<Question> bend = next_bend(race, driven.record, racer, hand.calls.size());
        const std::optional<Question>& first = driven.question;
        if (bend && !starting && (!first || bend->leg < first->leg || (bend->leg == first->leg && first->dice > 0)))
            driven.question = bend;
    }
    return driven;
}

std::string pace_at(const Race& race, const Question& bend, Temper pace, Units units) {
    const Racer& racer = race.racers[bend.racer];
    const Number safe = race.plans[bend.racer][static_cast<std::size_t>(bend.leg)].safe.value_or(racer.top_speed);
    const Number speed = std::min(racer.top_speed, safe * nerve_of(pace, racer.entrant.chariot->rules).pace);
    const int target =
        racer.skill - racer.control.overspeed(safe, speed) + (race.section(bend.leg).rough ? racer.control.rough : 0);
    return fmt::format("{}, {}", show_speed(racer, speed, units),
                       speed > safe ? fmt::format("control {}", target) : "no roll");
}

} // namespace chariot::race
