#pragma once

#include "scene.hpp"
#include "subject.hpp"

namespace chariot::paint {

/// Adds an animal with its barding and straps, from `art`, which is either of its views.
/// `depth` counts the animals that stand between it and the viewer. Every other one is shaded, to tell them apart.
void add_beast(Scene&, const Subject&, const Beast&, const Art& art, const QTransform& placement,
               std::size_t depth = 0);

/// Adds its wings, if it has any. They go over the harness.
void add_beast_wings(Scene&, const Subject&, const Beast&, const Art& art, const QTransform& placement,
                     std::size_t depth = 0);

} // namespace chariot::paint
