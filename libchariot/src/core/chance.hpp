#pragma once

#include <chariot/core/units.hpp>

#include <string>

namespace chariot {

/// How often something happened, and the 95% confidence interval of its true chance. Shares run from 0 to 1.
struct Chance {
    int count = 0;
    int runs = 0;
    Number share;
    Number low;
    Number high;

    bool operator==(const Chance&) const = default;
};

/// Wilson's score interval, which stays honest at 0 and at every run. Its ends are rounded outwards.
[[nodiscard]] Chance chance_of(int count, int runs);

/// "37.5%". Only never and always show as 0% and 100%.
[[nodiscard]] std::string show_share(const Chance& chance);
/// "36.5–38.5%".
[[nodiscard]] std::string show_interval(const Chance& chance);

} // namespace chariot
