#include "window/vehicle/drawing_view.hpp"

#include "window/widgets/look.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace chariot::window {

DrawingView::DrawingView(Document& document, QWidget* parent) : DocumentView(document, parent) {
    setAccessibleName(tr("Drawing"));
    setMouseTracking(true);
    setMinimumHeight(110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void DrawingView::refresh() {
    plate_.reset();
    if (const auto& subject = document().chariot())
        plate_.emplace(subject->chariot, subject->rules, document().units());
    picture_ = {};
    update();
}

QRectF DrawingView::target() const {
    return QRectF(rect()).adjusted(14, 8, -14, -8);
}

std::optional<Part> DrawingView::part_at(QPoint point) const {
    return plate_ ? plate_->part_at(point, target()) : std::nullopt;
}

void DrawingView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.size() != size() * devicePixelRatio()) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(parchment(palette()));
        QPainter painter(&picture_);
        painter.setFont(font());
        if (plate_)
            plate_->paint(painter, target());
    }
    QPainter(this).drawPixmap(0, 0, picture_);
}

void DrawingView::changeEvent(QEvent* event) {
    picture_ = {};
    DocumentView::changeEvent(event);
}

void DrawingView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(part_at(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void DrawingView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Part> part = part_at(event->pos()); part && event->button() == Qt::LeftButton)
        Q_EMIT part_clicked(*part);
}

} // namespace chariot::window
