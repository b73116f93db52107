#include "cli/console.hpp"

#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "io/file.hpp"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace chariot::cli {

void AudienceOption::declare(Arguments& arguments) {
    arguments.option("--for", "WHO", typed_, "players (the default), or gm to count hidden faults and show secrets");
}

Audience AudienceOption::value() const {
    return typed_ ? parse_keyword<Audience>(*typed_, "audience") : Audience::players;
}

Inputs& inputs() {
    static Inputs read;
    return read;
}

Input read_argument(const std::string& file) {
    inputs().note(file == "-" ? "/dev/stdin" : file);
    const std::string name = file == "-" ? "standard input" : file;
    return {name, require(file == "-" ? read_stream(std::cin, name) : read_file(file))};
}

Loaded load_input(const Input& input, Audience audience) {
    const auto& [name, bytes] = input;
    Loaded loaded = require(read_xml(bytes, name));
    if (withhold_secrets(loaded.campaign, audience))
        tell(fmt::format("{}: the GM's secrets are left out, and the figures are as the players know them", name));
    return loaded;
}

Loaded load_argument(const std::string& file, Audience audience) {
    return load_input(read_argument(file), audience);
}

std::vector<Campaign> load_campaigns(std::span<const std::string> files, Audience audience) {
    std::vector<Campaign> campaigns;
    for (const std::string& file : files)
        campaigns.push_back(load_argument(file, audience).campaign);
    return campaigns;
}

void deliver(std::string_view bytes, const std::string& file) {
    if (!file.empty() && file != "-")
        return require(inputs().write(file, bytes));
    require(inputs().check("/dev/stdout"));
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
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
