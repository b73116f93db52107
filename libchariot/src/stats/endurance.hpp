#pragma once

#include "stats/totals.hpp"

/// What a team can keep up. data/rules/common/journey.xml has the numbers.
namespace chariot {

/// A day's march over open country, or with the burden of a good road: the slowest breed's, less for the load.
[[nodiscard]] Figure<Number> miles_a_day(const Evaluated& subject, bool road, Detail detail);

/// The fastest even speed that it can hold for so many yards, in yards a second. For a short way that is its Move.
[[nodiscard]] Number speed_over(const Evaluated& subject, Number yards);

} // namespace chariot
