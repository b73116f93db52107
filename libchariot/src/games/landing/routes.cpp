#include "games/landing/routes.hpp"

namespace chariot::games::landing {
namespace {

struct Obstacle {
    bool taken = false;
    bool barred = false;
    bool controlled = false;
};

std::vector<Obstacle> obstacles_to(const Battle& battle, const Counter& mover, bool routing) {
    const Shore& shore = battle.shore();
    std::vector<Obstacle> obstacles(static_cast<std::size_t>(shore.size()));
    for (const Counter& other : battle.counters) {
        if (other.status == CounterState::lost)
            continue;
        Obstacle& here = obstacles[static_cast<std::size_t>(other.hex)];
        here.taken = true;
        here.barred = !routing || other.side() != mover.side();
        if (routing || mover.is(Arm::galley) || !other.opposes(mover) || !other.steady())
            continue;
        for (const Hex next : shore.around(other.hex))
            if (next != off_map && shore.aspect(other.hex, other.facing, next) == Aspect::front)
                obstacles[static_cast<std::size_t>(next)].controlled = true;
    }
    return obstacles;
}

int entry_cost(const Charts& charts, const Counter& counter, Terrain terrain, Gait gait) {
    if (gait == Gait::bolt || gait == Gait::withdrawal || counter.is(Arm::galley))
        return 1;
    return counter.mounted() && terrain == Terrain::woods ? charts.chariot_woods_mp : charts.going(terrain).mp;
}

} // namespace

bool may_enter(const Counter& counter, Terrain terrain) {
    if (counter.is(Arm::galley))
        return terrain >= (counter.card->shallow_draught ? Terrain::shallow : Terrain::moderate);
    return counter.mounted() ? is_dry(terrain) : terrain != Terrain::deep;
}

int entry_hits(const Charts& charts, const Counter& counter, Terrain terrain, bool debarking) {
    if (counter.is(Arm::galley) || counter.mounted() || !(is_dry(terrain) || debarking || charts.hits_in_every_hex))
        return 0;
    return counter.is(Arm::skirmishers) ? charts.going(terrain).skirmisher_hits : charts.going(terrain).hits;
}

Routes::Routes(const Battle& battle, const Counter& counter, int budget, Gait gait)
    : start_(counter.hex), ways_(static_cast<std::size_t>(battle.shore().size())) {
    const Charts& charts = *battle.charts;
    const std::vector<Obstacle> obstacles = obstacles_to(battle, counter, gait == Gait::bolt || gait == Gait::flight);
    std::vector<Hex> queue{start_};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const Hex from = queue[index];
        const Way before = way(from);
        if (before.cost >= budget || (from != start_ && obstacles[static_cast<std::size_t>(from)].controlled))
            continue;
        const bool debarking = from == start_ && counter.aboard();
        for (const Hex next : charts.shore.around(from)) {
            if (next == off_map || next == start_)
                continue;
            Way& best = ways_[static_cast<std::size_t>(next)];
            const Obstacle& obstacle = obstacles[static_cast<std::size_t>(next)];
            const bool known = best.from != off_map;
            if (obstacle.barred || (known && best.cost <= before.cost))
                continue;
            const Terrain terrain = charts.shore.terrain(next);
            if (!may_enter(counter, terrain) || (debarking && is_dry(terrain)))
                continue;
            const Way found{before.cost + entry_cost(charts, counter, terrain, gait),
                            before.hits + entry_hits(charts, counter, terrain, debarking), from};
            if (found.cost > budget ||
                (known && (found.cost > best.cost || (found.cost == best.cost && found.hits >= best.hits))))
                continue;
            if (!known && !obstacle.taken)
                ends_.push_back(next);
            best = found;
            queue.push_back(next);
        }
    }
    std::ranges::sort(ends_);
}

std::vector<Hex> Routes::path(Hex end) const {
    std::vector<Hex> hexes;
    for (Hex hex = end; hex != start_; hex = way(hex).from)
        hexes.push_back(hex);
    std::ranges::reverse(hexes);
    return hexes;
}

} // namespace chariot::games::landing
