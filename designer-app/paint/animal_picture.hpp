#pragma once

#include <chariot/model/chariot.hpp>

#include "rules/tables.hpp"

#include <QRectF>

class QPainter;

namespace chariot::paint {

/// Paints the first of a chariot's team on its own, from the side, as large as fits `target`.
void paint_animal(QPainter& painter, const Chariot& chariot, const Rules& rules, const QRectF& target);

/// The same as an SVG file.
[[nodiscard]] std::string animal_svg(const Chariot& chariot, const Rules& rules);

} // namespace chariot::paint
