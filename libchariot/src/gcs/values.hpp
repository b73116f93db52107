#pragma once

#include <chariot/core/units.hpp>

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

/// GCS's JSON leaves out what is zero or empty, writes numbers as either numbers or text, and has renamed keys.
namespace chariot::gcs {

using Node = nlohmann::json;

/// Refuses bytes that are not JSON, with the line, and JSON that is too deep or has too many values.
[[nodiscard]] Node parse_json(std::string_view bytes);

/// The value of the first of these keys that an object has, or else null.
[[nodiscard]] const Node& field(const Node& object, std::initializer_list<const char*> keys);
[[nodiscard]] inline const Node& field(const Node& object, const char* key) {
    return field(object, {key});
}

/// Fit to be stored in a design; empty for null.
[[nodiscard]] std::string text_of(const Node& value);

// These are empty for null, and refuse what they cannot read by the name `what`.
[[nodiscard]] std::optional<Number> number_of(const Node& value, std::string_view what);
[[nodiscard]] std::optional<Weight> weight_of(const Node& value, std::string_view what);
/// The same with true kilograms, where GCS's gear takes one as two pounds.
[[nodiscard]] std::optional<Weight> body_weight_of(const Node& value);

[[nodiscard]] bool is_set(const Node& flag);

/// The text of one of a row's values, with each @Key@ filled from the row's replacements.
[[nodiscard]] std::string row_text(const Node& row, const Node& value);

} // namespace chariot::gcs
