#pragma once

#include <chariot/core/finding.hpp>

#include <QWidget>

#include <optional>

namespace chariot::window {

/// A bar that shows how much of a limit is used, under its name and its figures.
class Gauge : public QWidget {
    Q_OBJECT

public:
    explicit Gauge(const QString& name, QWidget* parent = nullptr);

    /// `alarm` colours the bar as a finding of that severity.
    void set_reading(const QString& title, const QString& figures, double used, double limit,
                     std::optional<Severity> alarm);
    [[nodiscard]] QSize sizeHint() const override { return {200, fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    QString figures_;
    double share_ = 0;
    std::optional<Severity> alarm_;
};

} // namespace chariot::window
