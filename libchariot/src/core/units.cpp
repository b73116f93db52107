#include <chariot/core/units.hpp>

#include "core/refusal.hpp"

#include <limits>

namespace chariot {

void detail::too_large() {
    refuse("a total is too large to hold; lower a price, a weight or a count");
}

std::int64_t detail::rescale_wide(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
    if (denominator == 0)
        refuse("a figure is divided by zero; check the house rules for a number that is 0");
    __extension__ using Wide = __int128;
    const int sign = denominator < 0 ? -1 : 1;
    const Wide product = Wide{value} * numerator * sign;
    const Wide divisor = Wide{denominator} * sign;
    const Wide result = (product + (product < 0 ? -divisor : divisor) / 2) / divisor;
    if (result > std::numeric_limits<std::int64_t>::max() || result < std::numeric_limits<std::int64_t>::min())
        too_large();
    return static_cast<std::int64_t>(result);
}

} // namespace chariot
