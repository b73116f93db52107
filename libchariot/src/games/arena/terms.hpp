#pragma once

#include "games/book.hpp"

namespace chariot::games::arena {

/// The constants of data/scenarios/arena.xml, looked up once. Lengths are in inches.
struct Terms {
    Book book = read_book("arena");

    int points = book.constant("points");
    int laps = book.constant("laps");
    int rounds = book.constant("rounds");
    int truce_rounds = book.constant("truce-rounds");
    int actions = book.constant("actions");
    int most_warriors = book.constant("most-warriors");
    int rein_inches = book.constant("rein-inches");
    int shove_clicks = book.constant("shove-clicks");
    int trample_clicks = book.constant("trample-clicks");
    int wreck_skulls = book.constant("wreck-skulls");
    int rider_roll = book.constant("rider-roll");
    int wreck_rider_roll = book.constant("wreck-rider-roll");
    int toughness = book.constant("toughness");
    int invulnerability = book.constant("invulnerability");
    int rubble_cover = book.constant("rubble-cover");
    int lap_points = book.constant("lap-points");
    int lead_points = book.constant("lead-points");
    int lanes = book.constant("lanes");
    int posts = book.constant("posts");

    /// The oval is all that lies within some radius of a line down its middle, which is twice this long.
    double half_straight = (book.constant("floor-length") - book.constant("floor-width")) / 2.0;
    double inner_radius = book.constant("central-wall-width") / 2.0;
    double outer_radius = book.constant("floor-width") / 2.0;
    double rampart_width = book.constant("rampart-width");
    double chariot_length = book.constant("chariot-length");
    double chariot_width = book.constant("chariot-width");
    double warrior_width = book.constant("warrior-tenths") / 10.0;
    double rubble_radius = book.constant("rubble-width") / 2.0;
    double stagger = book.constant("stagger");
    double starting_gap = book.constant("starting-gap");
    double reach = book.constant("reach");
};

[[nodiscard]] inline const Terms& terms() {
    static const Terms read;
    return read;
}

} // namespace chariot::games::arena
