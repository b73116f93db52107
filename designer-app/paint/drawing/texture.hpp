#pragma once

#include "scene.hpp"
#include "subject.hpp"

namespace chariot::paint {

/// Fills a region with a finish's colour and pattern. `grain` scales the pattern.
void add_surface(Scene&, const QPainterPath& region, const Finish&, qreal grain = 1);

} // namespace chariot::paint
