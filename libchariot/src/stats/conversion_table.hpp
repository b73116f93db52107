#pragma once

#include <chariot/core/units.hpp>

#include "rules/tables.hpp"

/// The figures of data/editions.xml.
namespace chariot::editions {

/// An animal's ST in the other edition. Beyond either end of the table, the ratio at that end holds.
[[nodiscard]] int animal_st(int st, Edition to);

/// The third-edition PD of armour with this DR.
[[nodiscard]] int pd_for(int dr);

struct Gift {
    Id trait;
    Id brings;
    int level = 1;
};
[[nodiscard]] std::span<const Gift> gifts();

/// Turns a rule's attributes from one edition's into the other's. `rule` is null for a new entry; otherwise it is the
/// entry that they change, as the edition that they leave has it.
void convert_values(RuleValues& values, RuleKind kind, const Entry* rule, Edition to);

} // namespace chariot::editions
