#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chariot::board {

/// No side, and no piece.
inline constexpr int nobody = -1;

/// The code of an event that opens a round or a turn.
inline constexpr std::string_view heading_code = "heading";

struct LogEntry {
    /// A literal such as "ram", for tests and scripts.
    std::string_view code;
    /// Whom it is about.
    int side = nobody;
    /// A whole sentence.
    std::string text;

    bool operator==(const LogEntry&) const = default;
};

/// What happened, in order.
class Log {
public:
    /// One that keeps nothing and formats nothing, for batches and for looking ahead.
    [[nodiscard]] static Log silent() {
        Log log;
        log.listening_ = false;
        return log;
    }

    template <class... Args>
    void say(std::string_view code, int side, fmt::format_string<Args...> text, Args&&... args) {
        if (listening_)
            events_.push_back({code, side, fmt::format(text, std::forward<Args>(args)...)});
    }

    [[nodiscard]] bool listening() const { return listening_; }
    [[nodiscard]] const std::vector<LogEntry>& events() const { return events_; }
    [[nodiscard]] int count(std::string_view code) const {
        return static_cast<int>(std::ranges::count(events_, code, &LogEntry::code));
    }

private:
    std::vector<LogEntry> events_;
    bool listening_ = true;
};

} // namespace chariot::board
