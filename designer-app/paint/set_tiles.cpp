#include "paint/typesetter.hpp"

namespace chariot::paint {

void Typesetter::add(const sheet::Tiles& tiles) {
    const Face face = tiles.headline ? Face::headline : Face::figure;
    const double gutter = tiles.headline ? 4 : 2;
    const double padding = tiles.headline ? 3 : 1.2;
    const double room = room_.width() + gutter;
    std::vector<double> widths;
    double total = 0;
    for (const sheet::Tile& tile : tiles.tiles) {
        const double text =
            std::max(type_.line(tile.label, Face::label).width(), type_.line(tile.value.text, face).width());
        total += widths.emplace_back(std::min(text + 2 * padding + 2 + gutter, room));
    }

    // Too many for one row are shared evenly among several.
    const auto rows = static_cast<std::size_t>(std::ceil(total / room));
    for (std::size_t first = 0; first < widths.size();) {
        const std::size_t most = std::min(widths.size() - first, (widths.size() + rows - 1) / rows);
        std::size_t count = 0;
        double used = 0;
        double widest = 0;
        for (; count < most && used + widths[first + count] <= room; ++count) {
            used += widths[first + count];
            widest = std::max(widest, widths[first + count]);
        }
        const double equal = room / static_cast<double>(count);
        const double share = (room - used) / static_cast<double>(count);

        std::vector<Slot> labels;
        std::vector<Slot> values;
        double left = 0;
        for (std::size_t index = first; index < first + count; ++index) {
            const sheet::Tile& tile = tiles.tiles[index];
            const double width = (widest <= equal ? equal : widths[index] + share) - gutter;
            labels.push_back({tile.label, left, width, Face::label, sheet::Align::centre, Ink::quiet});
            values.push_back({tile.value, left, width, face, sheet::Align::centre, Ink::text, tile.label});
            left += width + gutter;
        }

        Strip row{.height = padding};
        for (const auto* slots : {&labels, &values}) {
            for (const Strip& line : lines(*slots)) {
                for (Words words : line.words) {
                    words.baseline.ry() += row.height;
                    row.words.push_back(std::move(words));
                }
                row.changed = row.changed || line.changed;
                row.height += line.height - 0.6;
            }
        }
        row.height += padding;
        for (const Slot& value : values) {
            const QRectF area(value.left, 0, value.width, row.height);
            QPainterPath box;
            box.addRoundedRect(area, 2, 2);
            // An empty tile is for writing in, so it is left white.
            row.shapes.push_back(value.cell.text.empty() ? Linework{box, Ink::rule, 0.5} : Linework{box, Ink::wash, 0});
            if (!value.cell.working.empty())
                row.spots.push_back({area, value.label, value.cell});
        }
        push({std::move(row)}, gutter, false);
        first += count;
    }
}

} // namespace chariot::paint
