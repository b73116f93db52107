#pragma once

#include <chariot/rules/house_rules.hpp>

#include <string_view>

/// What format 1 knew, from data/schema/format-1.xml. Files that keep within it are still written in it, and those
/// written in it keep their meaning as the catalogue grows.
namespace chariot::first_format {

[[nodiscard]] bool has_entry(RuleKind kind, std::string_view id);

/// Whether the third edition's catalogue has gained this entry since.
[[nodiscard]] bool is_later_entry(RuleKind kind, std::string_view id);

/// Whether an element could have this attribute and value. `is_rule` is for a child of `<house-rules>`.
[[nodiscard]] bool allows(std::string_view element, bool is_rule, std::string_view attribute, std::string_view value);

} // namespace chariot::first_format
