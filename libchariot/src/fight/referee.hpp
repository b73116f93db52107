#pragma once

#include "core/format.hpp"
#include "core/text.hpp"
#include "fight/field_index.hpp"
#include "fight/players_view.hpp"
#include "fight/turn_order.hpp"

#include <fmt/format.h>

namespace chariot::fight {

/// A position that can be changed. With `Detail::figures` it keeps no log and no working, for many runs.
class Referee : public Scene {
public:
    Referee(Fight& position, const ForceStats& forces, Detail wanted = Detail::working)
        : Scene(position, forces), now(position), detail(wanted) {}

    /// Its fighters and cars are changed through `change` and `change_car`, for the order and the index to follow.
    Fight& now;
    const Detail detail;
    TurnOrder order;

    [[nodiscard]] Fighter& change(int who) {
        order.reconsider(who);
        if (index != nullptr)
            index->watch(who);
        return now.fighters[static_cast<std::size_t>(who)];
    }
    [[nodiscard]] Car& change_car(int which) {
        if (index != nullptr)
            index->watch_car(which);
        return now.cars[static_cast<std::size_t>(which)];
    }
    /// It comes before everything that is already waiting.
    void push(PendingRoll roll, int unless_wrecked = nobody) {
        now.agenda.push_back({std::move(roll), unless_wrecked});
    }

    [[nodiscard]] bool is_telling() const { return detail == Detail::working; }
    /// Adds a line to the log. The players get `seen`, as far as it tells of nothing hidden.
    void write(int side, std::string_view text, std::string_view working, std::string seen) {
        now.log.emplace_back(LogLine{now.second, side, storable(text), storable(working),
                                     storable(without_the_hidden(*this, side, std::move(seen)))});
    }
    /// Tells of something that anyone could see.
    template <class... Args>
    void say(int side, fmt::format_string<Args...> text, Args&&... args) {
        if (!is_telling())
            return;
        const std::string line = fmt::format(text, std::forward<Args>(args)...);
        write(side, line, "", line);
    }
    /// The same for something that only that side knows.
    template <class... Args>
    void confide(int side, fmt::format_string<Args...> text, Args&&... args) {
        if (!is_telling())
            return;
        const std::string line = fmt::format(text, std::forward<Args>(args)...);
        write(side, line, "", is_party(fight, side) ? line : "");
    }
    /// A sentence that starts with someone's name.
    void say_of(int who, std::string_view rest) { say(fighter(who).side, "{} {}.", fighter(who).name, rest); }
    void say_of_car(int which, std::string_view rest) { say(car(which).side, "{} {}.", car(which).name, rest); }
};

} // namespace chariot::fight
