#pragma once

#include "core/xml_element.hpp"
#include "rules/rule_field.hpp"
#include "rules/tables.hpp"

namespace chariot {

/// The kind of entry that an element is. Refuses attributes that the kind lacks.
[[nodiscard]] const RuleSchema& checked_schema(const XmlElement& element);

/// Reads the children of a `<house-rules>` element and lays them over `rules`.
/// `attributes` are those that the element itself may have.
[[nodiscard]] HouseRules read_house_rules(const XmlElement& element, Rules& rules, XmlNames attributes = {});

} // namespace chariot
