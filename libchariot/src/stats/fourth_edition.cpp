#include "stats/fourth_edition.hpp"

#include "core/format.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"

#include <cmath>

namespace chariot {
namespace {

Figure<int> fourth_edition_hp(const Sourced<Weight>& empty, const Rules& rules, Detail detail) {
    const Sourced<Number> factor = constant(rules, "fourth-hp");
    // The root of a whole cube may come out a hair low.
    const int hp = static_cast<int>((factor.value.to_double() * std::cbrt(empty.value.to_double())) + 1e-9);
    return Tally<int>(detail)
        .add({hp, factor.basis}, "{} × the cube root of {}, rounded down", factor.value, in_pounds(empty.value))
        .rests_on(empty.basis)
        .take();
}

Figure<int> share_of_move(const Sourced<int>& move, const Sourced<Number>& share, Detail detail) {
    const int nearest = round_down((share.value * move.value) + (Number(1) / 2));
    return Tally<int>(detail)
        .add({std::max(nearest, std::min(move.value, 1)), share.basis}, "{} of Move {}, to the nearest", share.value,
             move.value)
        .rests_on(move.basis)
        .take();
}

Figure<Number> in_tons(const Sourced<Weight>& pounds, std::string_view label, Detail detail) {
    return Tally<Number>(detail)
        .add({to_number(pounds.value), pounds.basis}, "{}, lb", label)
        .divide({Number(2000)}, "Pounds in a ton")
        .take();
}

} // namespace

VehicleLine vehicle_line(const Evaluated& subject, Detail detail) {
    const auto& [chariot, rules, stats] = subject;
    const VehicleStats& vehicle = stats.vehicle;
    Tally<int> handling(detail);
    Tally<int> stability(detail);
    handling.add(whole_constant(rules, "fourth-handling"), "A light chariot");
    stability.add(whole_constant(rules, "fourth-stability"), "A light chariot");
    if (stats.team.heavy_stopping)
        handling.add(whole_constant(rules, "fourth-heavy-handling"), "Heavy");
    if (chariot.body.wheels == 4) {
        handling.add(whole_constant(rules, "fourth-cart-handling"), "Four wheels");
        stability.add(whole_constant(rules, "fourth-cart-stability"), "Four wheels");
    }
    const Sourced<Weight> laden{vehicle.empty_weight.value + vehicle.max_load.value,
                                weaker(vehicle.empty_weight.basis, vehicle.max_load.basis)};
    const auto drivers = static_cast<int>(std::ranges::count(chariot.crew, Role::driver, role_of));
    const int animals = chariot.team.size();
    return {fourth_edition_hp(vehicle.empty_weight, rules, detail),
            handling.take(),
            stability.take(),
            Tally<int>(detail).add(whole_constant(rules, "fourth-ht"), "Any chariot; c is for combustible").take(),
            share_of_move(stats.team.off_road.move, constant(rules, "fourth-acceleration"), detail),
            share_of_move(stats.team.off_road.move, constant(rules, "fourth-top-speed"), detail),
            in_tons(laden, "Empty weight and max load", detail),
            in_tons(vehicle.max_load, "Max load", detail),
            drivers,
            static_cast<int>(chariot.crew.size()) - drivers,
            fmt::format("{}{}E{}W", animals > 1 ? std::to_string(animals) : "", animals > 0 ? "D" : "",
                        chariot.body.wheels)};
}

} // namespace chariot
