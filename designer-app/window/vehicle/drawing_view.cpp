#include "window/vehicle/drawing_view.hpp"

#include "paint/drawing/raster.hpp"
#include "window/widgets/look.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QtConcurrent/QtConcurrentRun>

namespace chariot::window {

DrawingView::DrawingView(Document& document, QWidget* parent) : DocumentView(document, parent) {
    setAccessibleName(tr("Drawing"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumHeight(110);
    connect(&picture_, &QFutureWatcherBase::finished, this, &DrawingView::take_picture);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

DrawingView::~DrawingView() {
    picture_.waitForFinished();
}

void DrawingView::refresh() {
    const auto& shown = document().chariot();
    if (!shown)
        return;
    paint::Subject subject(shown->chariot, shown->rules);
    if (subject == subject_ && document().units() == units_)
        return;
    subject_ = std::move(subject);
    units_ = document().units();
    drawn_ = shown;
    plate_.reset();
    // One is painted at a time, so that a run of edits leaves the other cores alone.
    outdated_ = picture_.isRunning();
    if (!outdated_)
        start_picture();
}

void DrawingView::take_picture() {
    if (outdated_ && picture_.future().isFinished()) {
        shown_ = picture_.result();
        start_picture();
    }
    update();
}

DrawingView::Canvas DrawingView::canvas() const {
    return {size(), devicePixelRatio(), parchment(palette()), font().family()};
}

QRectF DrawingView::target() const {
    return QRectF(rect()).adjusted(14, 8, -14, -8);
}

std::optional<Part> DrawingView::part_at(QPoint point) const {
    if (drawn_ && !plate_)
        plate_.emplace(drawn_->chariot, drawn_->rules, units_);
    return plate_ ? plate_->part_at(point, target()) : std::nullopt;
}

void DrawingView::start_picture() {
    outdated_ = false;
    picture_.cancel();
    if (std::exchange(painted_on_, canvas()) != canvas())
        shown_ = {};
    picture_.setFuture(QtConcurrent::run([drawn = drawn_, units = units_, on = painted_on_, area = target()] {
        return paint::raster(on.size, on.ratio, on.ground, [&](QPainter& painter) {
            painter.setFont(QFont(on.font));
            if (drawn)
                paint::Plate(drawn->chariot, drawn->rules, units).paint(painter, area);
        });
    }));
}

void DrawingView::paintEvent(QPaintEvent* /*event*/) {
    if (canvas() != painted_on_)
        start_picture();
    if (shown_.isNull() || picture_.future().isFinished())
        shown_ = picture_.result();
    QPainter(this).drawImage(rect(), shown_);
}

void DrawingView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(part_at(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void DrawingView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Part> part = part_at(event->pos()); part && event->button() == Qt::LeftButton)
        Q_EMIT part_clicked(*part);
}

} // namespace chariot::window
