#pragma once

#include "race/racer.hpp"
#include "race/track.hpp"

#include <optional>
#include <span>
#include <vector>

namespace chariot::race {

inline constexpr int fewest_entrants = 2;
inline constexpr int most_entrants = 12;

/// The numbers that bind the whole field. data/rules/race.xml says what each is.
struct FieldRules {
    Number start_delay;
    Number pack_gap;
    int ahead = 0;
    int abreast = 1;
    Number lane;
};

/// How a driver takes one bend.
struct Call {
    Temper pace = Temper::steady;
    /// Keeps out of the contest for the inside, and so out of trouble.
    bool wide = false;
    bool whip = false;
};

/// How one racer means to drive one leg, which is one section in one lap. All are yards a second.
struct Plan {
    /// Empty on a clear straight, where any speed is safe.
    std::optional<Number> safe;
    Number limit;
    /// The most at the leg's end that leaves room to brake for what follows.
    Number exit;
    Call call;
    /// What that pace adds in a contest.
    int contest = 0;
};

/// A race that is ready to be run, any number of times and from any thread.
struct Race {
    Track track;
    int laps = 1;
    std::vector<Racer> racers;
    FieldRules rules;
    /// For each racer, for each leg.
    std::vector<std::vector<Plan>> plans;
    /// Whether a house rule has changed any number of racing.
    bool house_ruled = false;

    [[nodiscard]] int sections() const { return static_cast<int>(track.sections.size()); }
    [[nodiscard]] int legs() const { return laps * sections(); }
    [[nodiscard]] const Stretch& section(int leg) const {
        return track.sections[static_cast<std::size_t>(leg % sections())];
    }
    /// Yards.
    [[nodiscard]] Number length() const { return track.length() * laps; }
};

/// One racer's plans, making these calls at the first bends and following its temper after them.
[[nodiscard]] std::vector<Plan> plans_of(const Racer& racer, const Race& race, std::span<const Call> calls = {});

/// The entrants' names, with the entry number added to any that would be confused: "Falcon #2".
[[nodiscard]] std::vector<std::string> distinct_names(std::span<const Entrant> entrants);

/// With no `laps`, the track's usual number. It fails on a field of the wrong size, or an entrant that cannot race.
[[nodiscard]] Result<Race> prepare(std::span<const Entrant> entrants, Track track, std::optional<int> laps = {});

} // namespace chariot::race
