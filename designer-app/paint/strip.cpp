#include "paint/strip.hpp"

#include <QPainter>

namespace chariot::paint {

QColor Inks::operator[](Ink ink) const {
    return std::array{text, quiet, rule, wash}.at(static_cast<std::size_t>(ink));
}

void Strip::add_rule(double width, double y, Ink ink, double thickness) {
    QPainterPath path({0, y});
    path.lineTo(width, y);
    shapes.push_back({path, ink, thickness});
}

double height_of(std::span<const Strip> strips) {
    double height = strips.empty() ? 0 : -strips.front().gap;
    for (const Strip& strip : strips)
        height += strip.gap + strip.height;
    return height;
}

void paint_strips(QPainter& painter, std::span<const Placed> strips, const Inks& inks) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [strip, at] : strips) {
        for (const Linework& shape : strip.shapes) {
            const QPen outline(inks[shape.ink], shape.stroke, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
            painter.setPen(shape.stroke > 0 ? outline : Qt::NoPen);
            painter.setBrush(shape.stroke > 0 ? QBrush() : inks[shape.ink]);
            painter.drawPath(shape.path.translated(at));
        }
        if (strip.picture) {
            painter.save();
            painter.translate(at);
            strip.picture(painter, strip.height);
            painter.restore();
        }
    }
    painter.scale(1 / Text::magnification, 1 / Text::magnification);
    for (const auto& [strip, at] : strips) {
        for (const Words& words : strip.words) {
            painter.setPen(inks[words.ink]);
            words.text.paint(painter, words.line, at + words.baseline);
        }
    }
    painter.restore();
}

} // namespace chariot::paint
