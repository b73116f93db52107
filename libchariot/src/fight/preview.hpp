#pragma once

#include "fight/orders.hpp"
#include "fight/rolls.hpp"

/// What orders would come to, for showing before they are given.
namespace chariot::fight {

/// One place that a chariot could reach this second.
struct Reach {
    Course course;
    Pose end;
    /// The number of its control roll, if it needs one.
    std::optional<int> needs;
    /// Whether it runs into something.
    bool hits = false;
};

/// Every safe course, and the nearer of the risky ones.
[[nodiscard]] std::vector<Reach> fan_of(const Scene& scene, int car);

/// The first roll that an order would call for.
[[nodiscard]] std::optional<Prompt> first_roll_of(const Scene& scene, const Order& order);

/// What the computer would do for whoever's turn it is.
[[nodiscard]] Order suggested_order(const Scene& scene);

} // namespace chariot::fight
