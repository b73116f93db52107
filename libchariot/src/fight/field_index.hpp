#pragma once

#include "fight/scene.hpp"

namespace chariot::fight {

/// While one lasts, its scene finds and counts fighters by it, in place of looking at them all. It must be told of each
/// that is to change, which `Referee::change` and `change_car` do.
class FieldIndex {
public:
    explicit FieldIndex(Scene& scene);
    FieldIndex(const FieldIndex&) = delete;
    FieldIndex& operator=(const FieldIndex&) = delete;
    ~FieldIndex() { scene_.index = nullptr; }

    /// They are looked at afresh for every question, until `settle`.
    void watch(int who);
    void watch_car(int which);
    /// Nobody may still hold a fighter or a car to change it.
    void settle();

    [[nodiscard]] Headcount headcount(int side);
    /// Adds those who are near, in no order.
    void add_near(Spot spot, double yards, std::vector<int>& found);
    /// Offers it all of one side who could be nearer than the nearest that it has.
    void search(int side, Nearest& nearest);

private:
    struct Mark {
        Spot at;
        int who = nobody;
    };
    struct Side {
        /// Of those who have not gone, along the field's length.
        std::vector<Mark> marks;
        Headcount headcount;
    };
    /// What was last seen of a fighter.
    struct Entry {
        int side = 0;
        int car = nobody;
        std::optional<Spot> at;
        Headcount headcount;
        bool watched = false;
    };

    [[nodiscard]] double lengthwise(Spot spot) const { return runs_down_ ? spot.y : spot.x; }
    [[nodiscard]] std::vector<Mark>::iterator first_from(int side, double length);
    void look_at(int who);
    void catch_up();

    Scene& scene_;
    /// Whether the fighters are spread farther down the map than across it.
    bool runs_down_ = false;
    std::vector<Side> sides_;
    std::vector<Entry> entries_;
    /// Who rides or pulls each car.
    std::vector<std::vector<int>> riders_;
    std::vector<int> watched_;
};

} // namespace chariot::fight
