#pragma once

#include <chariot/io/parts.hpp>

#include "rules/tables.hpp"

#include <string>
#include <string_view>

namespace chariot {

[[nodiscard]] std::string pack_xml(const HouseRules& rules, Edition edition = Edition::third);

} // namespace chariot
