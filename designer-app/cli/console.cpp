#include "cli/console.hpp"

#include "core/refusal.hpp"
#include "io/file.hpp"

#include <cstdio>
#include <iostream>

#include <unistd.h>

namespace chariot::cli {

Loaded load_argument(const std::string& file) {
    constexpr std::string_view name = "standard input";
    return require(file == "-" ? read_xml(require(read_stream(std::cin, name)), name) : load(file));
}

std::vector<Campaign> load_campaigns(std::span<const std::string> files) {
    std::vector<Campaign> campaigns;
    for (const std::string& file : files)
        campaigns.push_back(load_argument(file).campaign);
    return campaigns;
}

void deliver(std::string_view bytes, const std::string& file) {
    if (!file.empty() && file != "-")
        require(write_file(file, bytes));
    else if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        refuse("cannot write to standard output: {}", std::generic_category().message(errno));
}

void tell(std::string_view message) {
    std::cerr << message << '\n';
}

void show_progress(long long done, long long total) {
    if (total > 10 && isatty(fileno(stderr)) != 0)
        std::cerr << fmt::format("\r{} of {}{}", done, total, done == total ? "\n" : "");
}

} // namespace chariot::cli
