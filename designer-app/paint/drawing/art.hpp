#pragma once

#include "shape.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chariot::paint {

/// One element of an SVG file under data/art: something to paint, a region to fill or a point to fix things to.
struct Outline {
    std::vector<Shape> shapes;
    QRectF bounds;

    [[nodiscard]] QPointF point() const { return bounds.center(); }
    [[nodiscard]] QPainterPath path() const { return shapes.empty() ? QPainterPath{} : shapes.front().path; }
};

/// The outlines of one SVG file, by id.
class Art {
public:
    /// Reads :/art/FILE.svg on first use.
    [[nodiscard]] static const Art& named(std::string_view file);

    /// An id that the file lacks gives an empty outline, which is how a file leaves out an optional piece.
    [[nodiscard]] const Outline& operator[](std::string_view id) const;

    [[nodiscard]] bool empty() const { return outlines_.empty(); }

private:
    explicit Art(const QString& file_name);

    std::map<std::string, Outline, std::less<>> outlines_;
};

} // namespace chariot::paint
