#include "texture.hpp"
#include "views.hpp"

#include <algorithm>

namespace chariot::paint {
namespace {

/// The size of a cab as data/art/cabs.svg has it.
constexpr QSizeF drawn_cab(40, 32);

/// A panel seen edge on, or the bare rail that stands in its place.
void add_wall(Scene& scene, const QPainterPath& path, const std::optional<Finish>& finish, const QColor& paint) {
    if (finish)
        scene.rod(path, finish->colour, 3.4);
    scene.rod(path, paint, finish ? 0.8 : 1.2);
}

} // namespace

void side::add_cab(Scene& scene, const Subject& subject, const Layout& layout) {
    const Art& art = Art::named("cabs");
    const std::string style(subject.fashion.name);
    const QTransform cab = placed_at({0, -layout.floor_height})
                               .scale(layout.length / drawn_cab.width(), layout.height / drawn_cab.height());
    scene.begin(Part{PartKind::body});
    scene.add(art[style + "-struts"], cab, subject.palette);
    if (subject.sides) {
        scene.begin(Part{PartKind::sides});
        add_surface(scene, cab.map(art[style + "-side"].path()), *subject.sides);
    }
    if (subject.front) {
        scene.begin(Part{PartKind::front});
        add_surface(scene, cab.map(art[style + "-front"].path()), *subject.front);
    }
    scene.begin(Part{PartKind::body});
    scene.add(art[style + "-rail"], cab, subject.palette);

    const qreal sill = 1.8 - layout.floor_height;
    scene.rod(
        polyline({{std::min(0.0, layout.axles.front()), sill}, {std::max(layout.length, layout.axles.back()), sill}}),
        pigment::wood, 1.8);
    if (subject.floor) {
        scene.begin(Part{PartKind::floor});
        scene.fill(rounded_box({-1.5, -layout.floor_height - 1, layout.length + 3, 2.4}, 0.6), subject.floor->colour);
    }
}

void top::add_cab(Scene& scene, const Subject& subject, const Layout& layout) {
    const qreal half = layout.width / 2;
    const qreal nose = layout.length;
    const qreal shoulder = subject.fashion.round_front ? nose * 0.58 : nose - 4;
    QPainterPath front({shoulder, -half});
    if (subject.fashion.round_front) {
        front.arcTo({2 * shoulder - nose, -half, 2 * (nose - shoulder), layout.width}, 90, -180);
    } else {
        front.quadTo({nose, -half}, {nose, 4 - half});
        front.lineTo({nose, half - 4});
        front.quadTo({nose, half}, {shoulder, half});
    }
    QPainterPath floor = front;
    floor.lineTo(0, half);
    floor.lineTo(0, -half);
    floor.closeSubpath();

    if (subject.floor) {
        scene.begin(Part{PartKind::floor});
        add_surface(scene, floor, *subject.floor);
    }
    scene.begin(Part{PartKind::body});
    if (!subject.floor)
        for (const qreal share : {0.25, 0.5, 0.72}) {
            const qreal reach = share * nose > shoulder ? half * 0.93 : half;
            scene.rod(polyline({{share * nose, -reach}, {share * nose, reach}}), pigment::pale_wood, 1.4);
        }
    scene.rod(polyline({{0, -half}, {0, half}}), pigment::wood, 1.6);

    scene.begin(Part{subject.sides ? PartKind::sides : PartKind::body});
    for (const qreal y : {-half, half})
        add_wall(scene, polyline({{0, y}, {shoulder, y}}), subject.sides, subject.palette.accent);
    scene.begin(Part{subject.front ? PartKind::front : PartKind::body});
    add_wall(scene, front, subject.front, subject.palette.accent);
}

} // namespace chariot::paint
