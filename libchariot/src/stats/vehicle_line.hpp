#pragma once

#include "stats/totals.hpp"

namespace chariot {

/// A body in fourth-edition terms: a stock one as published, and a built one by our conversion.
struct Hull {
    /// ST and HP.
    Figure<int> hp;
    Figure<int> handling;
    Figure<int> stability;
    Figure<int> ht;
    Figure<int> size;
};

/// `vehicle` must have its weights.
[[nodiscard]] Hull hull_of(const Chariot& chariot, const VehicleStats& vehicle, const Rules& rules, Detail detail);

/// A row of a fourth-edition vehicle table. For a third-edition design it is our conversion.
struct VehicleLine : Hull {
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
