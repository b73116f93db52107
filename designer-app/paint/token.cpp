#include "paint/token.hpp"

#include "core/refusal.hpp"
#include "paint/strings.hpp"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include <cmath>

namespace chariot::paint {
namespace {

constexpr double inches_in_a_cell = 36;
// The largest texture that most graphics cards take.
constexpr int longest_token = 8192;

QSize cells_under(const Drawing& drawing) {
    const QSizeF yards = drawing.bounds().size().transposed() / inches_in_a_cell;
    return {static_cast<int>(std::ceil(yards.width())), static_cast<int>(std::ceil(yards.height()))};
}

} // namespace

QSize token_cells(const Chariot& chariot, const Rules& rules) {
    return cells_under(Drawing(chariot, rules, View::top));
}

QByteArray token_png(const Chariot& chariot, const Rules& rules, int grid) {
    check_range(Number(grid), grid_range, "the grid");
    const Drawing drawing(chariot, rules, View::top);
    const QSize cells = cells_under(drawing);
    if (const int longest = std::max(cells.width(), cells.height()); longest * grid > longest_token)
        refuse("the token would be {} pixels long, and tabletops load {} at most; use a grid of {} or less",
               longest * grid, longest_token, longest_token / longest);

    QImage image(cells * grid, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setText(QStringLiteral("Title"), to_qt(chariot.name));
    image.setText(QStringLiteral("Description"), to_qt(token_size_text(cells, grid)));
    QPainter painter(&image);
    painter.translate(QRectF(image.rect()).center());
    painter.rotate(90);
    QRectF target({}, drawing.bounds().size() * grid / inches_in_a_cell);
    target.moveCenter({});
    drawing.paint(painter, target);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

std::string token_size_text(QSize cells, int grid) {
    return fmt::format("{} × {} cells of {} pixels, a yard to the cell", cells.width(), cells.height(), grid);
}

} // namespace chariot::paint
