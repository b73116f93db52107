#pragma once

#include "drawing.hpp"

#include "core/format.hpp"

namespace chariot::paint {

/// The side and top views next to each other at one scale, with a scale bar, for a wide rectangle on a light ground.
class Plate {
public:
    Plate(const Chariot&, const Rules&, Units = {});

    /// The bar's label is in the painter's font family, and at least 8 of the painter's units high.
    void paint(QPainter&, const QRectF& target) const;
    [[nodiscard]] std::optional<Part> part_at(QPointF, const QRectF& target) const;
    /// Where one view lands when the plate is painted in `target`.
    [[nodiscard]] QRectF frame(View, const QRectF& target) const;

private:
    Drawing side_;
    Drawing top_;
    Units units_;
};

} // namespace chariot::paint
