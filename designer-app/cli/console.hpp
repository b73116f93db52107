#pragma once

#include <chariot/io/xml.hpp>

#include "cli/command.hpp"
#include "core/format.hpp"
#include "io/inputs.hpp"
#include "market/secrets.hpp"

#include <span>

namespace chariot::cli {

/// `--for gm|players`.
class AudienceOption {
public:
    void declare(Arguments& arguments);
    [[nodiscard]] Audience value() const;

private:
    std::optional<std::string> typed_;
};

struct Input {
    /// For messages.
    std::string name;
    std::string bytes;
};

/// The whole of a file, or of standard input for "-". Refuses one that cannot be read.
[[nodiscard]] Input read_argument(const std::string& file);

/// Reads a design, and refuses a bad one. It leaves out what `audience` may not know, and says so on standard error.
[[nodiscard]] Loaded load_input(const Input& input, Audience audience);
/// The same for a file, or standard input for "-".
[[nodiscard]] Loaded load_argument(const std::string& file, Audience audience = Audience::players);
/// The campaign that each file is or makes.
[[nodiscard]] std::vector<Campaign> load_campaigns(std::span<const std::string> files,
                                                   Audience audience = Audience::players);

/// Every file that has been read, standard input among them.
[[nodiscard]] Inputs& inputs();

/// Writes a result to a file, or to standard output for "" or "-". Refuses if it cannot, or if that is an input.
void deliver(std::string_view bytes, const std::string& file = "");
/// Writes a line to standard error.
void tell(std::string_view message);
/// Shows how far a long job has got, if standard error is a terminal.
void show_progress(long long done, long long total);

[[nodiscard]] inline Units units_for(bool metric) {
    return metric ? Units::metric : Units::imperial;
}

} // namespace chariot::cli
