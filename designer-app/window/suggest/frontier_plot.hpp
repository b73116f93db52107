#pragma once

#include "suggest/frontier.hpp"

#include <QWidget>

namespace chariot::window {

/// The answers, by price and protection. Those of one Move are joined by a line.
class FrontierPlot : public QWidget {
    Q_OBJECT

public:
    FrontierPlot();

    /// From the cheapest up.
    void set_merits(std::vector<suggest::Merit> merits);
    void set_current(std::size_t index);
    /// Where an answer is drawn.
    [[nodiscard]] QPointF point_of(std::size_t index) const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {280, 160}; }

Q_SIGNALS:
    void chosen(std::size_t index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] double x_of(double price) const;
    [[nodiscard]] double y_of(int protection) const;
    [[nodiscard]] std::optional<std::size_t> answer_near(QPointF point) const;
    void paint_axes(QPainter& painter) const;
    void paint_answers(QPainter& painter) const;

    std::vector<suggest::Merit> merits_;
    std::size_t current_ = 0;
    /// The ends of the axes. Prices are spaced by ratio, as the dearest may be a hundred times the cheapest.
    double least_price_ = 1;
    double most_price_ = 2;
    int most_protection_ = 1;
};

} // namespace chariot::window
