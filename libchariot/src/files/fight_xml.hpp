#pragma once

#include "core/xml_element.hpp"
#include "files/xml_writer.hpp"
#include "model/fight.hpp"
#include "rules/tables.hpp"

namespace chariot::fight {

[[nodiscard]] Fight read_fight(const XmlElement& element, const Rules& rules);
void write_fight(XmlOut out, const Fight& fight);

} // namespace chariot::fight
