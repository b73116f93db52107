#pragma once

#include "race/layout.hpp"

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace chariot {
class Random;
}

namespace chariot::window {

/// A track and its scenery from above. Lengths are yards, with y downwards as on the screen.
class RaceGround {
public:
    explicit RaceGround(const race::Track& track);

    [[nodiscard]] static QPointF point_of(const race::Pose& pose) { return {pose.x, -pose.y}; }
    /// The place `yards` into the race, and `left` of the track's middle.
    [[nodiscard]] QPointF at(double yards, double left = 0) const { return point_of(layout_.at(yards, left)); }
    [[nodiscard]] QRectF bounds() const { return bounds_; }

    /// Fills `visible`.
    void paint(QPainter& painter, const QRectF& visible) const;

private:
    /// A spectator, a stone or a tree.
    struct Speck {
        QPointF centre;
        double radius = 0;
        QColor colour;
        bool raised = false;
    };

    struct Band {
        QPolygonF line;
        double width = 0;
        QColor colour;
    };

    /// The line at `left` of the middle, along the whole track or one section.
    [[nodiscard]] QPolygonF whole_line(double left) const;
    [[nodiscard]] QPolygonF line_of(double from, const race::Stretch& section, double left) const;
    [[nodiscard]] double width() const { return track_.width; }
    [[nodiscard]] double spacing(double wanted) const;
    void add_surface(Random& random);
    void add_crowd(Random& random);
    void add_barrier();
    void add_stripes();
    void add_trees(Random& random);
    static void paint_specks(QPainter& painter, const std::vector<Speck>& specks, const QRectF& visible);
    void paint_line_across(QPainter& painter, double yards, bool chequered) const;

    race::Track track_;
    race::Layout layout_;
    QPolygonF middle_;
    std::vector<QPolygonF> rough_;
    std::vector<QPolygonF> stripes_;
    std::vector<Speck> specks_;
    /// These lie beneath the track, which may cross itself.
    std::vector<std::pair<QPolygonF, QColor>> infield_;
    std::vector<Band> stands_;
    std::vector<Speck> crowd_;
    QRectF bounds_;
    /// 1 if the inside of a circuit is on the left, -1 if on the right, and 0 if it has none.
    int inside_ = 0;
};

} // namespace chariot::window
