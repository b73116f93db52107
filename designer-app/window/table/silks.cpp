#include "window/table/silks.hpp"

#include <QPainter>

#include <array>

namespace chariot::window {

QColor silk_colour(std::size_t racer) {
    static constexpr std::array<QRgb, 12> colours{0xC9352B, 0x2563C4, 0x2B8245, 0xF2C230, 0x8044B0, 0xF08A24,
                                                  0x4CC3D9, 0xF09AC0, 0x6E4524, 0xF7F4EC, 0x2A2A30, 0xA8CC4A};
    return {colours.at(racer % colours.size())};
}

QColor ink_on(const QColor& colour) {
    return qGray(colour.rgb()) > 140 ? QColor(0x20, 0x1A, 0x14) : QColor(Qt::white);
}

void paint_silk(QPainter& painter, const QRectF& disc, std::size_t racer) {
    const QColor colour = silk_colour(racer);
    const QColor ink = ink_on(colour);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(ink.red(), ink.green(), ink.blue(), 170), disc.height() / 18));
    painter.setBrush(colour);
    painter.drawEllipse(disc);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(disc.height() * (racer < 9 ? 0.66 : 0.54)));
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(disc, Qt::AlignCenter, QString::number(racer + 1));
    painter.restore();
}

QIcon silk_icon(std::size_t racer) {
    QIcon icon;
    for (const int side : {20, 40, 80}) {
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        const qreal rim = side / 20.0;
        paint_silk(painter, QRectF(image.rect()).adjusted(rim, rim, -rim, -rim), racer);
        painter.end();
        icon.addPixmap(QPixmap::fromImage(image));
    }
    return icon;
}

} // namespace chariot::window
