#pragma once

#include <chariot/io/parts.hpp>
#include <chariot/io/xml.hpp>

#include "model/picks.hpp"

#include <span>

namespace chariot {

/// Part of a campaign as a file of its own, which gives the same figures. One chariot comes as a lone chariot.
[[nodiscard]] Loaded excerpt(const Campaign& campaign, const Picks& picks);

/// The first character of this name, in any crew or the roster, as a file of their own.
[[nodiscard]] Loaded member_named(const Campaign& campaign, std::string_view name);

/// A character or an animal as a file of its own, with those of `rules` that bear on it.
[[nodiscard]] Loaded roster_file(Roster roster, const HouseRules& rules, Edition edition);

/// One market as a file of its own.
[[nodiscard]] Loaded market_file(const Campaign& campaign, std::size_t market);

/// The bytes that saving gives.
[[nodiscard]] std::string file_xml(const Loaded& file);

} // namespace chariot
