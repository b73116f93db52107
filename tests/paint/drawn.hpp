#pragma once

#include "paint/drawing/drawing.hpp"

#include <QImage>

#include <vector>

namespace chariot::test {

/// The built-in rules with a design's own laid over them.
[[nodiscard]] Rules rules_of(const Chariot& chariot);
[[nodiscard]] paint::Drawing drawing_of(const Chariot& chariot, paint::View view);

/// A drawing on a clear ground, with `margin` pixels left empty all round its target.
[[nodiscard]] QImage image_of(const paint::Drawing& drawing, int longer_side = 300, int margin = 0);
/// The box round every pixel that is not clear.
[[nodiscard]] QRect inked_box(const QImage& image);

/// Designs at the limits of the format.
[[nodiscard]] std::vector<Chariot> extreme_designs();

} // namespace chariot::test
