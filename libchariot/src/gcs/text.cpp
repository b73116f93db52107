#include "gcs/text.hpp"

#include "core/text.hpp"

#include <array>

namespace chariot::gcs {
namespace {

struct LookAlike {
    std::string_view plain;
    std::string_view stand_in;
};

// Older GCS runs what stands between two pairs of bars.
constexpr auto markup = std::to_array<LookAlike>({{"<", "‹"}, {">", "›"}, {"||", "|¦"}, {"¦|", "¦¦"}});
constexpr auto markdown = std::to_array<LookAlike>({{"*", "∗"},
                                                    {"_", "ˍ"},
                                                    {"`", "ˋ"},
                                                    {"[", "［"},
                                                    {"]", "］"},
                                                    {"\\", "∖"},
                                                    {"#", "＃"},
                                                    {"~", "∼"},
                                                    {"\n", "\n\n"}});

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

} // namespace

std::string harmless(std::string_view text) {
    std::string result(text);
    for (const auto& [plain, stand_in] : markup)
        result = replaced(result, plain, stand_in);
    return result;
}

std::string harmless_note(std::string_view text) {
    std::string result = harmless(text);
    for (const auto& [plain, stand_in] : markdown)
        result = replaced(result, plain, stand_in);
    return result;
}

std::string plain_text(std::string_view note, bool ours) {
    constexpr std::string_view escapable = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    std::string text;
    for (std::size_t at = 0; at < note.size(); ++at) {
        if (note[at] == '\\' && at + 1 < note.size() && escapable.contains(note[at + 1]))
            ++at;
        text += note[at];
    }
    if (!ours)
        return text;
    text = replaced(replaced(replaced(replaced(text, "‹", "<"), "›", ">"), "¦", "|"), "\u200B", "");
    for (const auto& [plain, stand_in] : markdown)
        text = replaced(text, stand_in, plain);
    return storable(text);
}

} // namespace chariot::gcs
