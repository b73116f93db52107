#pragma once

#include <chariot/model/journey.hpp>

#include "core/xml_element.hpp"
#include "files/xml_writer.hpp"

namespace chariot {

[[nodiscard]] Journey read_journey(const XmlElement& element);
void write_journey(XmlOut out, const Journey& journey);

} // namespace chariot
