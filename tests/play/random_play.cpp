#include "play/random_play.hpp"

#include "core/refusal.hpp"
#include "io/scenario_file.hpp"
#include "play/game/prospects.hpp"

#include <QtGlobal>

#include <cmath>
#include <set>

namespace chariot::test {
namespace {

constexpr int longest_game = 20'000;

void check_shown(const play::Game& game, const play::Choice& choice, std::size_t sides) {
    const play::Board board = game.board();
    const auto on_board = [&](play::Spot spot) {
        return spot.x >= 0 && spot.y >= 0 && spot.x <= board.width && spot.y <= board.height;
    };
    if (board.standings.size() != sides || board.prompt.empty() || board.stage.empty())
        refuse("the board lacks a standing, its prompt or its stage");
    std::set<int> ids;
    for (const play::Piece& piece : board.pieces)
        if (!ids.insert(piece.id).second || !on_board(piece.at))
            refuse("{} shares its id, or is off the board", piece.name);
    const play::Offer offer = game.offer(choice);
    if (offer.label.empty() || (offer.to && !on_board(*offer.to)) ||
        (offer.target != play::nobody && !ids.contains(offer.target)))
        refuse("the offer \"{}\" has no label, or points at nothing", offer.label);
    for (const play::Risk& risk : offer.risks)
        if (std::isnan(risk.chance) || risk.chance < 0 || risk.chance > 1 + 1e-9)
            refuse("\"{}\" has a chance of {}", risk.what, risk.chance);
    std::vector<play::Choice> legal = game.choices();
    std::ranges::sort(legal);
    if (std::ranges::adjacent_find(legal) != legal.end())
        refuse("a choice is listed twice");
    const std::vector<play::Choice> shortlist = game.shortlist();
    if (shortlist.empty() || !std::ranges::all_of(shortlist, [&](const play::Choice& each) {
            return std::ranges::binary_search(legal, each);
        }))
        refuse("the shortlist is empty, or has an illegal choice");
}

void check_end(const play::Game& game, const play::Outcome& outcome, std::size_t sides) {
    if (!game.choices().empty())
        refuse("there are choices after the end");
    if (outcome.points.size() != sides || outcome.winner < play::nobody || outcome.winner >= static_cast<int>(sides))
        refuse("the outcome does not fit the sides");
}

void play_checked(const play::Scenario& scenario, const play::Setup& setup, int seed) {
    Random random(static_cast<std::uint64_t>(seed), 1);
    play::Cup cup(Random(static_cast<std::uint64_t>(seed), 2));
    play::Log log = play::Log::silent();
    play::Game game = scenario.start(setup, cup, log);
    for (int move = 0; move < longest_game; ++move) {
        if (const std::string fault = game.fault(); !fault.empty())
            refuse("after {} moves: {}", move, fault);
        if (const auto outcome = game.outcome()) {
            check_end(game, *outcome, setup.forces.size());
            return;
        }
        const std::vector<play::Choice> choices = game.choices();
        if (choices.empty() || game.to_move() < 0 || game.to_move() >= std::ssize(setup.forces))
            refuse("stuck after {} moves", move);
        const play::Choice choice = random.pick(choices);
        if (seed == 0)
            check_shown(game, choice, setup.forces.size());
        game.apply(choice, cup, log);
    }
    refuse("no end after {} moves", longest_game);
}

void check_resumed(const play::Scenario& scenario, const play::Setup& setup) {
    play::Match match(scenario, setup, std::vector(setup.forces.size(), play::Player::random), 1);
    while (match.moves().size() < 30 && match.waiting_for())
        match.play(match.suggestion());
    if (require(read_match(match_xml(match), "saved.xml")).log().events() != match.log().events())
        refuse("the resumed game differs");
    if (!match.waiting_for())
        return;
    match.set_player(match.game().to_move(), play::Player::person);
    const play::Match before = match;
    match.play(match.game().choices().back());
    match.undo();
    if (match.log().events() != before.log().events() || match.game().choices() != before.game().choices())
        refuse("undo does not restore the game");
}

} // namespace

int games_to_play(int usual) {
    const int asked = qEnvironmentVariableIntValue("CHARIOT_GAMES");
    return asked > 0 ? asked : usual;
}

std::string random_play_fault(const play::Scenario& scenario, const play::Setup& setup, int games) {
    if (const auto resumed = attempt([&] { check_resumed(scenario, setup); }); !resumed)
        return resumed.error().text();
    for (int seed = 0; seed < games; ++seed)
        if (const auto played = attempt([&] { play_checked(scenario, setup, seed); }); !played)
            return fmt::format("seed {}: {}", seed, played.error().message);
    return {};
}

int computer_wins(const play::Scenario& scenario, const play::Setup& setup, int games) {
    const auto sides = static_cast<int>(setup.forces.size());
    int wins = 0;
    for (int side = 0; side < std::min(sides, games); ++side) {
        const auto seat = static_cast<std::size_t>(side);
        std::vector players(setup.forces.size(), play::Player::random);
        players[seat] = play::Player::computer;
        const Batch batch{.runs = (games - side + sides - 1) / sides, .seed = seat};
        if (const auto found = play::prospects(scenario, setup, players, batch))
            wins += found->wins[seat].count;
    }
    return wins;
}

} // namespace chariot::test
