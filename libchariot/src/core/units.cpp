#include <chariot/core/units.hpp>

#include "core/refusal.hpp"

#include <cassert>
#include <limits>

namespace chariot {

void detail::too_large() {
    refuse("a total is too large to hold; lower a price, a weight or a count");
}

std::int64_t detail::rescale_wide(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
    assert(denominator > 0);
    __extension__ using Wide = __int128;
    const Wide product = Wide{value} * numerator;
    const Wide result = (product + (product < 0 ? -denominator : denominator) / 2) / denominator;
    if (result > std::numeric_limits<std::int64_t>::max() || result < std::numeric_limits<std::int64_t>::min())
        too_large();
    return static_cast<std::int64_t>(result);
}

} // namespace chariot
