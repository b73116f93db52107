#pragma once

#include "scene.hpp"
#include "subject.hpp"

namespace chariot::paint {

/// Adds an animal with its barding and straps, from `art`, which is either of its views.
/// `shade` darkens it, to tell it from the one in front.
void add_beast(Scene&, const Subject&, const Beast&, const Art& art, const QTransform& placement, float shade = 0);

/// Adds its wings, if it has any. They go over the harness.
void add_beast_wings(Scene&, const Subject&, const Beast&, const Art& art, const QTransform& placement,
                     float shade = 0);

} // namespace chariot::paint
