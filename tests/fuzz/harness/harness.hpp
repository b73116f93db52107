#pragma once

#include "fuzz/harness/effort.hpp"
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chariot::fuzz {

/// One reader, and all that follows from whatever it accepts.
struct Harness {
    std::string_view name;
    /// Returns whether the input loaded. Refusing it is no fault; any exception is. It needs a QGuiApplication.
    bool (*run)(std::string_view input, Effort effort) = nullptr;
    /// Sound inputs, from the project's own data.
    std::vector<std::string> (*seeds)() = nullptr;
    bool is_xml = true;
};

[[nodiscard]] std::span<const Harness> harnesses();
/// Refuses an unknown name.
[[nodiscard]] const Harness& harness_named(std::string_view name);

} // namespace chariot::fuzz
