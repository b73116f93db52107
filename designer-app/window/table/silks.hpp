#pragma once

#include <QColor>
#include <QIcon>

class QPainter;

namespace chariot::window {

/// The colour by which an entrant is known in every part of the Race view.
[[nodiscard]] QColor silk_colour(std::size_t racer);

/// Black or white, whichever can be read on a colour.
[[nodiscard]] QColor ink_on(const QColor& colour);

/// A disc of that colour with the entrant's number.
void paint_silk(QPainter& painter, const QRectF& disc, std::size_t racer);
[[nodiscard]] QIcon silk_icon(std::size_t racer);

} // namespace chariot::window
