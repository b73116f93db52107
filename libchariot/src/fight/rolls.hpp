#pragma once

#include "fight/referee.hpp"

namespace chariot::fight {

/// What the fight is waiting for.
struct Prompt {
    enum class Kind : std::uint8_t {
        check,  ///< three dice against `number`
        dice,   ///< `dice` plus `number`
        injury, ///< `number` hit points, to be applied
    };

    Kind kind = Kind::check;
    /// Whose dice they are; `nobody` for those of no fighter.
    int who = nobody;
    int side = nobody;
    /// "Menna, Composite bow at Hattusili". It is empty with `Detail::figures`.
    std::string title{};
    Figure<int> number{};
    int dice = 3;
    /// The defences to choose from, and the one chosen.
    std::vector<std::string> choices{};
    int chosen = 0;
};

/// Empty if nothing is due.
[[nodiscard]] std::optional<Prompt> prompt_of(const Scene& scene, Detail detail = Detail::working);

/// Settles what is due with the sum of its dice. `throw_dice` is told how many there are.
void resolve(Referee& referee, const std::function<int(int)>& throw_dice);
/// Passes over what is due, as if it had never come up.
void waive(Referee& referee);
/// Makes its number this one.
void overrule(Referee& referee, int number);
/// Settles whatever needs neither dice nor anyone's word, such as a move, and drops what no longer matters.
/// Returns false if the next thing is neither.
bool settle_next(Referee& referee);

} // namespace chariot::fight
