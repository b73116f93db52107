#include <chariot/core/units.hpp>

#include "core/refusal.hpp"

#include <cassert>
#include <limits>
#include <utility>

namespace chariot {

void detail::too_large() {
    refuse("a total is too large to hold; lower a price, a weight or a count");
}

std::int64_t detail::rescale(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
    assert(denominator > 0);
    __extension__ using Wide = __int128;
    const Wide product = Wide{value} * numerator;
    const Wide result = (product + (product < 0 ? -denominator : denominator) / 2) / denominator;
    if (result > std::numeric_limits<std::int64_t>::max() || result < std::numeric_limits<std::int64_t>::min())
        too_large();
    return static_cast<std::int64_t>(result);
}

int round_down(Number value) {
    const std::int64_t whole = value.ticks() / Number::scale - (value.ticks() % Number::scale < 0 ? 1 : 0);
    if (!std::in_range<int>(whole))
        detail::too_large();
    return static_cast<int>(whole);
}

int round_up(Number value) {
    return round_down(value + Number::from_ticks(Number::scale - 1));
}

} // namespace chariot
