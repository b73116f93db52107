#pragma once

#include "paint/drawing/drawing.hpp"
#include "race/replay.hpp"
#include "window/race/ground.hpp"

#include <QWidget>

namespace chariot::window {

/// A race at one instant: a close view to scale that follows a chariot, and the whole track beneath it.
class RaceTrackView : public QWidget {
    Q_OBJECT

public:
    explicit RaceTrackView(QWidget* parent = nullptr);

    void set_race(std::shared_ptr<const race::Race> race);
    /// `positions` are in order of place.
    void set_positions(std::vector<race::Position> positions);
    /// With no racer, it keeps the whole field in view.
    void follow(std::optional<std::size_t> racer);

    [[nodiscard]] const std::vector<race::Position>& positions() const { return positions_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A drawing, kept as an image because it is painted in every frame.
    struct Token {
        paint::Drawing drawing;
        QImage image{};
    };

    /// The middle of the close view, and how many yards its shorter side spans.
    [[nodiscard]] std::pair<QPointF, double> camera(QSizeF frame) const;
    void paint_close(QPainter& painter, const QRect& frame);
    void paint_chariot(QPainter& painter, const race::Position& position, double pixels_a_yard);
    void paint_order(QPainter& painter, const QRect& frame) const;
    void paint_whole(QPainter& painter, const QRect& frame);

    std::shared_ptr<const race::Race> race_;
    std::optional<RaceGround> ground_;
    std::vector<Token> tokens_;
    QImage whole_;
    std::vector<race::Position> positions_;
    std::optional<std::size_t> followed_;
    /// What the close view shows, in yards.
    QRectF seen_;
};

} // namespace chariot::window
