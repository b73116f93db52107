#include "texture.hpp"

#include <algorithm>
#include <cmath>

namespace chariot::paint {
namespace {

/// Cuts patterns to a region by geometry, because Qt 6.4 leaves clipping out of the SVG that it writes.
class Hatcher {
public:
    explicit Hatcher(const QPainterPath& region) : edge_(region.toFillPolygon()), box_(edge_.boundingRect()) {}

    /// Calls `draw(y, left, right)` for each stretch inside the region of level lines `pitch` apart.
    void rows(qreal pitch, auto draw) const {
        for (int row = 1; row * pitch < box_.height(); ++row) {
            const qreal y = box_.top() + row * pitch;
            const std::vector<qreal> ends = crossings(y);
            for (std::size_t end = 1; end < ends.size(); end += 2)
                draw(y, ends[end - 1], ends[end]);
        }
    }

    /// Calls `draw(centre)` for each cell of a brickwork grid where a `mark` of that size lies inside the region.
    void cells(QSizeF pitch, QSizeF mark, auto draw) const {
        rows(pitch.height(), [&](qreal y, qreal left, qreal right) {
            const qreal origin = box_.left() + std::round((y - box_.top()) / pitch.height()) * pitch.width() / 2;
            const auto first = static_cast<int>(std::ceil((left + mark.width() / 2 - origin) / pitch.width()));
            for (int column = first; origin + column * pitch.width() + mark.width() / 2 < right; ++column) {
                const QPointF centre(origin + column * pitch.width(), y);
                const QPointF half(0, mark.height() / 2);
                if (edge_.containsPoint(centre + half, Qt::OddEvenFill) &&
                    edge_.containsPoint(centre - half, Qt::OddEvenFill))
                    draw(centre);
            }
        });
    }

private:
    [[nodiscard]] std::vector<qreal> crossings(qreal y) const {
        std::vector<qreal> xs;
        for (qsizetype next = 1; next < edge_.size(); ++next) {
            const QPointF from = edge_[next - 1];
            const QPointF to = edge_[next];
            if ((from.y() > y) != (to.y() > y))
                xs.push_back(std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y())));
        }
        std::ranges::sort(xs);
        return xs;
    }

    QPolygonF edge_;
    QRectF box_;
};

} // namespace

void add_surface(Scene& scene, const QPainterPath& region, const Finish& finish, qreal grain) {
    scene.fill(region, finish.colour);
    const Hatcher hatcher(region);
    const QColor shadow =
        blend(finish.colour, finish.colour.lightnessF() < 0.25F ? pigment::linen : pigment::ink, 0.55F);
    QPainterPath lines;
    QPainterPath spots;
    QColor spot_colour = pigment::gold;
    const auto stroke = [&](QPointF from, QPointF to) {
        lines.moveTo(from);
        lines.lineTo(to);
    };
    const auto plank = [&](qreal y, qreal left, qreal right) { stroke({left, y}, {right, y}); };

    if (finish.look == "planks") {
        hatcher.rows(4.6 * grain, plank);
    } else if (finish.look == "studded") {
        hatcher.rows(7.5 * grain, plank);
        hatcher.cells(QSizeF(5, 3.75) * grain, QSizeF(3, 3) * grain,
                      [&](QPointF at) { spots.addEllipse(at, 0.65 * grain, 0.65 * grain); });
    } else if (finish.look == "wicker") {
        hatcher.cells(QSizeF(4.4, 1.5) * grain, QSizeF(2.6, 0.6) * grain,
                      [&](QPointF at) { stroke(at - QPointF(1.3 * grain, 0), at + QPointF(1.3 * grain, 0)); });
    } else if (finish.look == "scale") {
        hatcher.cells(QSizeF(3.6, 2.7) * grain, QSizeF(2.8, 1.8) * grain, [&](QPointF at) {
            lines.moveTo(at + QPointF(-1.8, -1.1) * grain);
            lines.cubicTo(at + QPointF(-1.6, 2) * grain, at + QPointF(1.6, 2) * grain, at + QPointF(1.8, -1.1) * grain);
        });
    } else if (finish.look == "cloth") {
        spot_colour = blend(finish.colour, pigment::linen, 0.75F);
        hatcher.cells(QSizeF(5.4, 3.4) * grain, QSizeF(3.4, 3.4) * grain, [&](QPointF at) {
            spots.addPath(
                placed_at(at, 45).map(rounded_box({QPointF(-0.6, -0.6) * grain, QSizeF(1.2, 1.2) * grain}, 0)));
        });
    } else if (finish.look == "hide") {
        spot_colour = blend(finish.colour, QColor(0x4a, 0x2c, 0x1a), 0.85F);
        spots.setFillRule(Qt::WindingFill);
        hatcher.cells(QSizeF(9, 5.6) * grain, QSizeF(5, 5) * grain, [&, turn = 0.0](QPointF at) mutable {
            // Turning by the golden angle keeps any two patches from looking alike.
            const QTransform patch = placed_at(at, turn += 137.5).scale(grain, grain);
            for (const auto& [centre, radius] :
                 {std::pair(QPointF(-0.9, 0), 1.5), {{1.1, 0.6}, 1.15}, {{0.3, -1.1}, 0.95}})
                spots.addPath(patch.map(circle(centre, radius)));
        });
    }
    scene.line(lines, shadow, 0.3);
    scene.add({spots, spot_colour, finish.look == "studded" ? pigment::ink : QColor(), 0.2});
}

} // namespace chariot::paint
