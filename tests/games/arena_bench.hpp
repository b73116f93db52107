#pragma once

#include "games/arena/scenario.hpp"
#include "games/arena/state.hpp"
#include "support/suite.hpp"

#include <algorithm>

namespace chariot::games::arena::trial {

/// With two sides: chariots 0 and 1, then these.
inline constexpr int archer = 2;
inline constexpr int second_archer = 3;
inline constexpr int rival = 4;
inline constexpr int second_rival = 5;
inline constexpr int gatehouse = 6;
inline constexpr int keep = 8;

/// Each side has the usual chariot (160 points) without its Toughness, and two usual warriors (35 points each).
[[nodiscard]] inline Setup armies(int sides = 2) {
    const Book& book = scenario().book;
    Profile chariot = book.usual_profile("chariot");
    chariot.set("tough", 0);
    const Force army{"Army", {chariot, book.usual_profile("warrior"), book.usual_profile("warrior")}};
    return named_apart({std::vector(static_cast<std::size_t>(sides), army)});
}

/// The sides play in their own order.
[[nodiscard]] inline State unplaced(const Setup& setup) {
    std::vector<int> dice;
    for (std::size_t side = 0; side < setup.forces.size(); ++side)
        dice.insert(dice.end(), {6, 6 - static_cast<int>(side)});
    Cup cup = Cup::loaded(dice);
    Log log;
    return opening(setup, cup, log);
}

/// A game at the first side's turn in some round, with the warriors on the far wall, to be arranged by hand.
struct Bench : State {
    Log log;

    explicit Bench(int round = 4, const Setup& setup = armies()) : State(unplaced(setup)) {
        while (position.phase == Phase::placing)
            play(choice_of(Act::post, choices().front().piece, 2 * choices().front().piece + 16));
        position.round = round;
    }

    Fighter& operator[](int id) { return position[id]; }
    void put(int id, Spot at) {
        position[id].place = Place::floor;
        position[id].at = at;
    }
    void post(int id, int post) {
        position[id].post = post;
        position[id].at = post_spot(post);
    }
    /// Six skulls, on the front and the left.
    void wreck(int chariot) {
        position[chariot].taken = {10, 0, 0, 9};
        position[chariot].eliminated = true;
    }

    [[nodiscard]] bool allows(const Choice& choice) const { return std::ranges::count(choices(), choice) == 1; }
    [[nodiscard]] bool may_attack(int attacker, int target) const {
        return allows(choice_of(Act::attack, attacker, target));
    }
    [[nodiscard]] std::vector<Choice> all(Act act, int piece = nobody) const {
        std::vector<Choice> found = choices();
        std::erase_if(found,
                      [&](const Choice& c) { return act_of(c) != act || (piece != nobody && c.piece != piece); });
        return found;
    }
    [[nodiscard]] bool is_at(int id, Spot at) const { return inches_between(position.spot(id), at) < 0.001; }

    /// The choice must be legal, use every die, and leave a sound position.
    void play(const Choice& choice, const std::vector<int>& dice = {}) {
        QVERIFY2(allows(choice), "the choice is not legal");
        Cup cup = Cup::loaded(dice);
        apply(choice, cup, log);
        QCOMPARE(cup.thrown(), static_cast<int>(dice.size()));
        QVERIFY2(fault().empty(), fault().c_str());
    }
    void attack(int attacker, int target, const std::vector<int>& dice) {
        play(choice_of(Act::attack, attacker, target), dice);
    }
    void drive(int lane, int inches) { play(choice_of(Act::drive, to_move(), lane, inches * 4)); }
    void shove(int lane, bool swerve = false, const std::vector<int>& dice = {}) {
        play(choice_of(Act::shove, to_move(), lane, 0, swerve ? 1 : 0), dice);
    }
    /// Ends the turn as if the chariot had moved, or holds the buildings' fire.
    void skip() {
        position.driven = true;
        play(choice_of(Act::pass));
    }
    /// To the first side's next turn, or the end.
    void skip_round() {
        const int round = position.round;
        while (!outcome() && (position.round == round || position.phase == Phase::buildings) &&
               !QTest::currentTestFailed())
            skip();
    }
};

using Clicks = std::array<int, section_count>;

} // namespace chariot::games::arena::trial
