#include "beast.hpp"
#include "views.hpp"

#include <cmath>

namespace chariot::paint {
namespace {

QTransform stall_placement(const Layout::Rank& rank, const Layout::Stall& stall) {
    return placed_at({rank.yoke_x - stall.beast->side()["yoke"].point().x(), stall.y});
}

qreal flank_of(const Layout::Stall& stall) {
    return stall.beast->top()["blanket"].bounds.height() / 2 + 1;
}

/// A pole runs between the middle pair. An odd team has an animal in the middle, and so a shaft on each side of it.
void add_poles(Scene& scene, const Layout::Rank& rank, qreal from_x, const QColor& colour, qreal width) {
    if (rank.stalls.size() % 2 == 0) {
        scene.rod(polyline({{from_x, 0}, {rank.yoke_x + 4, 0}}), colour, width);
        return;
    }
    const qreal flank = flank_of(rank.stalls[rank.stalls.size() / 2]) + 0.6;
    for (const qreal sign : {-1.0, 1.0})
        scene.rod(polyline({{from_x, sign * 6}, {from_x + 18, sign * flank}, {rank.yoke_x + 2, sign * flank}}), colour,
                  width * 0.8);
}

void add_traces(Scene& scene, const Layout::Rank& rank, qreal from_x, const QColor& colour) {
    const qreal bar_x = from_x + 5;
    for (const Layout::Stall& stall : rank.stalls)
        for (const qreal y : {stall.y - flank_of(stall), stall.y + flank_of(stall)})
            scene.rod(polyline({{bar_x, y}, {rank.yoke_x, y}, {rank.yoke_x + 11, std::lerp(y, stall.y, 0.25)}}), colour,
                      0.6);
    scene.rod(polyline({{from_x - 4, 0}, {bar_x, 0}}), colour, 1);
    scene.rod(polyline({{bar_x, rank.stalls.front().y - flank_of(rank.stalls.front())},
                        {bar_x, rank.stalls.back().y + flank_of(rank.stalls.back())}}),
              pigment::wood, 1.2);
}

void add_yoke(Scene& scene, qreal x, qreal half_span) {
    scene.rod(polyline({{x, -half_span}, {x, half_span}}), pigment::pale_wood, 2);
    for (const qreal y : {-half_span, half_span})
        scene.fill(circle({x, y}, 1.6), pigment::gold);
}

} // namespace

void top::add_team(Scene& scene, const Subject& subject, const Layout& layout) {
    scene.begin(Part{PartKind::harness});
    if (layout.ranks.empty()) {
        add_poles(scene, {layout.yoke_x, {}}, layout.length - 4, pigment::wood, 2);
        add_yoke(scene, layout.yoke_x, 22);
    }
    qreal from_x = layout.length - 4;
    for (const Layout::Rank& rank : layout.ranks) {
        const bool first = &rank == &layout.ranks.front();
        if (subject.harness == "rope" && !first)
            add_poles(scene, rank, from_x, pigment::rope, 1);
        else if (subject.harness != "rope")
            add_poles(scene, rank, from_x, first ? pigment::wood : pigment::leather, first ? 2 : 1);
        if (subject.harness != "yoke")
            add_traces(scene, rank, first ? layout.hitch_x : from_x + 36,
                       subject.harness == "rope" ? pigment::rope : pigment::leather);
        from_x = rank.yoke_x;
    }
    for (const Layout::Rank& rank : layout.ranks) {
        for (const Layout::Stall& stall : rank.stalls)
            add_beast(scene, subject, *stall.beast, stall.beast->top(), stall_placement(rank, stall));
        // Spears need a bar to be lashed to, whatever the harness.
        if (subject.harness == "yoke" || (&rank == &layout.ranks.back() && !subject.fitted("spear", 1).empty()))
            add_yoke(scene, rank.yoke_x, rank.stalls.back().y + flank_of(rank.stalls.back()));
        for (const Layout::Stall& stall : rank.stalls)
            add_beast_wings(scene, subject, *stall.beast, stall.beast->top(), stall_placement(rank, stall));
    }
}

void top::add_reins(Scene& scene, const Layout& layout) {
    const Layout::Post* driver = layout.driver();
    const QPointF hand = driver ? driver->at + QPointF(19, -2.5) : QPointF(layout.length, 0);
    QPainterPath reins;
    const Layout::Rank* behind = nullptr;
    for (const Layout::Rank& rank : layout.ranks) {
        for (const Layout::Stall& stall : rank.stalls) {
            const QPointF bit = stall.beast->top()["bit"].point();
            for (const qreal sign : {-1.0, 1.0}) {
                const QPointF terret(rank.yoke_x, stall.y + sign * 4);
                reins.moveTo(behind ? QPointF(behind->yoke_x, terret.y()) : hand);
                reins.lineTo(terret);
                reins.lineTo(stall_placement(rank, stall).map(QPointF(bit.x(), sign * std::abs(bit.y()))));
            }
        }
        behind = &rank;
    }
    scene.begin(Part{PartKind::reins});
    scene.line(reins, pigment::ink, 0.3);
}

} // namespace chariot::paint
