#pragma once

#include <chariot/io/xml.hpp>
#include <chariot/model/secrets.hpp>

#include <span>

/// Taking a campaign apart, and putting one together.
namespace chariot {

/// The chariots that have any of these names, as a file of their own. Each takes along the house rules that bear on
/// it, and so gives the same figures.
[[nodiscard]] Result<Loaded> select_chariots(const Campaign& campaign, std::span<const std::string> names);

/// Adds everything in another campaign, with the house rules that it needs.
[[nodiscard]] Result<void> add_campaign(Campaign& campaign, const Campaign& other);

/// The smallest file that holds a campaign's roster: a lone `<character>` or `<animal>` where that will do.
[[nodiscard]] Result<std::string> roster_xml(const Campaign& campaign);

/// Reads a pack, which is a file whose root is `<house-rules>`. A chariot or campaign gives up those of its own house
/// rules that `audience` may know.
[[nodiscard]] Result<HouseRules> read_pack(std::string_view bytes, std::string_view name,
                                           Audience audience = Audience::players);

/// A pack that is compiled into the library: "mythic".
[[nodiscard]] Result<HouseRules> load_pack(std::string_view id);

} // namespace chariot
