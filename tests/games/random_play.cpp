#include "games/random_play.hpp"

#include "core/refusal.hpp"
#include "games/prospects.hpp"
#include "games/scenario_file.hpp"

#include <QtGlobal>

#include <cmath>
#include <set>

namespace chariot::test {
namespace {

constexpr int longest_game = 20'000;

void check_shown(const games::Game& game, const games::Choice& choice, std::size_t sides) {
    const games::Board board = game.board();
    const auto on_board = [&](games::Spot spot) {
        return spot.x >= 0 && spot.y >= 0 && spot.x <= board.width && spot.y <= board.height;
    };
    if (board.standings.size() != sides || board.prompt.empty() || board.stage.empty())
        refuse("the board lacks a standing, its prompt or its stage");
    std::set<int> ids;
    for (const games::Piece& piece : board.pieces)
        if (!ids.insert(piece.id).second || !on_board(piece.at))
            refuse("{} shares its id, or is off the board", piece.name);
    const games::Offer offer = game.offer(choice);
    if (offer.label.empty() || (offer.to && !on_board(*offer.to)) ||
        (offer.target != games::nobody && !ids.contains(offer.target)))
        refuse("the offer \"{}\" has no label, or points at nothing", offer.label);
    for (const games::Risk& risk : offer.risks)
        if (std::isnan(risk.chance) || risk.chance < 0 || risk.chance > 1 + 1e-9)
            refuse("\"{}\" has a chance of {}", risk.what, risk.chance);
    std::vector<games::Choice> legal = game.choices();
    std::ranges::sort(legal);
    if (std::ranges::adjacent_find(legal) != legal.end())
        refuse("a choice is listed twice");
    const std::vector<games::Choice> shortlist = game.shortlist();
    if (shortlist.empty() || !std::ranges::all_of(shortlist, [&](const games::Choice& each) {
            return std::ranges::binary_search(legal, each);
        }))
        refuse("the shortlist is empty, or has an illegal choice");
}

void check_end(const games::Game& game, const games::FinalScore& outcome, std::size_t sides) {
    if (!game.choices().empty())
        refuse("there are choices after the end");
    if (outcome.points.size() != sides || outcome.winner < games::nobody || outcome.winner >= static_cast<int>(sides))
        refuse("the outcome does not fit the sides");
}

void play_checked(const games::Scenario& scenario, const games::Setup& setup, int seed) {
    Random random(static_cast<std::uint64_t>(seed), 1);
    games::Cup cup(Random(static_cast<std::uint64_t>(seed), 2));
    games::Log log = games::Log::silent();
    games::Game game = scenario.start(setup, cup, log);
    for (int move = 0; move < longest_game; ++move) {
        if (const std::string fault = game.fault(); !fault.empty())
            refuse("after {} moves: {}", move, fault);
        if (const auto outcome = game.outcome()) {
            check_end(game, *outcome, setup.forces.size());
            return;
        }
        const std::vector<games::Choice> choices = game.choices();
        if (choices.empty() || game.to_move() < 0 || game.to_move() >= std::ssize(setup.forces))
            refuse("stuck after {} moves", move);
        const games::Choice choice = random.pick(choices);
        if (seed == 0)
            check_shown(game, choice, setup.forces.size());
        game.apply(choice, cup, log);
    }
    refuse("no end after {} moves", longest_game);
}

void check_resumed(const games::Scenario& scenario, const games::Setup& setup) {
    games::Match match(scenario, setup, std::vector(setup.forces.size(), games::Player::random), 1);
    while (match.moves().size() < 30 && match.waiting_for())
        match.play(match.suggestion());
    if (require(read_match(match_xml(match), "saved.xml")).log().events() != match.log().events())
        refuse("the resumed game differs");
    if (!match.waiting_for())
        return;
    match.set_player(match.game().to_move(), games::Player::person);
    const games::Match before = match;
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

std::string random_play_fault(const games::Scenario& scenario, const games::Setup& setup, int games) {
    if (const auto resumed = attempt([&] { check_resumed(scenario, setup); }); !resumed)
        return resumed.error().text();
    for (int seed = 0; seed < games; ++seed)
        if (const auto played = attempt([&] { play_checked(scenario, setup, seed); }); !played)
            return fmt::format("seed {}: {}", seed, played.error().message);
    return {};
}

int computer_wins(const games::Scenario& scenario, const games::Setup& setup, int games) {
    const auto sides = static_cast<int>(setup.forces.size());
    int wins = 0;
    for (int side = 0; side < std::min(sides, games); ++side) {
        const auto seat = static_cast<std::size_t>(side);
        std::vector players(setup.forces.size(), games::Player::random);
        players[seat] = games::Player::computer;
        const Batch batch{.runs = (games - side + sides - 1) / sides, .seed = seat};
        if (const auto found = games::prospects(scenario, setup, players, batch))
            wins += found->wins[seat].count;
    }
    return wins;
}

} // namespace chariot::test
