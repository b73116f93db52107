#include "plate.hpp"

#include "palette.hpp"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace chariot::paint {
namespace {

int label_height(const QRectF& target) {
    return std::clamp(static_cast<int>(target.height() / 16), 8, 14);
}

qreal bar_room(const QRectF& target) {
    return label_height(target) * 1.5;
}

/// Paints a chequered bar and its label at the right of `strip`. `scale` is the length of an inch.
void paint_scale_bar(QPainter& painter, const QRectF& strip, qreal scale, bool metric, int text_height) {
    const qreal unit = scale * (metric ? 100 / 2.54 : 36);
    int count = 1;
    for (const int longer : {2, 3, 5, 10, 20})
        if (longer * unit <= strip.width() * 0.5)
            count = longer;
    const QString label = metric ? QCoreApplication::translate("Plate", "%1 m").arg(count)
                                 : QCoreApplication::translate("Plate", "%1 yd").arg(count);

    painter.save();
    QFont font(painter.font().families());
    font.setPixelSize(text_height);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(pigment::ink, text_height / 16.0, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    const qreal thickness = text_height * 0.3;
    const qreal left = strip.right() - count * unit - 1;
    for (int step = 0; step < count; ++step) {
        painter.setBrush(step % 2 == 0 ? pigment::ink : QColor(Qt::white));
        painter.drawRect(QRectF(left + step * unit, strip.center().y() - thickness / 2, unit, thickness));
    }
    painter.drawText(QRectF(strip.topLeft(), QPointF(left - text_height / 2.0, strip.bottom())),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
    painter.restore();
}

} // namespace

Plate::Plate(const Chariot& chariot, const Rules& rules, Units units)
    : side_(chariot, rules, View::side), top_(chariot, rules, View::top), units_(units) {}

QRectF Plate::frame(View view, const QRectF& target) const {
    const QSizeF side = side_.bounds().size();
    const QSizeF top = top_.bounds().size();
    const qreal above_bar = target.height() - bar_room(target);
    const qreal scale = std::max(0.0, std::min({target.width() * 0.97 / (side.width() + top.width()),
                                                target.height() / side.height(), above_bar / top.height()}));
    // Stacked views share an origin, so that each part is over itself.
    const qreal left = std::min(side_.bounds().left(), top_.bounds().left());
    const qreal span = std::max(side_.bounds().right(), top_.bounds().right()) - left;
    const qreal stacked = std::min(target.width() / span, above_bar * 0.95 / (side.height() + top.height()));
    if (stacked > scale * 1.25) {
        const QSizeF size = (view == View::side ? side : top) * stacked;
        const qreal slack = above_bar - (side.height() + top.height()) * stacked;
        const qreal y = view == View::side ? slack / 4 : above_bar - slack / 4 - size.height();
        const qreal x = (target.width() - span * stacked) / 2 +
                        ((view == View::side ? side_ : top_).bounds().left() - left) * stacked;
        return {target.topLeft() + QPointF(x, y), size};
    }
    const qreal spare = target.width() - (side.width() + top.width()) * scale;
    const qreal gap = std::max(spare / 3, target.width() * 0.03);
    const qreal margin = (spare - gap) / 2;
    if (view == View::side)
        return {{target.left() + margin, target.center().y() - side.height() * scale / 2}, side * scale};
    return {{target.right() - margin - top.width() * scale, target.top() + (above_bar - top.height() * scale) / 2},
            top * scale};
}

void Plate::paint(QPainter& painter, const QRectF& target) const {
    const QRectF side = frame(View::side, target);
    const QRectF top = frame(View::top, target);
    if (top.isEmpty())
        return;
    side_.paint(painter, side);
    top_.paint(painter, top);
    const qreal strip_top = std::max(top.bottom(), side.bottom() - bar_room(target));
    paint_scale_bar(painter, {top.left(), strip_top, top.width(), bar_room(target)},
                    top.width() / top_.bounds().width(), units_ == Units::metric, label_height(target));
}

std::optional<Part> Plate::part_at(QPointF point, const QRectF& target) const {
    const auto part = side_.part_at(point, frame(View::side, target));
    return part ? part : top_.part_at(point, frame(View::top, target));
}

} // namespace chariot::paint
