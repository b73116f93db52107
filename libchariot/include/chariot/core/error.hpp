#pragma once

#include <expected>
#include <string>

namespace chariot {

/// Why a file or a design could not be used. A broken game rule is a Finding instead.
struct Error {
    /// The cause, then a hint where there is one.
    std::string message;
    /// Empty when no file is concerned.
    std::string file{};
    /// Counted from 1; 0 when no line is concerned.
    int line = 0;

    /// `file:line: message`, leaving out what is unknown.
    [[nodiscard]] std::string text() const;
};

template <class T>
using Result = std::expected<T, Error>;

} // namespace chariot
