#include "window/actions/odds_chart.hpp"

#include "core/text.hpp"
#include "paint/strings.hpp"
#include "window/widgets/look.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace chariot::window {

OddsChart::OddsChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Odds against speed"));
    setCursor(Qt::PointingHandCursor);
}

void OddsChart::set_points(std::vector<actions::SpeedOdds> points, int speed) {
    points_ = std::move(points);
    const auto nearest = std::ranges::min_element(
        points_, {}, [&](const actions::SpeedOdds& point) { return std::abs(point.speed - speed); });
    current_ = static_cast<std::size_t>(nearest - points_.begin());
    setAccessibleDescription(points_.empty() ? QString() : describe(*nearest));
    update();
}

QString OddsChart::describe(const actions::SpeedOdds& point) {
    if (!point.target)
        return tr("Speed %1: cannot be tried").arg(point.speed);
    QString text = tr("Speed %1: needs %2").arg(point.speed).arg(*point.target);
    for (const Outcome outcome : all_outcomes)
        text +=
            "\n" + to_qt(capitalised(actions::outcome_name(outcome)) + " " + actions::chance_text(point.odds[outcome]));
    return text;
}

// Blue against orange, which every common kind of colour blindness tells apart.
QColor OddsChart::colour(Outcome outcome) const {
    constexpr std::array<QRgb, 4> on_light{0x173f6e, 0x5b93cc, 0xf0d2a8, 0xb8480f};
    constexpr std::array<QRgb, 4> on_dark{0xb5d8ff, 0x4a86c4, 0x6e5738, 0xf08a3c};
    const bool dark = palette().color(QPalette::Window).lightness() < 128;
    return QColor::fromRgb((dark ? on_dark : on_light).at(static_cast<std::size_t>(outcome)));
}

QFont OddsChart::small_font() const {
    QFont small = font();
    small.setPixelSize(std::max(10, fontInfo().pixelSize() - 2));
    return small;
}

QRectF OddsChart::plot() const {
    const QFontMetricsF metrics(small_font());
    return QRectF(rect()).adjusted(metrics.horizontalAdvance("100%") + 5, metrics.height() + 2, -4,
                                   -metrics.height() * 3 - 8);
}

QRectF OddsChart::bar(std::size_t index) const {
    const QRectF area = plot();
    const double width = area.width() / static_cast<double>(std::max<std::size_t>(points_.size(), 1));
    const double left = std::round(area.left() + width * static_cast<double>(index));
    const double right = std::round(area.left() + width * static_cast<double>(index + 1));
    return {left, area.top(), right - left - 1, area.height()};
}

const actions::SpeedOdds& OddsChart::point_at(double x) const {
    const auto count = static_cast<double>(points_.size());
    return points_[static_cast<std::size_t>(std::clamp((x - plot().left()) / plot().width() * count, 0.0, count - 1))];
}

bool OddsChart::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr || points_.empty())
        return QWidget::event(event);
    QToolTip::showText(help->globalPos(), describe(point_at(help->pos().x())), this);
    return true;
}

void OddsChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !points_.empty())
        Q_EMIT speed_chosen(point_at(event->position().x()).speed);
}

void OddsChart::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && !points_.empty())
        Q_EMIT speed_chosen(point_at(event->position().x()).speed);
}

void OddsChart::paintEvent(QPaintEvent* /*event*/) {
    if (points_.empty())
        return;
    QPainter painter(this);
    painter.setFont(small_font());
    paint_bars(painter);
    paint_scales(painter);
    paint_legend(painter);
}

void OddsChart::paint_bars(QPainter& painter) const {
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const QRectF whole = bar(index);
        if (!points_[index].target)
            painter.fillRect(whole, QBrush(inks_of(palette()).rule, Qt::BDiagPattern));
        double bottom = whole.bottom();
        for (const Outcome outcome : all_outcomes) {
            const double height = whole.height() * points_[index].odds[outcome] / Odds::out_of;
            bottom -= height;
            painter.fillRect(QRectF(whole.left(), bottom, whole.width(), height), colour(outcome));
        }
    }
    painter.setPen(QPen(palette().color(QPalette::WindowText), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(bar(current_));
}

void OddsChart::paint_scales(QPainter& painter) const {
    const QRectF area = plot();
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height();
    const auto label = [&](double centre, double top, const QString& text) {
        const double wide = metrics.horizontalAdvance(text) + 1;
        const double left = std::max(0.0, std::min(centre - wide / 2, width() - wide));
        painter.drawText(QRectF(left, top, wide, line), Qt::AlignCenter, text);
    };

    const actions::SpeedOdds& now = points_[current_];
    painter.setPen(palette().color(QPalette::WindowText));
    label(bar(current_).center().x(), 0,
          now.target ? tr("needs %1: %2").arg(*now.target).arg(to_qt(actions::chance_text(now.odds.successes())))
                     : tr("cannot be tried"));

    painter.setPen(inks_of(palette()).quiet);
    for (const int percent : {0, 50, 100})
        painter.drawText(QRectF(0, area.bottom() - area.height() * percent / 100 - line / 2, area.left() - 4, line),
                         Qt::AlignRight | Qt::AlignVCenter, QString("%1%").arg(percent));
    const double needed = metrics.horizontalAdvance(QString::number(points_.back().speed)) + 6;
    const auto every = static_cast<std::size_t>(std::ceil(needed / std::max(bar(0).width(), 1.0)));
    for (std::size_t index = 0; index < points_.size(); index += every)
        label(bar(index).center().x(), area.bottom() + 2, QString::number(points_[index].speed));
}

void OddsChart::paint_legend(QPainter& painter) const {
    const double line = QFontMetricsF(painter.font()).height();
    const std::array<std::pair<Outcome, QString>, 4> keys{{{Outcome::success, tr("Success")},
                                                           {Outcome::critical_success, tr("Critical success")},
                                                           {Outcome::failure, tr("Failure")},
                                                           {Outcome::critical_failure, tr("Critical failure")}}};
    const QRectF area = plot();
    painter.setPen(inks_of(palette()).quiet);
    for (int index = 0; const auto& [outcome, name] : keys) {
        const int row = index / 2;
        const QPointF corner(area.left() + (index % 2) * area.width() * 0.4, height() - line * (2 - row));
        painter.fillRect(QRectF(corner.x(), corner.y() + line / 2 - 4, 9, 9), colour(outcome));
        painter.drawText(QRectF(corner.x() + 13, corner.y(), area.width(), line), Qt::AlignVCenter, name);
        ++index;
    }
}

} // namespace chariot::window
