#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// The arena race as a GameState: the order of play, over a position.
struct State {
    Position position;

    [[nodiscard]] std::optional<FinalScore> outcome() const;
    [[nodiscard]] int to_move() const { return position.mover(); }
    [[nodiscard]] std::vector<Choice> choices() const;
    [[nodiscard]] std::vector<Choice> shortlist() const;
    void apply(const Choice& choice, Cup& cup, Log& log);
    [[nodiscard]] Offer offer(const Choice& choice) const;
    [[nodiscard]] int score(int side) const;
    [[nodiscard]] std::string fault() const;
    [[nodiscard]] Board board() const;
};

/// Rolls for order and lines up the chariots.
[[nodiscard]] State opening(const Setup& setup, Cup& cup, Log& log);

} // namespace chariot::games::arena
