#pragma once

#include <chariot/model/condition.hpp>
#include <chariot/rules/rules.hpp>

#include "core/xml_element.hpp"
#include "files/xml_writer.hpp"

namespace chariot {

/// The `<condition>` inside an element, if it has one.
[[nodiscard]] Condition read_condition(const XmlElement& owner, const Rules& rules, bool of_animal);
/// Adds nothing for something as good as new.
void write_condition(XmlOut owner, const Condition& condition);

} // namespace chariot
