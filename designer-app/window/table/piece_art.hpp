#pragma once

#include "window/table/terrain.hpp"

#include <QColor>
#include <QImage>
#include <QPainterPath>

#include <map>

namespace chariot::window {

/// The colour of a side, or grey for `board::nobody`.
[[nodiscard]] QColor side_colour(int side);

/// A piece's edge in the widget.
[[nodiscard]] QPainterPath outline_of(const board::Piece& piece, const BoardFrame& frame);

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
