#include "core/chance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace chariot {
namespace {

std::string per_mille_as_percent(int per_mille) {
    return fmt::format("{}.{}", per_mille / 10, per_mille % 10);
}

} // namespace

Chance chance_of(int count, int runs) {
    assert(runs > 0 && count >= 0 && count <= runs);
    constexpr double z = 1.96;
    const double trials = runs;
    const double centre = (count + z * z / 2) / (trials + z * z);
    const double reach = z * std::sqrt(count * (trials - count) / trials + z * z / 4) / (trials + z * z);
    const auto share = [](double ticks) { return Number::from_ticks(static_cast<std::int64_t>(ticks)); };
    return {count, runs, Number(count) / runs,
            count == 0 ? Number() : share(std::floor((centre - reach) * Number::scale)),
            count == runs ? Number(1) : share(std::ceil((centre + reach) * Number::scale))};
}

std::string show_share(const Chance& chance) {
    const int per_mille = round_down(chance.share * 1000 + Number(1) / 2);
    if (per_mille == 0)
        return chance.count == 0 ? "0%" : "<0.1%";
    if (per_mille == 1000)
        return chance.count == chance.runs ? "100%" : ">99.9%";
    return per_mille_as_percent(per_mille) + "%";
}

std::string show_interval(const Chance& chance) {
    return fmt::format("{}–{}%", per_mille_as_percent(round_down(chance.low * 1000)),
                       per_mille_as_percent(round_up(chance.high * 1000)));
}

} // namespace chariot
