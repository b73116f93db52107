#pragma once

#include "core/refusal.hpp"
#include "race/race.hpp"
#include "race/tracks.hpp"
#include "support/samples.hpp"

namespace chariot::test {

/// A racing pair of Move 16, which gains 4 yards a second each second and loses 5, with a driver of DX 10.
inline Chariot racing_pair(int skill = 12, std::string_view more = "") {
    return design(fmt::format(R"(<body volume="20"/><team><animal id="racing-horse" count="2"/></team>
                                 <crew><place role="driver" skill="{}"/></crew>{})",
                              skill, more));
}

inline race::Entrant entrant(Chariot chariot, Temper temper = Temper::steady) {
    return {std::make_shared<const Evaluated>(evaluated(std::move(chariot), builtin_rules())), temper};
}

/// A course that is run once, from its straights and bends.
inline race::Track course(std::string_view sections) {
    return require(read_track(fmt::format(R"(<track version="1">{}</track>)", sections), "course.xml"));
}

inline race::Race race_on(std::string_view track, const std::vector<race::Entrant>& entrants,
                          std::optional<int> laps = {}) {
    return require(race::prepare(entrants, track.starts_with('<') ? course(track) : require(load_track(track)), laps));
}

} // namespace chariot::test
