#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace chariot {

/// The id of a `<constant>` in data/rules. One that is not there does not compile.
class ConstantId {
public:
    static constexpr auto all = std::to_array<std::string_view>({
#include "constant_ids.inc"
    });

    consteval ConstantId(const char* id) // NOLINT(google-explicit-constructor): it stands for the literal
        : index_(static_cast<std::size_t>(std::ranges::find(all, std::string_view(id)) - all.begin())) {
        if (index_ == all.size())
            throw std::logic_error("data/rules has no such constant");
    }

    [[nodiscard]] constexpr std::size_t index() const {
        return index_;
    }
    [[nodiscard]] constexpr std::string_view text() const {
        return all.at(index_);
    }

private:
    std::size_t index_;
};

} // namespace chariot
