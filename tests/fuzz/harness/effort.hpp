#pragma once

#include "core/random.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace chariot::fuzz {

/// Which of the slow uses an input is put to. All of them take half a second under the sanitizers, too long to fuzz.
class Effort {
public:
    /// Every use.
    Effort() = default;
    /// A few, and the same few whenever this input is run.
    explicit Effort(std::string_view input) : random_(std::in_place, std::hash<std::string_view>()(input)) {}

    [[nodiscard]] bool one_in(int inputs) { return !random_ || random_->between(1, inputs) == 1; }

private:
    std::optional<Random> random_;
};

} // namespace chariot::fuzz
