#include <chariot/core/error.hpp>

#include <fmt/core.h>

namespace chariot {

std::string Error::text() const {
    if (file.empty())
        return line > 0 ? fmt::format("line {}: {}", line, message) : message;
    return line > 0 ? fmt::format("{}:{}: {}", file, line, message) : fmt::format("{}: {}", file, message);
}

} // namespace chariot
