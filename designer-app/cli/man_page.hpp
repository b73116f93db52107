#pragma once

#include "cli/command.hpp"

namespace chariot::cli {

/// chariot(1) in roff, from the same words as the help.
[[nodiscard]] std::string man_page(const CLI::App& app, const std::vector<CommandEntry>& entries);

} // namespace chariot::cli
