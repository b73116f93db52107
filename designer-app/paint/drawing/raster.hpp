#pragma once

#include <QImage>

#include <functional>

class QPainter;

namespace chariot::paint {

/// A picture for the screen: `size` in the window's units, at `ratio` pixels to each, painted over `ground`.
/// Any thread may make one.
[[nodiscard]] QImage raster(QSize size, double ratio, const QColor& ground,
                            const std::function<void(QPainter&)>& paint);

} // namespace chariot::paint
