#include "games/seating.hpp"

#include "core/refusal.hpp"
#include "games/prospects.hpp"

#include <algorithm>
#include <ranges>

namespace chariot::games {

Seating::Seating(const Scenario& scenario, std::optional<int> sides)
    : scenario_(scenario), seats_(static_cast<std::size_t>(sides.value_or(scenario.book.sides.most))),
      playing_(sides.value_or(scenario.book.usual_sides)) {}

int Seating::seat(const Force& force) {
    return seat_first([&](int) { return force; });
}

int Seating::seat_chariots(const std::vector<Profile>& chariots) {
    if (chariots.empty())
        refuse("there is no chariot in it");
    return seat_first([&](int side) { return scenario_.muster(chariots, side); });
}

int Seating::seat_first(const std::function<Force(int side)>& force_for) {
    std::string reason = fmt::format("all {} sides are taken", seats_.size());
    for (int side = 0; side < std::ssize(seats_); ++side) {
        std::optional<Force>& place = seats_[static_cast<std::size_t>(side)];
        if (place)
            continue;
        const Result<void> seated = attempt([&] {
            Force force = force_for(side);
            check_force(scenario_, force, side);
            place = std::move(force);
        });
        if (seated) {
            playing_ = std::max(playing_, side + 1);
            return side;
        }
        reason = seated.error().message;
    }
    refuse("{}", reason);
}

void Seating::make_up(int side) {
    std::optional<Force>& place = seats_.at(static_cast<std::size_t>(side));
    if (!place || place->profiles.size() != 1)
        return;
    for (Force more = *place; attempt([&] { check_force(scenario_, more, side); });
         more.profiles.push_back(place->profiles.front()))
        place = more;
}

void Seating::find_rival(int side) {
    const Book& book = scenario_.book;
    const std::optional<Force> own = seats_.at(static_cast<std::size_t>(side));
    if (!own || book.sides.most != 2 ||
        std::ranges::any_of(book.forces, [](const ReadyForce& each) { return each.side.has_value(); }))
        return;
    std::optional<Force>& rival = seats_.at(static_cast<std::size_t>(1 - side));
    rival = Force{"Their rivals", own->profiles};
    constexpr int trials = 100;
    constexpr int tolerance = 15;
    for (const ReadyForce& ready : book.forces | std::views::reverse) {
        const auto odds = prospects(scenario_, {{*own, ready.force}}, {}, {.runs = trials});
        if (odds && std::abs(odds->wins[0].count - odds->wins[1].count) <= tolerance) {
            rival = ready.force;
            return;
        }
    }
}

std::vector<Force> Seating::forces() const {
    std::vector<Force> found;
    found.reserve(seats_.size());
    for (int side = 0; side < playing_; ++side)
        found.push_back(seats_[static_cast<std::size_t>(side)].value_or(scenario_.book.usual_force(side)));
    return found;
}

} // namespace chariot::games
