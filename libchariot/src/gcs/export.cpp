#include "gcs/export.hpp"

#include "core/format.hpp"
#include "core/random.hpp"

#include <nlohmann/json.hpp>

namespace chariot::gcs {

std::string harmless(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // Older GCS runs what stands between two pairs of bars.
        const bool second_bar = text[at] == '|' && at > 0 && text[at - 1] == '|';
        result += text[at] == '<' ? "‹" : text[at] == '>' ? "›" : second_bar ? "¦" : text.substr(at, 1);
    }
    return result;
}

std::string pounds_text(Weight weight) {
    return decimal(to_number(weight)) + " lb";
}

std::string RowIds::next(char kind, std::string_view key) {
    constexpr std::string_view base64url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string id(1, kind);
    const std::string whole_key = id + std::string(key);
    // FNV-1a, as std::hash differs between platforms.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char letter : whole_key)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    Random random(hash, seen_[whole_key]++);
    while (id.size() < 17)
        id += random.pick(base64url);
    return id;
}

Json Writing::protect(const std::vector<std::string>& locations, int amount) {
    if (amount == 0 || locations.empty())
        return Json::array();
    for (const std::string& location : locations)
        dr[location] += amount;
    return Json::array({{{"type", "dr_bonus"}, {"locations", locations}, {"amount", amount}}});
}

} // namespace chariot::gcs
