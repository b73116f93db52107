#pragma once

#include <pugixml.hpp>

namespace chariot {

/// The oldest format that can hold a file as we have written it, so that a player with an older copy can open it.
[[nodiscard]] int format_needed(pugi::xml_node root);

} // namespace chariot
