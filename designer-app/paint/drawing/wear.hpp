#pragma once

#include "layout.hpp"
#include "scene.hpp"

/// The marks that wear and known faults leave on the side view.
namespace chariot::paint {

/// Rope wound round a pole or a rim, which runs at `degrees`.
void add_lashing(Scene&, QPointF at, qreal degrees);
void add_knot(Scene&, QPointF at);
/// Scuffs, patches and cracks.
void add_cab_damage(Scene&, const Subject&, const Layout&);

} // namespace chariot::paint
