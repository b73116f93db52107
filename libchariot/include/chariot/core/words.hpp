#pragma once

#include <chariot/core/error.hpp>
#include <chariot/core/units.hpp>

#include <span>
#include <string_view>

/// Typed text, read as files are read: the same in every locale, and with a hint for a near miss. `what` names the
/// value in an error.
namespace chariot {

[[nodiscard]] Result<Number> read_number(std::string_view text, std::string_view what);
[[nodiscard]] Result<int> read_whole(std::string_view text, std::string_view what);
/// The position of one of `choices`, which are in lower case with hyphens.
[[nodiscard]] Result<std::size_t> read_choice(std::string_view text, std::span<const std::string_view> choices,
                                              std::string_view what);

/// How files and JSON spell the values of an enumeration, in their order. Every enumeration that they hold has these.
template <class Enum>
[[nodiscard]] std::span<const std::string_view> words_of();

} // namespace chariot
