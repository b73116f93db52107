#pragma once

#include "board/board.hpp"

#include <QPolygonF>

class QPainter;

namespace chariot::window {

/// Where a board lies in a widget.
struct BoardFrame {
    QPointF origin;
    /// Pixels to the board's unit.
    double scale = 1;

    /// As large as fits `room`, centred.
    [[nodiscard]] static BoardFrame fitting(const board::Board& board, const QRectF& room);
    [[nodiscard]] QPointF point(board::Spot spot) const { return origin + QPointF(spot.x, spot.y) * scale; }
    [[nodiscard]] QPolygonF polygon(const std::vector<board::Spot>& spots) const;
    [[nodiscard]] QRectF area(const board::Board& board) const {
        return {origin, QSizeF(board.width, board.height) * scale};
    }
};

/// Paints a board's zones and lines.
void paint_terrain(QPainter& painter, const board::Board& board, const BoardFrame& frame);

/// Differs whenever the painting would.
[[nodiscard]] std::size_t terrain_key(const board::Board& board);

} // namespace chariot::window
