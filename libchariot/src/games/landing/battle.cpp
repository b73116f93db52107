#include "games/landing/battle.hpp"

namespace chariot::games::landing {

bool Battle::vacant(Hex hex) const {
    return std::ranges::find(counters, hex, &Counter::hex) == counters.end();
}

int Battle::load(const Counter& carrier) const {
    return static_cast<int>(std::ranges::count(counters, carrier.id, &Counter::carrier));
}

bool Battle::abandoned(const Counter& counter) const {
    return counter.is(Arm::chariot) && counter.steady() && load(counter) == 0;
}

int Battle::allowance(const Counter& counter) const {
    return (counter.mounted() ? (*this)[counter.carrier] : counter).card->ma;
}

bool Battle::faces(const Counter& unit, const Counter& other) const {
    return distance(unit, other) == 1 && shore().aspect(unit.hex, unit.facing, other.hex) == Aspect::front;
}

bool Battle::controlled(const Counter& counter, Hex hex) const {
    return std::ranges::any_of(counters, [&](const Counter& enemy) {
        return enemy.opposes(counter) && enemy.steady() && shore().distance(enemy.hex, hex) == 1 &&
               shore().aspect(enemy.hex, enemy.facing, hex) == Aspect::front;
    });
}

bool Battle::in_contact(const Counter& counter, Hex hex, int but) const {
    return std::ranges::any_of(counters, [&](const Counter& enemy) {
        return enemy.opposes(counter) && enemy.steady() && enemy.id != but && shore().distance(enemy.hex, hex) == 1;
    });
}

int Battle::best_facing(const Counter& counter, Hex hex) const {
    if (counter.is(Arm::galley))
        return facing_north;
    // An enemy's pull falls off so steeply with distance that the further ones only settle ties.
    constexpr int adjacent_pull = 100'000;
    std::array<int, hex_sides> pulls{};
    pulls[counter.side() == rome ? facing_north : facing_south] = 1;
    for (const Counter& enemy : counters) {
        if (!enemy.opposes(counter))
            continue;
        const int range = shore().distance(hex, enemy.hex);
        const int weight = adjacent_pull / (range * range * range * range * (enemy.steady() ? 1 : 4));
        for (int facing = 0; int& pull : pulls) {
            const int lead = shore().ahead(hex, facing++, enemy.hex);
            pull += weight * lead * (range == 1 && lead > 0 ? 4 : 1);
        }
    }
    return static_cast<int>(std::ranges::max_element(pulls) - pulls.begin());
}

bool Battle::in_command(const Counter& galley) const {
    return distance((*this)[flagship], galley) <= charts->command_range;
}

int Battle::quality_lost(int loser) const {
    int lost = 0;
    for (const Counter& counter : counters)
        if (counter.status == CounterState::lost && counter.side() == loser)
            lost += counter.card->tq;
    return lost;
}

int Battle::cohorts_on_dry_land() const {
    return static_cast<int>(std::ranges::count_if(counters, [&](const Counter& counter) {
        return counter.is(Arm::cohort) && counter.steady() && is_dry(ground(counter));
    }));
}

void Battle::place(Counter& counter, Hex hex, int facing) {
    for (Counter& each : counters)
        if (each.id == counter.id || each.carrier == counter.id || each.id == counter.carrier) {
            each.hex = hex;
            each.facing = facing;
        }
}

} // namespace chariot::games::landing
