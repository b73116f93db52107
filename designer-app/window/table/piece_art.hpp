#pragma once

#include "window/table/terrain.hpp"

#include <QColor>
#include <QFontMetrics>
#include <QImage>
#include <QPainterPath>

#include <map>

namespace chariot::window {

/// The colour of a side, or grey for `board::nobody`.
[[nodiscard]] QColor side_colour(int side);

/// A piece's edge in the widget.
[[nodiscard]] QPainterPath outline_of(const board::Piece& piece, const BoardFrame& frame);

/// A bar of `full` steps, which turns from green to red as they go.
void paint_gauge(QPainter& painter, const QRectF& bar, int health, int full);
void paint_pill(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);
/// Drops words from the end until a name fits, but keeps the number that tells it from its namesakes.
[[nodiscard]] QString shortened(const QString& name, const QFontMetrics& metrics, int room);

/// Paints pieces. It keeps each chariot's picture, since drawing one is slow.
class PieceArt {
public:
    void paint(QPainter& painter, const board::Piece& piece, const BoardFrame& frame);
    /// Its gauge, tokens and any name, upright, to go over every piece.
    static void paint_tags(QPainter& painter, const board::Piece& piece, const BoardFrame& frame);

private:
    [[nodiscard]] const QImage& picture(const board::Likeness& likeness, QSize size);

    std::map<std::pair<std::string, std::shared_ptr<const Evaluated>>, QImage> pictures_;
};

} // namespace chariot::window
