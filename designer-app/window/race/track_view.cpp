#include "window/race/track_view.hpp"

#include "window/table/silks.hpp"

#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace chariot::window {
namespace {

constexpr double inches_a_yard = 36;
// Yards across the close view, when a chariot is alone in it.
constexpr double closest_span = 27;

QTransform yards_to_pixels(QPointF centre, double scale, const QRectF& frame) {
    return QTransform::fromTranslate(frame.center().x(), frame.center().y())
        .scale(scale, scale)
        .translate(-centre.x(), -centre.y());
}

QRectF disc_about(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

void paint_standing(QPainter& painter, const QRectF& disc, const race::Position& position) {
    const bool crashed = position.status == race::RunnerState::crashed;
    painter.save();
    painter.setOpacity(crashed ? 0.6 : 1);
    paint_silk(painter, disc, position.racer);
    if (crashed) {
        painter.setOpacity(1);
        painter.setPen(QPen(QColor(0xE0, 0x30, 0x24), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(disc.bottomLeft(), disc.topRight());
    }
    painter.restore();
}

void paint_dust(QPainter& painter, const race::Position& position, double tail) {
    painter.setPen(Qt::NoPen);
    for (int puff = 0; puff < 6; ++puff) {
        const double sway = std::sin(position.yards * 0.6 + puff * 2.1 + static_cast<double>(position.racer));
        const double radius = 0.55 + puff * 0.16;
        painter.setBrush(QColor(255, 248, 228, qRound(std::min(position.speed / 14, 1.0) * (120 - puff * 18))));
        painter.drawEllipse(QPointF(tail - puff * 0.8, sway * 0.1 * (puff + 2)), radius, radius);
    }
}

} // namespace

RaceTrackView::RaceTrackView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The track"));
    setMinimumSize(360, 300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RaceTrackView::set_race(std::shared_ptr<const race::Race> race) {
    if (race == race_)
        return;
    race_ = std::move(race);
    ground_.emplace(race_->track);
    whole_ = {};
    positions_.clear();
    tokens_.clear();
    for (const race::Racer& racer : race_->racers)
        tokens_.push_back({{racer.entrant.chariot->chariot, racer.entrant.chariot->rules, paint::View::top}});
}

void RaceTrackView::set_positions(std::vector<race::Position> positions) {
    positions_ = std::move(positions);
    update();
}

void RaceTrackView::follow(std::optional<std::size_t> racer) {
    followed_ = racer;
    update();
}

void RaceTrackView::paintEvent(QPaintEvent* /*event*/) {
    if (positions_.empty())
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QSizeF ground = ground_->bounds().size();
    const int strip = std::min(height() * 3 / 8, qRound(width() * ground.height() / ground.width()) + 16);
    paint_close(painter, rect().adjusted(0, 0, 0, -strip - 4));
    paint_whole(painter, rect().adjusted(0, height() - strip, 0, 0));
}

// Each chariot's pull on the view fades with its distance from the subject, so that the view never jumps.
std::pair<QPointF, double> RaceTrackView::camera(QSizeF frame) const {
    const auto chosen = std::ranges::find(positions_, followed_, &race::Position::racer);
    if (chosen == positions_.end()) {
        const bool any = std::ranges::count(positions_, race::RunnerState::crashed, &race::Position::status) <
                         std::ssize(positions_);
        QRectF field;
        for (const race::Position& position : positions_)
            if (!any || position.status != race::RunnerState::crashed)
                field |= disc_about(RaceGround::point_of(position.pose), closest_span * 0.6);
        const double side = std::min(frame.width(), frame.height());
        return {field.center(),
                std::max({closest_span, field.width() * side / frame.width(), field.height() * side / frame.height()}) *
                    1.1};
    }
    const double yards = chosen->yards;
    double pull = 0;
    QPointF sum;
    double squares = 0;
    for (const race::Position& position : positions_) {
        const double share = std::exp(-std::pow((position.yards - yards) / 16, 2));
        const QPointF place = RaceGround::point_of(position.pose);
        pull += share;
        sum += place * share;
        squares += QPointF::dotProduct(place, place) * share;
    }
    const QPointF centre = sum / pull;
    const double spread = std::sqrt(std::max(0.0, squares / pull - QPointF::dotProduct(centre, centre)));
    return {centre, std::hypot(closest_span, 3.6 * spread)};
}

void RaceTrackView::paint_close(QPainter& painter, const QRect& frame) {
    const auto [centre, span] = camera(frame.size());
    const double side = std::min(frame.width(), frame.height());
    const double scale = side / span;
    const QTransform to_pixels = yards_to_pixels(centre, scale, frame);
    seen_ = to_pixels.inverted().mapRect(QRectF(frame));

    painter.save();
    painter.setClipRect(frame);
    painter.setTransform(to_pixels);
    ground_->paint(painter, seen_);
    for (const race::Position& position : positions_ | std::views::reverse)
        paint_chariot(painter, position, side / closest_span);
    painter.resetTransform();
    for (const race::Position& position : positions_ | std::views::reverse) {
        const double back = tokens_[position.racer].drawing.bounds().width() / inches_a_yard + 10 / scale;
        const QPointF behind(-std::cos(position.pose.heading), std::sin(position.pose.heading));
        paint_standing(painter, disc_about(to_pixels.map(RaceGround::point_of(position.pose) + behind * back), 17),
                       position);
    }
    paint_order(painter, frame);
    painter.restore();
}

void RaceTrackView::paint_chariot(QPainter& painter, const race::Position& position, double pixels_a_yard) {
    Token& token = tokens_[position.racer];
    const QRectF inches = token.drawing.bounds();
    // A position is that of the team's noses.
    const QRectF body(QPointF(-inches.width(), inches.top()) / inches_a_yard, inches.size() / inches_a_yard);
    // Spare pixels, as turning an image blurs it.
    if (const QSize size = (body.size() * pixels_a_yard * devicePixelRatioF() * 1.4).toSize();
        token.image.size() != size && !size.isEmpty()) {
        token.image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        token.image.fill(Qt::transparent);
        QPainter onto(&token.image);
        token.drawing.paint(onto, token.image.rect());
    }
    painter.save();
    painter.translate(RaceGround::point_of(position.pose));
    painter.rotate(-qRadiansToDegrees(position.pose.heading));
    paint_dust(painter, position, body.left());
    if (position.status == race::RunnerState::crashed) {
        painter.setBrush(QColor(70, 45, 20, 60));
        painter.drawEllipse(body.center(), body.width() * 0.7, body.width() * 0.45);
        painter.translate(body.center());
        painter.rotate(65 * (1 - std::min(position.speed / 8, 1.0)));
        painter.translate(-body.center());
    }
    painter.drawImage(body, token.image);
    painter.restore();
}

void RaceTrackView::paint_order(QPainter& painter, const QRect& frame) const {
    const race::Position& first = positions_.front();
    const QString stage = first.status != race::RunnerState::running ? tr("Result")
                          : race_->laps > 1 ? tr("Lap %1 of %2").arg(first.lap).arg(race_->laps)
                                            : tr("Order");
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    const double words = painter.fontMetrics().horizontalAdvance(stage) + 20;
    const auto count = static_cast<double>(positions_.size());
    const double step = std::min(22.0, (frame.width() - words - 22) / count);
    const QRectF plate(frame.left() + 8, frame.top() + 8, words + step * count + 5, 28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(28, 24, 20, 205));
    painter.drawRoundedRect(plate, 14, 14);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(12, 0, 0, 0), Qt::AlignVCenter, stage);
    QPointF centre(plate.left() + words + step / 2, plate.center().y());
    for (const race::Position& position : positions_) {
        paint_standing(painter, disc_about(centre, step - 3), position);
        centre.rx() += step;
    }
}

void RaceTrackView::paint_whole(QPainter& painter, const QRect& frame) {
    const QRectF bounds = ground_->bounds();
    const double scale = std::min((frame.width() - 16) / bounds.width(), (frame.height() - 16) / bounds.height());
    if (const QSize size = frame.size() * devicePixelRatioF(); whole_.size() != size) {
        whole_ = QImage(size, QImage::Format_RGB32);
        whole_.setDevicePixelRatio(devicePixelRatioF());
        QPainter onto(&whole_);
        onto.setRenderHint(QPainter::Antialiasing);
        const QRectF page(QPointF(), frame.size());
        onto.setTransform(yards_to_pixels(bounds.center(), scale, page));
        ground_->paint(onto, onto.transform().inverted().mapRect(page.adjusted(-2, -2, 2, 2)));
    }
    painter.setClipRect(frame);
    painter.drawImage(frame.topLeft(), whole_);
    const QTransform to_pixels = yards_to_pixels(bounds.center(), scale, frame);
    painter.setPen(QColor(255, 255, 255, 200));
    painter.setBrush(QColor(255, 255, 255, 36));
    painter.drawRoundedRect(to_pixels.mapRect(seen_), 3, 3);
    for (const race::Position& position : positions_ | std::views::reverse)
        paint_standing(painter, disc_about(to_pixels.map(RaceGround::point_of(position.pose)), 15), position);
}

} // namespace chariot::window
