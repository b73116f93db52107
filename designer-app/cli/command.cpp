#include "cli/command.hpp"

#include "cli/console.hpp"
#include "cli/man_page.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <csignal>

namespace chariot::cli {
namespace {

std::string examples_text(std::span<const std::string_view> examples) {
    std::string text = "Examples:";
    for (const std::string_view example : examples)
        append(text, example, "\n  ");
    return text;
}

// The subcommand that the first word names, or all of them when it is an option, which may want their help.
std::span<const CommandEntry> entries_wanted(std::string_view first_word) {
    std::vector<CommandEntry>& entries = command_entries();
    std::ranges::sort(entries, {}, &CommandEntry::order);
    if (first_word.starts_with('-'))
        return entries;
    std::vector<std::string_view> names;
    for (const CommandEntry& entry : entries) {
        if (entry.name == first_word)
            return {&entry, 1};
        names.push_back(entry.name);
    }
    refuse("unknown command {}{}", in_quotes(first_word), hint(first_word, names));
}

int dispatch(int count, char** words) {
    CLI::App app("Designs, prices and prints GURPS chariots and their crews.\n"
                 "A FILE of - is standard input. The window is chariot-designer.",
                 "chariot");
    app.set_version_flag("--version", "chariot " CHARIOT_VERSION);
    bool wants_man_page = false;
    app.add_flag("--man-page", wants_man_page, "Print the source of the man page and exit");
    app.require_subcommand(0, 1);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return fmt::format("chariot: {}\nAdd --help for the options and some examples.\n", error.what());
    });

    std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
    std::vector<std::string_view> first_examples;
    for (const CommandEntry& entry : entries_wanted(count > 1 ? words[1] : "-")) {
        CLI::App* const parser = app.add_subcommand(std::string(entry.name), std::string(entry.summary));
        parser->footer(examples_text(entry.examples));
        first_examples.push_back(entry.examples.front());
        Arguments arguments(*parser);
        commands.emplace_back(parser, entry.make()).second->declare(arguments);
    }
    app.footer(examples_text(first_examples) +
               "\n\nExit status: 0 for success, 1 when check finds an error in a design, 2 for bad input or usage.");

    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_ok : exit_bad_input;
    }
    if (wants_man_page) {
        deliver(man_page(app));
        return exit_ok;
    }
    for (const auto& [parser, command] : commands)
        if (parser->parsed())
            return command->run();
    tell(app.help());
    return exit_bad_input;
}

} // namespace

std::vector<CommandEntry>& command_entries() {
    static std::vector<CommandEntry> entries;
    return entries;
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help);
}

void Arguments::option(const std::string& name, const std::string& shown_as, std::string& value,
                       const std::string& help, bool required) {
    app_.add_option(name, value, help)->type_name(name == shown_as ? "" : shown_as)->required(required);
}

void Arguments::option(const std::string& name, const std::string& shown_as, std::optional<std::string>& value,
                       const std::string& help) {
    app_.add_option_function<std::string>(
            name, [&value](const std::string& typed) { value = typed; }, help)
        ->type_name(name == shown_as ? "" : shown_as);
}

void Arguments::option(const std::string& name, const std::string& shown_as, std::vector<std::string>& values,
                       const std::string& help, bool required) {
    // One value at a time, so that a name in square brackets is not taken for a list.
    CLI::Option* const added = app_.add_option(name, values, help)->type_name(name == shown_as ? "" : shown_as);
    added->required(required)->allow_extra_args(!name.starts_with('-'));
}

} // namespace chariot::cli

int main(int count, char** words) {
    using namespace chariot;
#ifdef SIGXFSZ
    // Past a limit on the size of files, a write then fails and is reported, where it would have ended the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    const Result<int> status = attempt([&] { return cli::dispatch(count, words); });
    if (!status)
        cli::tell(status.error().file.empty() ? "chariot: " + status.error().text() : status.error().text());
    return status.value_or(cli::exit_bad_input);
}
