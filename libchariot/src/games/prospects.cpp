#include "games/prospects.hpp"

namespace chariot::games {
namespace {

struct Results {
    std::vector<int> wins;
    std::vector<std::int64_t> points;

    Results& operator+=(const Results& other) {
        for (std::size_t side = 0; side < wins.size(); ++side) {
            wins[side] += other.wins[side];
            points[side] += other.points[side];
        }
        return *this;
    }
};

} // namespace

std::optional<Prospects> prospects(const Scenario& scenario, const Setup& setup, std::vector<Player> players,
                                   const Batch& batch) {
    check_setup(scenario, setup);
    const std::size_t sides = setup.forces.size();
    players.resize(sides, Player::computer);
    const Results none{std::vector<int>(sides), std::vector<std::int64_t>(sides)};
    const std::optional<Results> results = run_batch(batch, none, [&](Random& random, Results& tally) {
        Cup cup(Random(static_cast<std::uint64_t>(random.between(0, most_seed - 1))));
        Log log = Log::silent();
        Game game = scenario.start(setup, cup, log);
        std::optional<FinalScore> outcome;
        while (!(outcome = game.outcome())) {
            if (batch.is_stopped())
                return;
            game.apply(choose(game, players[static_cast<std::size_t>(game.to_move())], random), cup, log);
        }
        if (outcome->winner != nobody)
            ++tally.wins[static_cast<std::size_t>(outcome->winner)];
        for (std::size_t side = 0; side < sides; ++side)
            tally.points[side] += outcome->points.at(side);
    });
    if (!results || batch.is_stopped())
        return std::nullopt;

    Prospects found{batch.runs, batch.seed, {}, {}, {}};
    int drawn = batch.runs;
    for (std::size_t side = 0; side < sides; ++side) {
        found.wins.push_back(chance_of(results->wins[side], batch.runs));
        found.mean_points.push_back(Number::from_ticks(results->points[side] * Number::scale) / batch.runs);
        drawn -= results->wins[side];
    }
    found.draws = chance_of(drawn, batch.runs);
    return found;
}

} // namespace chariot::games
