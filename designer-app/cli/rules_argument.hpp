#pragma once

#include <chariot/rules/house_rules.hpp>

#include "market/secrets.hpp"

#include <span>
#include <string>

namespace chariot::cli {

inline constexpr const char* rules_help =
    "House rules: those of a campaign, chariot or pack, or mythic; may be repeated";

/// The house rules of each file or built-in pack, the later laid over the earlier. Refuses a bad one.
[[nodiscard]] HouseRules load_house_rules(std::span<const std::string> files, Audience audience);

} // namespace chariot::cli
