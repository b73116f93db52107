#include "wear.hpp"

#include "views.hpp"

namespace chariot::paint {

void add_lashing(Scene& scene, QPointF at, qreal degrees) {
    for (const qreal along : {-1.8, -0.6, 0.6, 1.8})
        scene.rod(placed_at(at, degrees).map(polyline({{along - 0.3, -2}, {along + 0.3, 2}})), pigment::rope, 0.7);
}

void add_knot(Scene& scene, QPointF at) {
    for (const qreal lean : {-1.5, 2.0})
        scene.rod(polyline({at, at + QPointF(lean, 5)}), pigment::rope, 0.5);
    scene.fill(circle(at, 1.2), pigment::rope);
}

void add_cab_damage(Scene& scene, const Subject& subject, const Layout& layout) {
    const QRectF wall = side::panel_box(subject, layout, "side");
    const auto on_wall = [&](qreal along, qreal up) {
        return placed_at(wall.bottomLeft() + QPointF(wall.width() * along, -wall.height() * up));
    };
    scene.begin(Part{PartKind::body});
    if (subject.sides) {
        constexpr auto scuffs =
            std::to_array<QPointF>({{0.7, 0.5}, {0.35, 0.3}, {0.55, 0.64}, {0.85, 0.2}, {0.45, 0.5}, {0.62, 0.14}});
        for (const QPointF at : std::span(scuffs).first(std::size_t{2} * std::to_underlying(subject.wear)))
            for (const qreal off : {0.0, 1.1})
                scene.line(on_wall(at.x(), at.y()).map(polyline({{-2.4 + off, 1 + off}, {2, -1 + off}})), pigment::ink,
                           0.3);
        if (subject.wear == Wear::severe || subject.faulty.contains(FaultPart::panels)) {
            const QTransform patch = on_wall(0.72, 0.56).rotate(-9);
            scene.fill(patch.map(rounded_box({-4, -3, 8, 6}, 0.4)), pigment::rope);
            for (const qreal x : {-2.6, 0.0, 2.6})
                for (const qreal y : {-3.0, 3.0})
                    scene.line(patch.map(polyline({{x, y - 0.9}, {x, y + 0.9}})), pigment::ink, 0.35);
        }
    }
    if (!subject.faulty.contains(FaultPart::body))
        return;
    if (subject.sides)
        scene.line(on_wall(0.9, 0).map(polyline({{0, 1}, {-2, -4}, {0.5, -6.5}, {-2.5, -11}, {-1.5, -14}})),
                   pigment::ink, 0.9);
    add_lashing(scene, {layout.length - 3, 1 - layout.floor_height}, 0);
}

} // namespace chariot::paint
