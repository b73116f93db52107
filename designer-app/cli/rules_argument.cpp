#include "cli/rules_argument.hpp"

#include "core/refusal.hpp"
#include "io/file.hpp"
#include "io/packs.hpp"
#include "rules/overlay.hpp"

#include <iostream>

namespace chariot::cli {
namespace {

HouseRules pack_argument(const std::string& file) {
    if (file == "mythic")
        return builtin_pack(file);
    const std::string name = file == "-" ? "standard input" : file;
    return require(read_pack(require(file == "-" ? read_stream(std::cin, name) : read_file(file)), name));
}

} // namespace

HouseRules load_house_rules(std::span<const std::string> files) {
    HouseRules rules;
    for (const std::string& file : files)
        rules = merged(std::move(rules), pack_argument(file));
    return rules;
}

} // namespace chariot::cli
