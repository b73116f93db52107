#pragma once

#include "market/secrets.hpp"
#include "rules/tables.hpp"

#include <string>
#include <string_view>

namespace chariot {

/// Reads a pack: a file whose root is `<house-rules>`. A chariot or campaign gives up those of its own house rules that
/// `audience` may know.
[[nodiscard]] Result<HouseRules> read_pack(std::string_view bytes, std::string_view name,
                                           Audience audience = Audience::gm);

[[nodiscard]] std::string pack_xml(const HouseRules& rules);

/// A pack from data/packs, such as "mythic".
[[nodiscard]] HouseRules builtin_pack(std::string_view id);

} // namespace chariot
