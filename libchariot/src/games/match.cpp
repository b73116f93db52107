#include "games/match.hpp"

#include "core/refusal.hpp"

#include <algorithm>

namespace chariot::games {

Match::Match(const Scenario& scenario, Setup setup, std::vector<Player> players, int seed)
    : scenario_(&scenario), setup_(named_apart(std::move(setup))), players_(std::move(players)), seed_(seed),
      game_(opening()) {
    players_.resize(setup_.forces.size(), Player::computer);
}

Game Match::opening() {
    check_setup(*scenario_, setup_);
    Cup cup(Random(static_cast<std::uint64_t>(seed_), 0));
    return scenario_->start(setup_, cup, log_);
}

std::optional<Player> Match::waiting_for() const {
    if (game_.outcome())
        return std::nullopt;
    return players_.at(static_cast<std::size_t>(game_.to_move()));
}

void Match::play(const Choice& choice) {
    if (const std::vector<Choice> legal = game_.choices(); std::ranges::find(legal, choice) == legal.end())
        refuse("move {} is not legal in this game", moves_.size() + 1);
    moves_.push_back(choice);
    movers_.push_back(game_.to_move());
    Cup cup(Random(static_cast<std::uint64_t>(seed_), moves_.size()));
    game_.apply(choice, cup, log_);
}

Choice Match::suggestion() const {
    // Not the game's seed, or the computer would know its dice beforehand.
    Random random(~static_cast<std::uint64_t>(seed_), moves_.size());
    return choose(game_, waiting_for() == Player::random ? Player::random : Player::computer, random);
}

void Match::play_on() {
    while (waiting_for().value_or(Player::person) != Player::person)
        play(suggestion());
}

bool Match::can_undo() const {
    return std::ranges::any_of(movers_,
                               [&](int side) { return players_[static_cast<std::size_t>(side)] == Player::person; });
}

void Match::undo() {
    if (!can_undo())
        return;
    std::size_t kept = moves_.size() - 1;
    while (players_[static_cast<std::size_t>(movers_[kept])] != Player::person)
        --kept;
    Match earlier(*scenario_, setup_, players_, seed_);
    for (std::size_t index = 0; index < kept; ++index)
        earlier.play(moves_[index]);
    *this = std::move(earlier);
}

std::string verdict(const Setup& setup, const FinalScore& outcome) {
    const std::string head =
        outcome.winner == nobody
            ? "A draw."
            : "Victory for " + setup.forces.at(static_cast<std::size_t>(outcome.winner)).name + ".";
    return outcome.reason.empty() ? head : head + " " + outcome.reason;
}

} // namespace chariot::games
