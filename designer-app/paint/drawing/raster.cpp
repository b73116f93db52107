#include "paint/drawing/raster.hpp"

#include <QPainter>

namespace chariot::paint {

QImage raster(QSize size, double ratio, const QColor& ground, const std::function<void(QPainter&)>& paint) {
    QImage image((size * ratio).expandedTo({1, 1}),
                 ground.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(ground);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

} // namespace chariot::paint
