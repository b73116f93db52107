#pragma once

#include "core/chance.hpp"
#include "core/json_values.hpp"

#include <nlohmann/json.hpp>

namespace chariot {

[[nodiscard]] inline Json chance_json(const Chance& chance) {
    return {{"count", chance.count},
            {"share", json_number(chance.share)},
            {"low", json_number(chance.low)},
            {"high", json_number(chance.high)}};
}

} // namespace chariot
