#include "scene.hpp"

#include <QPainter>

namespace chariot::paint {
namespace {

QPen round_pen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

bool touches(const Shape& shape, QPointF point, qreal reach) {
    if (shape.fill.isValid() && shape.path.contains(point))
        return true;
    const qreal width = shape.line_width + 2 * reach;
    return width > 0 && QPainterPathStroker(round_pen(Qt::black, width)).createStroke(shape.path).contains(point);
}

} // namespace

void Scene::add(Shape shape) {
    if (shape.path.isEmpty())
        return;
    const qreal edge = shape.line_width / 2;
    const QRectF bounds = shape.path.boundingRect().adjusted(-edge, -edge, edge, edge);
    bounds_ |= bounds;
    entries_.push_back({std::move(shape), bounds, part_});
}

void Scene::add(const Outline& outline, const QTransform& placement, const Palette& palette) {
    for (const Shape& shape : outline.shapes)
        add({placement.map(shape.path), palette(shape.fill), palette(shape.line), shape.line_width});
}

void Scene::fill(const QPainterPath& path, const QColor& colour) {
    add({path, colour, pigment::ink, 0.45});
}

void Scene::line(const QPainterPath& path, const QColor& colour, qreal width) {
    add({path, {}, colour, width});
}

void Scene::rod(const QPainterPath& path, const QColor& colour, qreal width) {
    line(path, pigment::ink, width + 0.7);
    line(path, colour, width);
}

void Scene::paint(QPainter& painter) const {
    for (const Entry& entry : entries_) {
        const Shape& shape = entry.shape;
        painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
        painter.setPen(shape.line.isValid() ? round_pen(shape.line, shape.line_width) : QPen(Qt::NoPen));
        painter.drawPath(shape.path);
    }
}

std::optional<Part> Scene::part_at(QPointF point, qreal reach) const {
    for (const qreal margin : {0.0, reach})
        for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry)
            if (entry->part && entry->bounds.adjusted(-margin, -margin, margin, margin).contains(point) &&
                touches(entry->shape, point, margin))
                return entry->part;
    return std::nullopt;
}

QPainterPath polyline(std::initializer_list<QPointF> points) {
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(points)));
    return path;
}

QPainterPath circle(QPointF centre, qreal radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath rounded_box(const QRectF& box, qreal radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QTransform placed_at(QPointF point, qreal degrees) {
    return QTransform::fromTranslate(point.x(), point.y()).rotate(degrees);
}

} // namespace chariot::paint
