#include "crew_sheet/stat_block_text.hpp"

#include "core/text.hpp"

namespace chariot {
namespace {

std::string block_line(const sheet::Block& block) {
    std::string line;
    if (const auto* tiles = std::get_if<sheet::Tiles>(&block)) {
        for (const sheet::Tile& tile : tiles->tiles)
            append(line, tile.label + " " + tile.value.text, "; ");
    } else if (const auto* paragraph = std::get_if<sheet::Paragraph>(&block)) {
        line = paragraph->lead;
        append(line, paragraph->text, ": ");
    }
    return line;
}

} // namespace

std::string stat_block_text(const sheet::Sheet& block) {
    std::string text;
    const auto add = [&](std::string line, std::string_view gap = "\n") {
        std::ranges::replace(line, '\n', ' ');
        append(text, line, gap);
    };
    add(block.title);
    add(block.subtitle);
    for (const sheet::Band& band : block.bands) {
        for (const auto& column : band.columns) {
            for (const sheet::Section& section : column) {
                if (!section.title.empty())
                    add(fmt::format("{} ({})", section.title, section.aside.text), "\n\n");
                for (const sheet::Block& each : section.blocks)
                    add(block_line(each));
            }
        }
    }
    if (text.contains(sheet::changed_mark))
        add(std::string(sheet::changed_legend), "\n\n");
    return text + "\n";
}

} // namespace chariot
