#pragma once

#include "stats/totals.hpp"

namespace chariot {

/// What a fourth-edition vehicle table needs beyond the third edition's own figures. The conversion is ours.
struct VehicleLine {
    /// ST and HP.
    Figure<int> hp;
    Figure<int> handling;
    Figure<int> stability;
    Figure<int> ht;
    /// Yards a second.
    Figure<int> acceleration;
    Figure<int> top_speed;
    /// Tons, with the most that it may carry.
    Figure<Number> loaded_weight;
    Figure<Number> load;
    /// Those who drive, and everyone else.
    int crew = 0;
    int passengers = 0;
    /// Draft animals, exposed rider and wheels: "2DE2W".
    std::string locations;
};

[[nodiscard]] VehicleLine vehicle_line(const Evaluated& subject, Detail detail = Detail::working);

} // namespace chariot
