#pragma once

#include "actions/plan.hpp"

#include <string>
#include <vector>

namespace chariot {
class Random;
}

namespace chariot::actions {

/// One line in the account of an action.
struct Happening {
    /// The id of the roll; empty for a line that tells of no roll.
    std::string roll{};
    /// What the dice showed.
    int shown = 0;
    /// One of these is set for a roll that was made.
    std::optional<Outcome> outcome{};
    std::optional<int> damage{};
    std::string text{};
    /// Whether the damage is the actor's own.
    bool to_self = false;
};

/// Plays an action through, a roll at a time. Dice are its input, typed or thrown.
class Walkthrough {
public:
    Walkthrough(Actor actor, const Attempt& attempt, const Situation& situation);

    /// "Jong Cho: Charge (Long spear, two hands), speed 12, closing at 23".
    [[nodiscard]] std::string heading() const;
    [[nodiscard]] const std::vector<Happening>& events() const { return events_; }
    /// The roll that is due, or null when the action is over.
    [[nodiscard]] const Roll* pending() const { return plan_.find(next_); }
    /// How many dice that roll takes.
    [[nodiscard]] int dice() const;
    /// The sums that they can show.
    [[nodiscard]] Range sums() const { return {dice(), dice() * 6}; }
    /// Why the roll that is due may be left unmade; empty when it may not.
    [[nodiscard]] const std::string& waiver() const { return waiver_; }
    /// The damage that the actor has suffered so far, before armour.
    [[nodiscard]] int injury() const { return injury_; }

    /// Takes the sum of the dice alone, with nothing added. Refuses one that they cannot show.
    [[nodiscard]] Result<void> enter(int shown);
    /// The same from typed text: the sum, or each die, as "3 4 4" or "3+4+4".
    [[nodiscard]] Result<void> enter(std::string_view typed);
    /// Each of these does nothing when it does not apply.
    void roll(Random& random);
    void waive();

private:
    void resolve(int shown);
    [[nodiscard]] Branch resolve_check(const Roll& roll, const Check& check, int shown);
    [[nodiscard]] Branch resolve_harm(const Roll& roll, const Harm& harm, int shown);
    void follow(Branch branch);

    Actor actor_;
    Attempt attempt_;
    Situation situation_;
    Plan plan_;
    std::string next_;
    std::string waiver_;
    std::vector<Happening> events_;
    int injury_ = 0;
};

/// "Jong Cho, Strike: needs 9", or "Jong Cho, Damage: 5d+2 imp".
[[nodiscard]] std::string prompt_text(const Roll& roll);

} // namespace chariot::actions
