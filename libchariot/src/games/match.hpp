#pragma once

#include "games/computer.hpp"
#include "games/scenario.hpp"

namespace chariot::games {

/// A game being played, with its log and all that led to it.
/// The dice follow from the seed and the number of the move, so taking a move back does not throw them afresh.
class Match {
public:
    /// Refuses an illegal setup. Sides that `players` does not reach are the computer's.
    /// Forces and profiles that share a name are numbered.
    Match(const Scenario& scenario, Setup setup, std::vector<Player> players, int seed);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    [[nodiscard]] int seed() const { return seed_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] const std::vector<Choice>& moves() const { return moves_; }
    /// Who must choose; empty when the game is over.
    [[nodiscard]] std::optional<Player> waiting_for() const;

    void set_player(int side, Player player) { players_.at(static_cast<std::size_t>(side)) = player; }
    /// Refuses a choice that is not legal.
    void play(const Choice& choice);
    /// The choice of the side to move; for a person, the computer's advice. It is the same each time it is asked.
    [[nodiscard]] Choice suggestion() const;
    /// Plays until a person must choose, or the game is over.
    void play_on();

    [[nodiscard]] bool can_undo() const;
    /// Goes back to just before the last choice of a side that a person plays.
    void undo();

private:
    [[nodiscard]] Game opening();

    const Scenario* scenario_;
    Setup setup_;
    std::vector<Player> players_;
    int seed_;
    Log log_;
    Game game_;
    std::vector<Choice> moves_;
    /// The side that made each move.
    std::vector<int> movers_;
};

/// Who won, and why.
[[nodiscard]] std::string verdict(const Setup& setup, const FinalScore& outcome);

} // namespace chariot::games
