#include "window/race/ground.hpp"

#include "core/random.hpp"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace chariot::window {
namespace {

struct GroundColours {
    QRgb country;
    QRgb rail;
    QRgb surface;
    QRgb rough;
};

const GroundColours& ground_colours(race::Look look) {
    static constexpr std::array<GroundColours, 3> all{{{0x7E8B5C, 0x8A6E4B, 0xE6CF9F, 0xC9AC78},
                                                       {0x5E8548, 0xF4F1E6, 0x94B56C, 0xA59A62},
                                                       {0x8C9E5E, 0x7C8A50, 0xD9C398, 0xB59C74}}};
    return all.at(static_cast<std::size_t>(look));
}

// Yards of track beyond each end of a course that is run once.
constexpr double run_in = 12;
constexpr double run_off = 40;
constexpr int stand_tiers = 7;
constexpr double tier_depth = 1.7;

double any_between(Random& random, double least, double most) {
    return std::lerp(least, most, random.between(0, 1000) / 1000.0);
}

void stroke_band(QPainter& painter, const QPolygonF& line, double width, const QColor& colour) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace

RaceGround::RaceGround(const race::Track& track) : track_(track), layout_(track) {
    middle_ = whole_line(0);
    double from = 0;
    for (const race::Stretch& section : track.sections) {
        if (section.rough)
            rough_.push_back(line_of(from, section, 0));
        from += section.length.to_double();
    }

    const int degrees = track.degrees_left();
    inside_ = !track.circuit || degrees == 0 ? 0 : degrees / std::abs(degrees);
    const double margin = width() / 2 + (track.look == race::Look::circus ? stand_tiers * tier_depth + 4 : 8);
    bounds_ = middle_.boundingRect().adjusted(-margin, -margin, margin, margin);

    Random random(1);
    add_surface(random);
    if (track.look == race::Look::circus) {
        add_crowd(random);
        add_barrier();
    } else {
        add_trees(random);
    }
    if (track.look == race::Look::turf)
        add_stripes();
}

QPolygonF RaceGround::whole_line(double left) const {
    QPolygonF line;
    if (!track_.circuit)
        line << at(-run_in, left);
    double from = 0;
    for (const race::Stretch& section : track_.sections) {
        line << line_of(from, section, left);
        from += section.length.to_double();
    }
    // A circuit overlaps its own start, or the join would show.
    return line << at(from + (track_.circuit ? 1 : run_off), left);
}

QPolygonF RaceGround::line_of(double from, const race::Stretch& section, double left) const {
    const int steps = section.bend ? section.bend->degrees / 3 + 1 : 1;
    QPolygonF line;
    for (int step = 0; step <= steps; ++step)
        line << at(from + section.length.to_double() * step / steps, left);
    return line;
}

// A very long track gets no more scenery than a long one.
double RaceGround::spacing(double wanted) const {
    return wanted * std::max(1.0, layout_.length() / 2000);
}

void RaceGround::add_surface(Random& random) {
    const GroundColours& colours = ground_colours(track_.look);
    const double edge = width() / 2 - 0.8;
    double from = 0;
    for (const race::Stretch& section : track_.sections) {
        const double length = section.length.to_double();
        const auto count = static_cast<int>(length / spacing(section.rough ? 0.3 : 0.15));
        for (int index = 0; index < count; ++index) {
            const QPointF place = at(from + any_between(random, 0, length), any_between(random, -edge, edge));
            if (section.rough)
                specks_.push_back({place, any_between(random, 0.15, 0.55),
                                   QColor(0x9A, 0x90, 0x80).darker(random.between(80, 135)), true});
            else
                specks_.push_back(
                    {place, any_between(random, 0.05, 0.16), QColor(colours.surface).darker(random.between(106, 122))});
        }
        from += length;
    }
}

// Mown turf, whose stripes show the speed where there is little else to pass.
void RaceGround::add_stripes() {
    const double stripe = spacing(10);
    const auto count = static_cast<int>((layout_.length() + (track_.circuit ? 0 : run_off)) / stripe / 2);
    for (int index = 0; index < count; ++index) {
        QPolygonF& line = stripes_.emplace_back();
        for (int step = 0; step <= 20; ++step)
            line << at(stripe * (2 * index + step / 20.0));
    }
}

void RaceGround::add_crowd(Random& random) {
    static constexpr std::array<QRgb, 8> clothes{0xF7F2E4, 0xF7F2E4, 0xF7F2E4, 0xB5483A,
                                                 0x3F6BA8, 0x4C8450, 0xC99A45, 0x6B4A36};
    const QColor stone(0xC4, 0xB8, 0xA2);
    const double depth = stand_tiers * tier_depth + 1;
    for (const int side : {1, -1}) {
        if (side == inside_)
            continue;
        stands_.push_back({whole_line(side * (width() + depth) / 2), depth, stone});
        stands_.push_back({whole_line(side * (width() / 2 + depth + 0.4)), 1, QColor(0xA8, 0x5B, 0x3C)});
        for (int tier = 0; tier < stand_tiers; ++tier) {
            const double left = side * (width() / 2 + 1 + (tier + 0.5) * tier_depth);
            if (tier % 2 == 1)
                stands_.push_back({whole_line(left), tier_depth, stone.darker(112)});
            for (double yards = 0; yards < layout_.length();) {
                if (random.between(0, 4) > 0)
                    crowd_.push_back({at(yards, left), 0.42, QColor(random.pick(clothes))});
                // The outside of a bend is longer than the lane in which yards are counted.
                const double stretch = QLineF(at(yards, left), at(yards + 0.1, left)).length() * 10;
                yards += spacing(any_between(random, 1, 1.4)) / std::clamp(stretch, 1.0, 6.0);
            }
        }
    }
}

// Turning posts inside each bend, and a row of monuments along the inside of each straight.
void RaceGround::add_barrier() {
    if (inside_ == 0)
        return;
    const double rail = width() / 2;
    infield_.emplace_back(whole_line(inside_ * (rail - 1)), QColor(0xD8, 0xCE, 0xBA));
    // A channel of water runs down the barrier, if the turns leave room for one.
    if (std::ranges::none_of(track_.sections,
                             [](const race::Stretch& each) { return each.bend && each.bend->radius < Number(8); }))
        infield_.emplace_back(whole_line(inside_ * (rail + 5)), QColor(0x7F, 0xB2, 0xBF));
    double from = 0;
    for (const race::Stretch& section : track_.sections) {
        const double length = section.length.to_double();
        if (section.bend) {
            const int side = section.bend->turn == race::Turn::left ? 1 : -1;
            for (const double share : {0.2, 0.5, 0.8}) {
                const QPointF post = at(from + length * share, side * (rail + 2.8));
                specks_.push_back({post, 1.4, QColor(0xC8, 0x96, 0x3E), true});
                specks_.push_back({post, 0.6, QColor(0xF0, 0xD2, 0x82)});
            }
        } else {
            const int count = std::max(1, static_cast<int>(length / spacing(10)));
            for (int index = 0; index < count; ++index)
                specks_.push_back({at(from + length * (index + 0.5) / count, inside_ * (rail + 2.2)), 0.8,
                                   QColor(0xFB, 0xF7, 0xEC), true});
        }
        from += length;
    }
}

void RaceGround::add_trees(Random& random) {
    QPainterPath middle;
    middle.addPolygon(middle_);
    const QPainterPath clearing =
        QPainterPathStroker(QPen(Qt::black, width() + 7, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin))
            .createStroke(middle);
    const auto count = static_cast<int>(layout_.length() / spacing(3));
    for (int index = 0; index < count; ++index) {
        const double side = index % 2 == 0 ? 1 : -1;
        const QPointF place =
            at(any_between(random, 0, layout_.length()), side * (width() / 2 + any_between(random, 4, 40)));
        if (clearing.contains(place))
            continue;
        const double radius = any_between(random, 1.2, 3);
        const QColor leaves = QColor(0x55, 0x78, 0x40).darker(random.between(95, 130));
        specks_.push_back({place, radius, leaves, true});
        specks_.push_back({place - QPointF(radius, radius) / 5, radius * 0.6, leaves.lighter(116)});
    }
}

void RaceGround::paint_line_across(QPainter& painter, double yards, bool chequered) const {
    const race::Pose pose = layout_.at(yards);
    painter.save();
    painter.translate(point_of(pose));
    painter.rotate(-qRadiansToDegrees(pose.heading));
    painter.fillRect(QRectF(0, -width() / 2, chequered ? 2 : 0.5, width()), QColor(0xFB, 0xF7, 0xEC));
    for (int square = 0; chequered && square < track_.width; ++square)
        painter.fillRect(QRectF(square % 2, square - width() / 2, 1, 1), QColor(0x3A, 0x30, 0x26));
    painter.restore();
}

void RaceGround::paint_specks(QPainter& painter, const std::vector<Speck>& specks, const QRectF& visible) {
    painter.setPen(Qt::NoPen);
    const QRectF near = visible.adjusted(-4, -4, 4, 4);
    for (const Speck& speck : specks) {
        if (!near.contains(speck.centre))
            continue;
        if (speck.raised) {
            painter.setBrush(QColor(0, 0, 0, 55));
            painter.drawEllipse(speck.centre + QPointF(speck.radius, speck.radius) / 3, speck.radius, speck.radius);
        }
        painter.setBrush(speck.colour);
        painter.drawEllipse(speck.centre, speck.radius, speck.radius);
    }
}

void RaceGround::paint(QPainter& painter, const QRectF& visible) const {
    const GroundColours& colours = ground_colours(track_.look);
    painter.fillRect(visible, QColor(colours.country));
    painter.setPen(Qt::NoPen);
    for (const auto& [outline, colour] : infield_) {
        painter.setBrush(colour);
        painter.drawPolygon(outline);
    }
    for (const Band& band : stands_)
        stroke_band(painter, band.line, band.width, band.colour);
    paint_specks(painter, crowd_, visible);

    // However long the track, it stays in sight on the map.
    const double thinnest = 2 / painter.transform().m11();
    stroke_band(painter, middle_, std::max(width() + 1.2, thinnest), QColor(colours.rail));
    stroke_band(painter, middle_, std::max(width(), thinnest), QColor(colours.surface));
    for (const QPolygonF& line : stripes_)
        if (line.boundingRect().adjusted(-width(), -width(), width(), width()).intersects(visible))
            stroke_band(painter, line, width(), QColor(colours.surface).lighter(106));
    for (const QPolygonF& line : rough_)
        stroke_band(painter, line, width(), QColor(colours.rough));

    paint_specks(painter, specks_, visible);
    paint_line_across(painter, 0, track_.circuit);
    if (!track_.circuit)
        paint_line_across(painter, layout_.length(), true);
}

} // namespace chariot::window
