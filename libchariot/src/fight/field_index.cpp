#include "fight/field_index.hpp"

#include <span>
#include <utility>

namespace chariot::fight {

FieldIndex::FieldIndex(Scene& scene)
    : scene_(scene), sides_(scene.fight.sides.size()), entries_(scene.fight.fighters.size()),
      riders_(scene.fight.cars.size()) {
    const auto spread = [&](double Spot::*axis) {
        const auto [least, most] = std::ranges::minmax(
            scene.fighters() | std::views::transform([&](int who) { return scene.pose_of(who).at.*axis; }));
        return most - least;
    };
    runs_down_ = !entries_.empty() && spread(&Spot::y) > spread(&Spot::x);
    for (const int who : scene.fighters())
        watch(who);
    scene.index = this;
}

void FieldIndex::watch(int who) {
    if (!std::exchange(entries_[static_cast<std::size_t>(who)].watched, true))
        watched_.push_back(who);
}

void FieldIndex::watch_car(int which) {
    for (const int who : riders_[static_cast<std::size_t>(which)])
        watch(who);
}

void FieldIndex::settle() {
    catch_up();
    for (const int who : watched_)
        entries_[static_cast<std::size_t>(who)].watched = false;
    watched_.clear();
}

Headcount FieldIndex::headcount(int side) {
    catch_up();
    return sides_[static_cast<std::size_t>(side)].headcount;
}

void FieldIndex::add_near(Spot spot, double yards, std::vector<int>& found) {
    catch_up();
    for (int side = 0; const Side& each : sides_)
        for (auto mark = first_from(side++, lengthwise(spot) - yards);
             mark != each.marks.end() && lengthwise(mark->at) <= lengthwise(spot) + yards; ++mark)
            if (is_within(mark->at, spot, yards))
                found.push_back(mark->who);
}

void FieldIndex::search(int side, Nearest& nearest) {
    catch_up();
    const auto offer = [&](auto marks) {
        for (const Mark& mark : marks) {
            if (const double gap = lengthwise(mark.at) - lengthwise(nearest.to); gap * gap > nearest.square)
                break;
            nearest.offer(mark.who, mark.at);
        }
    };
    const auto middle = first_from(side, lengthwise(nearest.to));
    std::vector<Mark>& marks = sides_[static_cast<std::size_t>(side)].marks;
    offer(std::span(middle, marks.end()));
    offer(std::span(marks.begin(), middle) | std::views::reverse);
}

std::vector<FieldIndex::Mark>::iterator FieldIndex::first_from(int side, double length) {
    return std::ranges::lower_bound(sides_[static_cast<std::size_t>(side)].marks, length, {},
                                    [&](const Mark& mark) { return lengthwise(mark.at); });
}

void FieldIndex::look_at(int who) {
    const Fighter& one = scene_.fighter(who);
    Entry& entry = entries_[static_cast<std::size_t>(who)];
    Side& was = sides_[static_cast<std::size_t>(entry.side)];
    Side& is = sides_[static_cast<std::size_t>(one.side)];
    was.headcount.add(entry.headcount, -1);
    entry.headcount = scene_.count_of(who);
    is.headcount.add(entry.headcount);
    if (const int left = std::exchange(entry.car, one.station.car); left != entry.car) {
        if (left != nobody)
            std::erase(riders_[static_cast<std::size_t>(left)], who);
        if (entry.car != nobody)
            riders_[static_cast<std::size_t>(entry.car)].push_back(who);
    }
    const std::optional<Spot> at = one.gone ? std::nullopt : std::optional(scene_.pose_of(who).at);
    if (at == entry.at && one.side == entry.side)
        return;
    if (entry.at)
        was.marks.erase(
            std::ranges::find(first_from(entry.side, lengthwise(*entry.at)), was.marks.end(), who, &Mark::who));
    if (at)
        is.marks.insert(first_from(one.side, lengthwise(*at)), {*at, who});
    entry.at = at;
    entry.side = one.side;
}

void FieldIndex::catch_up() {
    for (const int who : watched_)
        look_at(who);
}

} // namespace chariot::fight
