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

} // namespace

Drawing from_above(const sheet::Picture& piece) {
    const Evaluated& subject = *piece.subject;
    if (piece.kind == sheet::PictureKind::counter)
        return {subject.chariot, subject.rules, View::top};
    return {subject.chariot, subject.rules,
            piece.kind == sheet::PictureKind::person_counter ? Drawing::Lone::person : Drawing::Lone::animal};
}

QSize token_cells(const Drawing& drawing) {
    const QSizeF yards = drawing.bounds().size().transposed() / inches_in_a_cell;
    return {static_cast<int>(std::ceil(yards.width())), static_cast<int>(std::ceil(yards.height()))};
}

QByteArray token_png(const Drawing& drawing, const std::string& name, int grid) {
    check_range(Number(grid), grid_range, "the grid");
    const QSize cells = token_cells(drawing);
    if (const int longest = std::max(cells.width(), cells.height()); longest * grid > longest_token)
        refuse("the token would be {} pixels long, and tabletops load {} at most; use a grid of {} or less",
               longest * grid, longest_token, longest_token / longest);

    QImage image(cells * grid, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setText(QStringLiteral("Title"), to_qt(name));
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
