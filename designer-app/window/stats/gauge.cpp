#include "window/stats/gauge.hpp"

#include "window/widgets/look.hpp"

#include <QPainter>

namespace chariot::window {

Gauge::Gauge(const QString& name, QWidget* parent) : QWidget(parent) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Gauge::set_reading(const QString& title, const QString& figures, double used, double limit,
                        std::optional<Severity> alarm) {
    const double share = limit > 0 ? std::clamp(used / limit, 0.0, 1.0) : used > 0 ? 1 : 0;
    if (std::tie(title, figures, share, alarm) == std::tie(title_, figures_, share_, alarm_))
        return;
    title_ = title;
    figures_ = figures;
    share_ = share;
    alarm_ = alarm;
    setAccessibleDescription(title + " " + figures);
    update();
}

void Gauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const paint::Inks inks = inks_of(palette());
    const QRect line(0, 0, width(), fontMetrics().height());
    const int room = width() - fontMetrics().horizontalAdvance(figures_) - 8;
    painter.setPen(inks.text);
    painter.drawText(line, Qt::AlignLeft, fontMetrics().elidedText(title_, Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignRight, figures_);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QRectF bar(0, line.bottom() + 3, width(), 7);
    painter.setBrush(inks.rule);
    painter.drawRoundedRect(bar, 3.5, 3.5);
    bar.setWidth(bar.width() * share_);
    painter.setBrush(alarm_ ? colour_of(*alarm_) : good_green);
    painter.drawRoundedRect(bar, 3.5, 3.5);
}

} // namespace chariot::window
