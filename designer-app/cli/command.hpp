#pragma once

#include <chariot/core/words.hpp>

#include <fmt/core.h>

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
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

/// Bad input or usage, on its way to `main`.
struct BadInput : std::runtime_error {
    explicit BadInput(const Error& cause) : std::runtime_error(cause.text()), names_file(!cause.file.empty()) {}
    bool names_file;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
    throw BadInput({fmt::format(message, std::forward<Args>(args)...)});
}

template <class T>
T require(Result<T> result) {
    if (!result)
        throw BadInput(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Reads typed text into a variable of any kind that an option can have.
template <class T>
void read_into(T& value, const std::string& typed, std::string_view what) {
    if constexpr (requires { value.has_value(); })
        read_into(value.emplace(), typed, what);
    else if constexpr (std::is_same_v<T, std::string>)
        value = typed;
    else if constexpr (std::is_same_v<T, int>)
        value = require(read_whole(typed, what));
    else if constexpr (std::is_enum_v<T>)
        value = static_cast<T>(require(read_choice(typed, words_of<T>(), what)));
    else
        value = require(read_number(typed, what)).as<T>();
}

/// A subcommand's arguments. It stands before CLI11, which is slow to compile.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(app) {}

    void flag(const std::string& name, bool& value, const std::string& help);
    /// A name with no dash is positional. `shown_as` stands for the value in the help: "FILE".
    template <class T>
    void option(const std::string& name, const std::string& shown_as, T& value, const std::string& help,
                bool required = false) {
        add(
            name, shown_as, [&value, name](const std::string& typed) { read_into(value, typed, name); }, help,
            required);
    }
    /// One that may be given several times.
    void option(const std::string& name, const std::string& shown_as, std::vector<std::string>& values,
                const std::string& help, bool required = false);

private:
    void add(const std::string& name, const std::string& shown_as, const std::function<void(const std::string&)>& take,
             const std::string& help, bool required);

    CLI::App& app_;
};

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    /// Returns the exit status, or refuses bad input.
    virtual int run() = 0;
};

struct CommandEntry {

    std::string_view name;
    std::string_view summary;
    /// Whole command lines.
    std::vector<std::string_view> examples;
    std::unique_ptr<Command> command;
};

[[nodiscard]] CommandEntry actions_command();
[[nodiscard]] CommandEntry appraise_command();
[[nodiscard]] CommandEntry check_command();
[[nodiscard]] CommandEntry compare_command();
[[nodiscard]] CommandEntry convert_command();
[[nodiscard]] CommandEntry export_command();
[[nodiscard]] CommandEntry fight_command();
[[nodiscard]] CommandEntry import_command();
[[nodiscard]] CommandEntry journey_command();
[[nodiscard]] CommandEntry ledger_command();
[[nodiscard]] CommandEntry list_command();
[[nodiscard]] CommandEntry market_command();
[[nodiscard]] CommandEntry merge_command();
[[nodiscard]] CommandEntry new_command();
[[nodiscard]] CommandEntry race_command();
[[nodiscard]] CommandEntry scenario_command();
[[nodiscard]] CommandEntry send_command();
[[nodiscard]] CommandEntry stats_command();
[[nodiscard]] CommandEntry suggest_command();

} // namespace chariot::cli
