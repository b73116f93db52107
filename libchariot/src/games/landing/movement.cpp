#include "games/landing/movement.hpp"

#include "core/text.hpp"
#include "games/landing/morale.hpp"

namespace chariot::games::landing {
namespace {

int pay_hits_owed(Battle& battle) {
    const int hits = hits_owed(battle, battle.order);
    if (hits > 0)
        battle.order.owes_hit = false;
    return hits;
}

void raise_alarm(Play play, const Counter& mover) {
    if (play.battle.alarm || mover.side() != rome)
        return;
    play.battle.alarm = true;
    play.log.say("alarm", britain, "The Britons see {} come inshore, and will move in their next phase.", mover.name());
}

void enemies_turn(Play play, const Counter& mover) {
    Battle& battle = play.battle;
    if (!mover.in_field() || !mover.steady())
        return;
    for (Counter& unit : battle.counters)
        if (unit.opposes(mover) && battle.distance(unit, mover) == 1 && !battle.faces(unit, mover) &&
            turns_to_meet(battle, unit, mover)) {
            battle.place(unit, unit.hex, battle.best_facing(unit, unit.hex));
            play.log.say("meet", unit.side(), "{} turns to meet the threat.", unit.name());
        }
}

} // namespace

std::string at_a_cost(int hits) {
    return hits > 0 ? ", taking " + counted(hits, "hit", "hits") : "";
}

Order new_order(const Counter& counter) {
    return {.unit = counter.id, .owes_hit = counter.done.moved, .on_foot = !counter.mounted()};
}

int mp_left(const Battle& battle, const Counter& counter, const Order& order) {
    const bool held =
        order.stopped || (counter.side() == britain && !battle.roused) || (counter.is(Arm::galley) && order.owes_hit) ||
        (counter.mounted() && battle[counter.carrier].done.finished) ||
        (counter.aboard() && (battle[counter.carrier].done.moved || !battle.in_command(battle[counter.carrier])));
    return held ? 0 : std::max(0, battle.allowance(counter) - order.mp_spent);
}

int hits_owed(const Battle& battle, const Order& order) {
    return order.owes_hit && order.moved && order.on_foot ? battle.charts->second_move_hits : 0;
}

int move_hits(const Battle& battle, Order order, const Routes::Way& way) {
    order.moved = true;
    return way.hits + hits_owed(battle, order);
}

int note_move(Battle& battle, Counter& counter) {
    battle.order.moved = true;
    counter.done.moved = true;
    return pay_hits_owed(battle);
}

bool turns_to_meet(const Battle& battle, const Counter& unit, const Counter& mover) {
    return unit.steady() && !is_sea(battle.ground(unit)) && (unit.side() == rome || battle.roused) &&
           std::ranges::none_of(battle.counters, [&](const Counter& other) {
               return other.id != mover.id && other.opposes(unit) && other.steady() && battle.faces(unit, other);
           });
}

void move(Play play, Counter& counter, Hex to) {
    Battle& battle = play.battle;
    const Shore& shore = battle.shore();
    const Routes routes(battle, counter, mp_left(battle, counter, battle.order));
    const std::vector<Hex> path = routes.path(to);
    const int hits = routes.way(to).hits + note_move(battle, counter);
    battle.order.mp_spent += routes.way(to).cost;
    battle.order.stopped = !counter.is(Arm::galley) && battle.controlled(counter, to);
    if (counter.aboard()) {
        play.log.say("debark", rome, "{} debarks from {} at {}{}{}.", counter.name(), battle[counter.carrier].name(),
                     shore.name(path.front()), path.size() > 1 ? " and goes on to " + shore.name(to) : "",
                     at_a_cost(hits));
        counter.carrier = nobody;
    } else {
        const char* const verb = counter.is(Arm::galley) ? "rows" : counter.mounted() ? "drives" : "moves";
        play.log.say("move", counter.side(), "{} {} to {}{}.", counter.name(), verb, shore.name(to), at_a_cost(hits));
    }
    battle.place(counter, to, battle.best_facing(counter, to));
    for (const Hex hex : path) {
        if (shore.terrain(hex) != Terrain::deep)
            raise_alarm(play, counter);
        overrun_chariots(play, counter, hex);
    }
    take_hits(play, counter, hits);
    enemies_turn(play, counter);
}

void overrun_chariots(Play play, const Counter& mover, Hex entered) {
    if (mover.side() != rome || !mover.in_field())
        return;
    for (Counter& chariot : play.battle.counters)
        if (play.battle.abandoned(chariot) && play.battle.shore().distance(entered, chariot.hex) == 1) {
            play.log.say("overrun", britain, "{} stands empty, and {} destroys it.", chariot.name(), mover.name());
            eliminate(play.battle, chariot);
        }
}

bool may_mount(const Battle& battle, const Counter& crew, const Counter& chariot, const Order& order) {
    return crew.is(Arm::crew) && !crew.mounted() && !order.dismounted && !order.stopped && battle.abandoned(chariot) &&
           battle.distance(crew, chariot) == 1;
}

void mount(Play play, Counter& crew, Counter& chariot) {
    crew.carrier = chariot.id;
    crew.ammo = Ammo::full;
    play.battle.place(crew, chariot.hex, play.battle.best_facing(crew, chariot.hex));
    play.battle.order.stopped = play.battle.controlled(crew, crew.hex);
    play.log.say("mount", britain, "{} mounts {}.", crew.name(), chariot.name());
}

bool may_dismount(const Battle& battle, const Counter& crew, Hex to) {
    return crew.mounted() && to != off_map && battle.shore().terrain(to) != Terrain::deep && battle.vacant(to);
}

void dismount(Play play, Counter& crew, Hex to) {
    Battle& battle = play.battle;
    battle[crew.carrier].done.finished = true;
    crew.carrier = nobody;
    battle.place(crew, to, battle.best_facing(crew, to));
    battle.order.dismounted = true;
    battle.order.on_foot = true;
    battle.order.stopped = battle.order.stopped || battle.controlled(crew, to);
    const int hits = pay_hits_owed(battle);
    play.log.say("dismount", britain, "{} leaps down into {}{}.", crew.name(), battle.shore().name(to),
                 at_a_cost(hits));
    take_hits(play, crew, hits);
    enemies_turn(play, crew);
}

bool may_evade(const Battle& battle, const Counter& crew, const Counter& mover) {
    return crew.mounted() && crew.steady() && battle.roused && battle.allowance(crew) > battle.allowance(mover) &&
           !battle.in_contact(crew, crew.hex, mover.id);
}

std::vector<Hex> withdrawals(const Battle& battle, const Counter& crew) {
    if (crew.done.approached || battle.order.unit == nobody)
        return {};
    const Counter& mover = battle[battle.order.unit];
    if (!mover.opposes(crew) || !mover.steady() || battle.distance(mover, crew) != 1 || !may_evade(battle, crew, mover))
        return {};
    std::vector<Hex> hexes = Routes(battle, crew, battle.charts->withdrawal_hexes, Gait::withdrawal).ends();
    std::erase_if(hexes, [&](Hex hex) { return battle.in_contact(crew, hex); });
    return hexes;
}

int next_to_withdraw(const Battle& battle) {
    const auto found =
        std::ranges::find_if(battle.counters, [&](const Counter& crew) { return !withdrawals(battle, crew).empty(); });
    return found == battle.counters.end() ? nobody : found->id;
}

void withdraw(Play play, Counter& crew, Hex to) {
    crew.done.approached = true;
    play.battle.place(crew, to, play.battle.best_facing(crew, to));
    play.log.say("withdrawal", britain, "{} withdraws to {}.", crew.name(), play.battle.shore().name(to));
}

} // namespace chariot::games::landing
