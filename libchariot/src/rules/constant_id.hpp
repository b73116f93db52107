#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace chariot {

/// The id of a `<constant>` in data/rules. One that is not there does not compile.
class ConstantId {
public:
    consteval ConstantId(const char* id) : text_(id) {
        if (std::ranges::find(all, text_) == all.end())
            throw std::logic_error("data/rules has no such constant");
    }

    [[nodiscard]] constexpr std::string_view text() const { return text_; }

private:
    static constexpr auto all = std::to_array<std::string_view>({
#include <constant_ids.inc>
    });

    std::string_view text_;
};

} // namespace chariot
