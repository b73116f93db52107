#pragma once

#include <QColor>
#include <QPainterPath>

namespace chariot::paint {

/// One flat colour and its line, in inches. An invalid colour is not painted.
struct Shape {
    QPainterPath path;
    QColor fill;
    QColor line;
    qreal line_width = 0;
};

} // namespace chariot::paint
