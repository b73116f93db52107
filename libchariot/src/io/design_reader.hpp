#pragma once

#include <chariot/model/campaign.hpp>

#include "core/xml_element.hpp"
#include "rules/tables.hpp"

namespace chariot {

/// Refuses a format that this library cannot read. Only a root has to state one.
void check_version(const XmlElement& element, bool required);

/// `rules` are those beneath the chariot's own.
[[nodiscard]] Chariot read_chariot(const XmlElement& element, const Rules& rules);
[[nodiscard]] Animal read_animal(const XmlElement& element, const Rules& rules);
[[nodiscard]] Character read_character(const XmlElement& element, const Rules& rules);
[[nodiscard]] Item read_item(const XmlElement& element, const Rules& rules);

/// The catalogue id that an attribute means; empty if it is absent, blank or "none".
[[nodiscard]] Id read_id(const XmlElement& element, std::string_view attribute, RuleKind kind, const Rules& rules);

/// The text of the element's `<description>`, if it has one.
[[nodiscard]] std::string read_description(const XmlElement& element);

} // namespace chariot
