#pragma once

#include <chariot/model/chariot.hpp>

#include "rules/keywords.hpp"

namespace chariot {

template <>
struct Keywords<Role> {
    static constexpr auto words = std::to_array<std::string_view>({"driver", "warrior", "passenger"});
};

template <>
struct Keywords<Style> {
    static constexpr auto words =
        std::to_array<std::string_view>({"plain", "sumerian", "egyptian", "hittite", "aegean", "assyrian", "chinese",
                                         "indian", "celtic", "persian", "roman"});
};

} // namespace chariot
