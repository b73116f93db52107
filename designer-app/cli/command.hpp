#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own
class App;
}

namespace chariot::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_design_error = 1;
inline constexpr int exit_bad_input = 2;

/// A subcommand's arguments. It stands before CLI11, which is slow to compile.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(app) {}

    void flag(const std::string& name, bool& value, const std::string& help);
    /// A name with no dash is positional. `shown_as` stands for the value in the help: "FILE".
    void option(const std::string& name, const std::string& shown_as, std::string& value, const std::string& help,
                bool required = false);
    void option(const std::string& name, const std::string& shown_as, std::optional<std::string>& value,
                const std::string& help);
    /// One that may be given several times.
    void option(const std::string& name, const std::string& shown_as, std::vector<std::string>& values,
                const std::string& help, bool required = false);

private:
    CLI::App& app_;
};

/// A subcommand. Read numbers and keywords from its text arguments with core/parse.hpp.
class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    /// Returns the exit status, or refuses bad input.
    virtual int run() = 0;
};

struct CommandEntry {
    /// Its place in the help.
    int order = 0;
    std::string_view name;
    std::string_view summary;
    /// Whole command lines.
    std::vector<std::string_view> examples;
    std::function<std::unique_ptr<Command>()> make{};
};

[[nodiscard]] std::vector<CommandEntry>& command_entries();

/// Each subcommand's file calls this once, to initialise a constant.
template <class Kind>
bool register_command(CommandEntry entry) {
    entry.make = [] { return std::make_unique<Kind>(); };
    command_entries().push_back(std::move(entry));
    return true;
}

} // namespace chariot::cli
