#pragma once

#include "games/game.hpp"
#include "games/road/combat.hpp"
#include "games/road/traffic.hpp"

namespace chariot::games::road {

/// The kinds of Choice, and what their numbers mean.
enum class Act : std::uint8_t {
    deploy, ///< a: its nose; b: its left side
    drive,  ///< declares neither a ram nor a burst
    ram,    ///< a: the target
    burst,  ///< a: which of the two
    move,   ///< a: how far ahead; b: how far to its right
};

[[nodiscard]] constexpr Choice act(Act kind, int piece, int a = 0, int b = 0) {
    return {static_cast<int>(kind), piece, a, b};
}

/// A position in the road race. See GameState.
class RoadRace {
public:
    /// Rolls for who deploys first.
    RoadRace(std::shared_ptr<const Card> card, Cup& cup, Log& log);
    /// Starts the first turn, with the chariots already placed.
    RoadRace(Traffic traffic, int first, Cup& cup, Log& log);

    [[nodiscard]] std::optional<FinalScore> outcome() const;
    [[nodiscard]] int to_move() const { return side_; }
    [[nodiscard]] std::vector<Choice> choices() const { return options(true); }
    void apply(const Choice& choice, Cup& cup, Log& log);
    [[nodiscard]] Offer offer(const Choice& choice) const;
    [[nodiscard]] int score(int side) const;
    [[nodiscard]] std::string fault() const;
    [[nodiscard]] Board board() const;
    [[nodiscard]] std::vector<Choice> shortlist() const { return options(false); }
    /// A declaration takes effect only as the turn is played out.
    [[nodiscard]] bool settled() const { return !mid_turn_; }

    [[nodiscard]] const Traffic& traffic() const { return traffic_; }
    [[nodiscard]] int round() const { return turn_ / 2 + 1; }

private:
    enum class Phase : std::uint8_t { deploy, declare, move, over };

    [[nodiscard]] const Card& card() const { return traffic_.card(); }
    [[nodiscard]] const Car& car(int index) const { return card().car(index); }

    // choices.cpp
    [[nodiscard]] std::vector<Choice> options(bool all) const;
    [[nodiscard]] std::vector<Choice> deployments(bool all) const;
    [[nodiscard]] std::vector<Choice> declarations(int index) const;
    [[nodiscard]] std::vector<Choice> moves(int index, bool all) const;
    /// The side's next chariot to be placed, or `nobody`.
    [[nodiscard]] int next_to_deploy(int side) const;
    /// The leading chariot of the side to move that has one of these orders, or `nobody`.
    [[nodiscard]] int next_with(Order order, Order or_else) const;

    // road_race.cpp
    void deploy(const Choice& choice, Cup& cup, Log& log);
    void declare(const Choice& choice, Log& log);
    void begin_turn(Cup& cup, Log& log);
    void play_on(Cup& cup, Log& log);
    void end_turn(Cup& cup, Log& log);

    // movement.cpp
    void move_opponents(Log& log);
    void move_rammers(Log& log);
    void move_bursts(Cup& cup, Log& log);
    void roll_on(int index, Log& log);
    void steer(const Choice& choice, Log& log);
    void check_finish(int index, Log& log);
    void fight_rams(Cup& cup, Log& log);
    void settle(int rammer, int target, Clash clash, Log& log);
    void wound(int index, int wounds, Log& log);
    void slide(int index, int away_from, int distance, Log& log);

    // standing.cpp
    /// Whether a side has a finisher, and nothing still on the road.
    [[nodiscard]] bool home(int side) const;
    [[nodiscard]] int kills(int side) const;
    /// The side that has earned the bonus, or `nobody`.
    [[nodiscard]] int first_home() const;
    [[nodiscard]] int expected_bonus(int side) const;

    // view.cpp
    [[nodiscard]] Offer ram_offer(int rammer, int target) const;
    [[nodiscard]] Piece piece(int index) const;

    Traffic traffic_;
    Phase phase_ = Phase::deploy;
    int side_ = 0;
    /// Turns that are over, counting both sides'.
    int turn_ = 0;
    int first_deployed_ = nobody;
    bool mid_turn_ = false;
};

} // namespace chariot::games::road
