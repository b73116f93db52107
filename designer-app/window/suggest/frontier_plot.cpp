#include "window/suggest/frontier_plot.hpp"

#include "core/format.hpp"
#include "paint/strings.hpp"
#include "window/widgets/look.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace chariot::window {
namespace {

// The least of 1, 2, 5, 10, 20 and so on that reaches `least`.
int round_step(double least) {
    int step = 1;
    for (int turn = 0; step < least && step < 1'000'000'000; ++turn)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

// From violet for the slowest through green to red for the fastest.
QColor move_colour(double share, const QPalette& palette) {
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    return QColor::fromHsvF(static_cast<float>(0.74 * (1 - share)), dark ? 0.55F : 0.85F, dark ? 0.98F : 0.74F);
}

} // namespace

FrontierPlot::FrontierPlot() {
    setAccessibleName(tr("Plot of the answers"));
    setAccessibleDescription(tr("Protection against price, with a line for each Move. The table lists the same."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FrontierPlot::set_merits(std::vector<suggest::Merit> merits) {
    merits_ = std::move(merits);
    if (!merits_.empty()) {
        const double least = std::max(merits_.front().price.to_double(), 1.0);
        const double most = std::max(merits_.back().price.to_double(), least);
        const double margin = std::max(std::pow(most / least, 0.06), 1.01);
        least_price_ = least / margin;
        most_price_ = most * margin;
        most_protection_ = std::max(std::ranges::max(merits_, {}, &suggest::Merit::protection).protection, 1);
    }
    update();
}

void FrontierPlot::set_current(std::size_t index) {
    current_ = index;
    update();
}

QRectF FrontierPlot::area() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(3 * line, 2.4 * line, -line, -2.9 * line);
}

double FrontierPlot::x_of(double price) const {
    return area().left() +
           (area().width() * std::log(std::max(price, 1.0) / least_price_) / std::log(most_price_ / least_price_));
}

double FrontierPlot::y_of(int protection) const {
    return area().bottom() - (area().height() * protection / most_protection_);
}

QPointF FrontierPlot::point_of(std::size_t index) const {
    return {x_of(merits_.at(index).price.to_double()), y_of(merits_.at(index).protection)};
}

std::optional<std::size_t> FrontierPlot::answer_near(QPointF point) const {
    std::optional<std::size_t> nearest;
    double least = 1.5 * fontMetrics().height();
    for (std::size_t index = 0; index < merits_.size(); ++index) {
        if (const double distance = QLineF(point, point_of(index)).length(); distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

bool FrontierPlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto index = answer_near(help->pos()))
        text = tr("%1, Move %2, protection %3")
                   .arg(to_qt(chariot::show(merits_[*index].price)))
                   .arg(merits_[*index].move)
                   .arg(merits_[*index].protection);
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void FrontierPlot::mousePressEvent(QMouseEvent* event) {
    if (const auto index = answer_near(event->position()))
        Q_EMIT chosen(*index);
}

void FrontierPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(inks_of(palette()).rule);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (merits_.empty())
        return;
    paint_axes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_answers(painter);
}

void FrontierPlot::paint_axes(QPainter& painter) const {
    const paint::Inks inks = inks_of(palette());
    const QRectF plot = area();
    const double line = fontMetrics().height();
    const auto mark = [&](const QLineF& rule, const QRectF& room, Qt::Alignment align, const QString& text) {
        painter.setPen(inks.wash);
        painter.drawLine(rule.toLine());
        painter.setPen(inks.quiet);
        painter.drawText(room, static_cast<int>(align | Qt::AlignVCenter), text);
    };
    const int step = round_step(most_protection_ * 1.6 * line / plot.height());
    for (int protection = 0; protection <= most_protection_; protection += step) {
        const double y = y_of(protection);
        mark({plot.left(), y, plot.right(), y}, {0, y - line, plot.left() - (line / 3), 2 * line}, Qt::AlignRight,
             QString::number(protection));
    }
    const auto dollars = [](double price) {
        return to_qt(chariot::show(Money::from_ticks(std::llround(price) * Money::scale)));
    };
    // Each mark is the first round price that leaves room for the label before it.
    const double room = 1.3 * fontMetrics().horizontalAdvance(dollars(most_price_));
    const double ratio = std::pow(most_price_ / least_price_, room / plot.width());
    for (double price = least_price_; price <= most_price_; price *= ratio) {
        const double unit = round_step(price * (ratio - 1) / 2);
        price = std::ceil(price / unit) * unit;
        if (const double x = x_of(price); price <= most_price_ && x + (room / 2.6) < width())
            mark({x, plot.top(), x, plot.bottom()}, {x - room, plot.bottom() + (line / 2), 2 * room, line},
                 Qt::AlignHCenter, dollars(price));
    }
    painter.drawText(QRectF(plot.left(), height() - (1.4 * line), plot.width(), line), Qt::AlignCenter,
                     tr("Total price"));
    painter.save();
    painter.translate(line / 3, plot.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, plot.height(), line), Qt::AlignCenter, tr("Protection"));
    painter.restore();
}

void FrontierPlot::paint_answers(QPainter& painter) const {
    std::map<int, QPolygonF> lines;
    for (std::size_t index = 0; index < merits_.size(); ++index)
        lines[merits_[index].move].append(point_of(index));

    // The key names every line that it has room for, and always the fastest.
    const double line = fontMetrics().height();
    const double start = area().left() + fontMetrics().horizontalAdvance(tr("Move")) + line;
    const double pitch = fontMetrics().horizontalAdvance(QString::number(lines.rbegin()->first)) + (1.6 * line);
    const int count = static_cast<int>(lines.size());
    const int stride = static_cast<int>(std::ceil(count * pitch / std::max(width() - start - pitch, pitch)));
    QRectF key(area().left(), line / 2, start, line);
    painter.setPen(inks_of(palette()).quiet);
    painter.drawText(key, Qt::AlignVCenter, tr("Move"));
    key.moveLeft(start);

    for (int rank = 0; const auto& [speed, points] : lines) {
        const QColor colour = move_colour(rank / std::max(count - 1.0, 1.0), palette());
        const bool current = current_ < merits_.size() && merits_[current_].move == speed;
        painter.setPen(QPen(colour, current ? 2.6 : 1.1));
        painter.drawPolyline(points);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        for (const QPointF& point : points)
            painter.drawEllipse(point, 3.3, 3.3);
        if ((count - ++rank) % stride != 0)
            continue;
        painter.drawEllipse(QPointF(key.left(), key.center().y()), 4.5, 4.5);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(key.translated(line / 2, 0), Qt::AlignVCenter, QString::number(speed));
        key.translate(pitch, 0);
    }
    if (current_ < merits_.size()) {
        painter.setPen(QPen(palette().color(QPalette::Text), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(point_of(current_), 7, 7);
    }
}

} // namespace chariot::window
