#pragma once

#include <chariot/model/ledger.hpp>

#include "core/xml_element.hpp"
#include "files/xml_writer.hpp"
#include "rules/tables.hpp"

#include <functional>

namespace chariot {

[[nodiscard]] Market read_market(const XmlElement& element, const Rules& rules);
/// `after_chariot` may add to the element of each chariot that is for sale.
void write_market(XmlOut out, const Market& market, const std::function<void(XmlOut, const Chariot&)>& after_chariot);

[[nodiscard]] std::vector<LedgerEntry> read_ledger(const XmlElement& element, const Rules& rules);
void write_ledger(XmlOut out, const std::vector<LedgerEntry>& ledger);

} // namespace chariot
