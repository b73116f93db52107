#pragma once

#include "actions/plan.hpp"

#include <QWidget>

namespace chariot::window {

/// A bar for each speed, divided among the four outcomes. Pointing at one gives its odds, and clicking chooses it.
class OddsChart : public QWidget {
    Q_OBJECT

public:
    static constexpr int most_bars = 41;

    explicit OddsChart(QWidget* parent = nullptr);

    void set_points(std::vector<actions::SpeedOdds> points, int speed);
    [[nodiscard]] const std::vector<actions::SpeedOdds>& points() const { return points_; }
    /// The whole height of one point's bar.
    [[nodiscard]] QRectF bar(std::size_t index) const;
    [[nodiscard]] QColor colour(Outcome outcome) const;

    [[nodiscard]] QSize sizeHint() const override { return {220, 170}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 130}; }

Q_SIGNALS:
    void speed_chosen(int speed);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont small_font() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] const actions::SpeedOdds& point_at(double x) const;
    [[nodiscard]] static QString describe(const actions::SpeedOdds& point);
    void paint_bars(QPainter& painter) const;
    void paint_scales(QPainter& painter) const;
    void paint_legend(QPainter& painter) const;

    std::vector<actions::SpeedOdds> points_;
    /// The bar nearest the chosen speed.
    std::size_t current_ = 0;
};

} // namespace chariot::window
