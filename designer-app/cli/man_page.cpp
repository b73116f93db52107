#include "cli/man_page.hpp"

#include "cli/console.hpp"

#include <CLI/App.hpp>
#include <fmt/core.h>

namespace chariot::cli {
namespace {

constexpr std::string_view man_opening = R"(.SH NAME
chariot, chariot-designer \- design, price and print GURPS chariots and their crews
.SH SYNOPSIS
.B chariot
.I COMMAND
.RI [ ARGUMENT ...]
.br
.B chariot\-designer
.RI [ FILE ...]
.SH DESCRIPTION
.B chariot\-designer
opens the window, whose Help menu has the whole manual.
.B chariot
does the same work from a terminal, and needs no display.
Results go to standard output, and messages to standard error.
A FILE of \- is standard input.
.SH OPTIONS
)";

constexpr std::string_view man_closing = R"(.SH EXIT STATUS
0 for success, 1 when
.B check
finds an error in a design, and 2 for bad input or usage.
.SH FILES
.TP
.I share/chariot/chariot.xsd
The schema of the XML files, under the prefix of the installation.
)";

std::string roff_text(std::string_view text) {
    // The empty mark in front keeps a leading full stop from being a request.
    std::string escaped = "\\&";
    for (const char letter : text)
        escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : letter == '\'' ? "\\(aq" : std::string(1, letter);
    return escaped;
}

std::string roff_options(const CLI::App& parser) {
    std::string text;
    for (const CLI::Option* option : parser.get_options()) {
        if (parser.get_parent() != nullptr && option == parser.get_help_ptr())
            continue;
        std::string names;
        for (const std::string& name : listed({option->get_name(true, true)}))
            names += (names.empty() ? "" : ", ") + name;
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}{}.\n", roff_text(names), roff_text(option->get_type_name()),
                            roff_text(option->get_description()), option->get_required() ? " (required)" : "");
    }
    return text;
}

} // namespace

std::string man_page(const CLI::App& app, const std::vector<CommandEntry>& entries) {
    std::string page = fmt::format(".TH CHARIOT 1 \"\" \"Chariot {}\"\n.ad l\n.nh\n{}{}.SH COMMANDS\n", CHARIOT_VERSION,
                                   man_opening, roff_options(app));
    for (const CommandEntry& entry : entries) {
        page += fmt::format(".SS chariot {}\n{}.\n{}.PP\nExamples:\n", entry.name, roff_text(entry.summary),
                            roff_options(*app.get_subcommand(std::string(entry.name))));
        for (const std::string_view example : entry.examples)
            page += fmt::format(".HP\n{}\n.PD 0\n", roff_text(example));
        page += ".PD\n";
    }
    return page.append(man_closing);
}

} // namespace chariot::cli
