#pragma once

#include <chariot/model/campaign.hpp>

#include "files/xml_writer.hpp"

#include <functional>

namespace chariot {

// Each of these fills in an element that the caller has made.

void write_chariot(XmlOut out, const Chariot& chariot);
void write_character(XmlOut out, const Character& character);
void write_animal(XmlOut out, const Animal& animal);
void write_rule_entries(XmlOut out, const HouseRules& rules);

/// `after_chariot` may add to each chariot's element, and `after_listed` to that of each one in a market.
void write_campaign(XmlOut out, const Campaign& campaign,
                    const std::function<void(XmlOut, const Chariot&)>& after_chariot = {},
                    const std::function<void(XmlOut, const Chariot&)>& after_listed = {});

} // namespace chariot
