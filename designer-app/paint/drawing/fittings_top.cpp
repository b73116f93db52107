#include "views.hpp"

namespace chariot::paint {
namespace {

/// Adds a piece of gear on the near side, and its mirror image on the far side.
void add_pair(Scene& scene, const Subject& subject, Part part, std::string_view id, const QTransform& near_side) {
    scene.begin(part);
    for (const qreal sign : {1.0, -1.0})
        scene.add(Art::named("gear")[id], near_side * QTransform::fromScale(1, sign), subject.palette);
}

/// Hangs each of `parts` along the cab's sides in turn, from `start` onward by `step`.
void add_alternately(Scene& scene, const Subject& subject, const std::vector<Part>& parts, std::string_view id,
                     QTransform start, qreal step) {
    for (qreal sign = 1; const Part part : parts) {
        scene.begin(part);
        scene.add(Art::named("gear")[id], start * QTransform::fromScale(1, sign), subject.palette);
        if (sign < 0)
            start *= QTransform::fromTranslate(step, 0);
        sign = -sign;
    }
}

} // namespace

void top::add_low_fittings(Scene& scene, const Subject& subject, const Layout& layout) {
    const qreal track = half_track(layout);
    const qreal rim = layout.axles.front() - layout.wheel_radius;
    for (const Part part : subject.fitted("waves", 1))
        for (const qreal x : {rim - 12, rim + 7.9, rim + 27.8})
            add_pair(scene, subject, part, "waves", placed_at({x, track + 8}).scale(1, -0.7));
    for (const Part part : subject.fitted("flames", 1))
        add_pair(scene, subject, part, "flames", placed_at({rim + 6, track}).scale(1, -0.7));
    for (const Part part : subject.fitted("scythes", 1))
        for (const qreal axle : layout.axles)
            add_pair(scene, subject, part, "scythe", placed_at({axle, track + 4}, 90).scale(0.8, 1));

    qreal spread = 44;
    if (!layout.ranks.empty()) {
        const Layout::Stall& outer = layout.ranks.back().stalls.back();
        spread = 2 * outer.y + outer.beast->top()["blanket"].bounds.height();
    }
    const auto spears = subject.fitted("spear", 7);
    const auto count = static_cast<qreal>(spears.size());
    for (qreal place = (1 - count) / 2; const Part part : spears) {
        const QPointF tip(layout.spear_tip_x, place++ * spread / (count + 1) * 1.04);
        scene.begin(part);
        scene.rod(polyline({{layout.spear_butt_x, tip.y()}, tip}), pigment::wood, 1);
        scene.add(Art::named("gear")["spear-head"], placed_at(tip), subject.palette);
    }
}

void top::add_cab_fittings(Scene& scene, const Subject& subject, const Layout& layout) {
    const qreal half = layout.width / 2;
    for (const Layout::Seat& seat : layout.seats) {
        scene.begin(seat.part);
        scene.add(Art::named("gear")["seat-top"], placed_at(seat.at), subject.palette);
    }
    for (const Part part : subject.fitted("wings", 1))
        add_pair(scene, subject, part, "wings", placed_at({layout.length * 0.35, half + 2}, 8).scale(1, -0.8));
    add_alternately(scene, subject, subject.fitted("shield", 4), "shield-top", placed_at({8, half + 2}), 16);
    add_alternately(scene, subject, subject.fitted("quiver", 4), "quiver-top",
                    placed_at({layout.length * 0.7, half + 3.4}), -21);
    add_alternately(scene, subject, subject.fitted("javelin", 1), "quiver-top", placed_at({layout.length, half * 0.5}),
                    0);
}

void top::add_parasol(Scene& scene, const Subject& subject, const Layout& layout) {
    // Its cloth is drawn sheer, or it would hide the crew.
    for (const Part part : subject.fitted("parasol", 1)) {
        scene.begin(part);
        scene.add(Art::named("gear")["parasol-top"], placed_at({layout.length * 0.4, 0}), subject.palette);
    }
}

} // namespace chariot::paint
