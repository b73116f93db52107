#pragma once

#include <chariot/model/campaign.hpp>

#include "core/xml_element.hpp"
#include "model/validate.hpp"
#include "rules/tables.hpp"

namespace chariot {

/// Refuses a format that this library cannot read. Only a root has to state one.
void check_version(const XmlElement& element, bool required);

/// The edition that a root states.
[[nodiscard]] Edition read_edition(const XmlElement& root);

/// Refuses an element that states another edition than that of its file.
void check_edition(const XmlElement& element, const Rules& rules);

/// Adds a `<bonus>`.
void read_bonus(const XmlElement& element, Bonuses& bonuses, BonusHolder holder);

/// `rules` are those beneath the chariot's own.
[[nodiscard]] Chariot read_chariot(const XmlElement& element, const Rules& rules);
[[nodiscard]] Animal read_animal(const XmlElement& element, const Rules& rules);
/// Fills in a new character, where it is to stay.
void read_character(const XmlElement& element, Character& character, const Rules& rules);
/// Adds an item to a list.
void read_item(const XmlElement& element, std::vector<Item>& items, const Rules& rules);

/// The catalogue id that an attribute means; empty if it is absent, blank or "none".
[[nodiscard]] Id read_id(const XmlElement& element, std::string_view attribute, RuleKind kind, const Rules& rules);
/// The same for an attribute that must be there, and must name an entry.
[[nodiscard]] Id read_required_id(const XmlElement& element, std::string_view attribute, RuleKind kind,
                                  const Rules& rules);

/// The text of a child, if the element has it.
[[nodiscard]] std::string child_text(const XmlElement& element, std::string_view name);
[[nodiscard]] std::string read_description(const XmlElement& element);

} // namespace chariot
