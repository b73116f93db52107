#pragma once

#include "core/xml_element.hpp"
#include "rules/tables.hpp"

namespace chariot {

/// Reads the children of a `<house-rules>` element and lays them over `rules`.
/// `attributes` are those that the element itself may have.
[[nodiscard]] HouseRules read_house_rules(const XmlElement& element, Rules& rules, XmlNames attributes = {});

} // namespace chariot
