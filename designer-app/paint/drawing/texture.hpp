#pragma once

#include "scene.hpp"
#include "subject.hpp"

namespace chariot::paint {

/// A team or crew larger than this is drawn too small for the pattern of its armour to show.
inline constexpr std::size_t most_patterned = 12;

/// Fills a region with a finish's colour and pattern. `grain` scales the pattern.
void add_surface(Scene&, const QPainterPath& region, const Finish&, qreal grain = 1);

} // namespace chariot::paint
