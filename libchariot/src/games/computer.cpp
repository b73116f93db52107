#include "games/computer.hpp"

#include <limits>

namespace chariot::games {
namespace {

constexpr int trials = 12;

// Every choice meets the same dice, so that luck cancels when they are compared.
long long total_score(const Game& game, const Choice& choice, std::uint64_t seed) {
    const int side = game.to_move();
    Log log = Log::silent();
    long long total = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Cup cup(Random(seed, static_cast<std::uint64_t>(trial)));
        Game tried = game;
        tried.apply(choice, cup, log);
        while (!tried.settled() && !tried.outcome())
            tried.apply(tried.shortlist().front(), cup, log);
        if (cup.thrown() == 0)
            return static_cast<long long>(tried.score(side)) * trials;
        total += tried.score(side);
    }
    return total;
}

} // namespace

Choice choose(const Game& game, Player player, Random& random) {
    if (player == Player::random)
        return random.pick(game.choices());
    const std::vector<Choice> shortlist = game.shortlist();
    Choice best = shortlist.front();
    if (shortlist.size() == 1)
        return best;
    const auto seed = static_cast<std::uint64_t>(random.between(0, 1'000'000'000));
    long long best_total = std::numeric_limits<long long>::min();
    for (const Choice& choice : shortlist)
        if (const long long total = total_score(game, choice, seed); total > best_total) {
            best = choice;
            best_total = total;
        }
    return best;
}

} // namespace chariot::games
