#include "cli/rules_argument.hpp"

#include "cli/console.hpp"
#include "core/refusal.hpp"
#include "io/packs.hpp"
#include "rules/overlay.hpp"

namespace chariot::cli {
namespace {

HouseRules pack_argument(const std::string& file, Audience audience) {
    if (file == "mythic")
        return builtin_pack(file);
    const auto [name, bytes] = read_argument(file);
    return require(read_pack(bytes, name, audience));
}

} // namespace

HouseRules load_house_rules(std::span<const std::string> files, Audience audience) {
    HouseRules rules;
    for (const std::string& file : files)
        rules = merged(std::move(rules), pack_argument(file, audience));
    return rules;
}

} // namespace chariot::cli
