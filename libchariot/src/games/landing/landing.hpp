#pragma once

#include "games/landing/choices.hpp"

namespace chariot::games::landing {

/// Both armies in their starting hexes, before the first phase.
[[nodiscard]] Battle deployed(const Book& book, std::shared_ptr<const Charts> charts);
/// The hexes that a kind of profile starts in. Empty for one that starts aboard or off the map.
[[nodiscard]] std::vector<std::string_view> starting_hexes(const Book& book, std::string_view kind);
/// Gives a side its orders and the fleet its shots.
void begin_phase(Battle& battle, int side, Log& log);

/// The beach landing, as a game.
class Landing {
public:
    explicit Landing(Battle battle) : battle_(std::move(battle)) {}

    [[nodiscard]] std::optional<FinalScore> outcome() const;
    [[nodiscard]] int to_move() const { return battle_.stage == Stage::withdrawal ? britain : battle_.side; }
    [[nodiscard]] std::vector<Choice> choices() const { return legal_choices(battle_); }
    void apply(const Choice& choice, Cup& cup, Log& log);
    [[nodiscard]] Offer offer(const Choice& choice) const;
    [[nodiscard]] int score(int side) const;
    [[nodiscard]] std::vector<Choice> shortlist() const;
    [[nodiscard]] std::string fault() const;
    [[nodiscard]] Board board() const;

    [[nodiscard]] const Battle& battle() const { return battle_; }

private:
    Battle battle_;
};

} // namespace chariot::games::landing
