#include "games/landing/computer_worth.hpp"
#include "games/landing/landing.hpp"
#include "games/landing/missiles.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"

// How the computer player chooses. It values each step by the best end to the order that the step allows.
namespace chariot::games::landing {
namespace {

constexpr int least_worthwhile_gain = 10;
constexpr int flag_value = 300;
/// For getting back to a chariot that was left in an earlier phase, which then cannot be overrun.
constexpr int reunion_value = 400;
constexpr int parking_value = 10;
/// What a gain is worth if it must wait for another order.
constexpr int later_percent = 70;
constexpr int recovery_percent = 60;

/// What each choice of one unit would gain.
class Planner {
public:
    Planner(const Battle& battle, const Counter& unit)
        : battle_(battle), unit_(unit), scout_(battle, unit), standing_(scout_.appeal(unit)),
          dash_(scout_.best_dash(unit)), afoot_(static_cast<std::size_t>(battle.shore().size())) {}

    [[nodiscard]] int gain(const Choice& choice) {
        const Order order = order_for(battle_, choice);
        switch (act_of(choice)) {
        case Act::move:
            return after_move(choice, order) - standing_;
        case Act::face: {
            Counter turned = unit_;
            turned.facing = choice.a;
            return scout_.appeal(turned) - standing_;
        }
        case Act::mount:
            return after_mounting(battle_[choice.a], order.mp_spent) - standing_;
        case Act::dismount:
            return after_leap(choice.a, order) - standing_;
        case Act::withdraw:
            return scout_.appeal(at(choice.a, unit_.carrier)) - standing_;
        case Act::shoot:
            return scout_.volley(unit_, battle_[choice.a]);
        case Act::harass:
            return scout_.dash(unit_, battle_[choice.a]);
        case Act::shock:
            return scout_.attack(unit_, battle_[choice.a]);
        case Act::recover:
            return recovery_gain();
        case Act::rally:
            return static_cast<int>(harm_so_far(unit_) * chance_up_to(rally_number(battle_, unit_)));
        case Act::shift_flag:
            return flag_gain();
        default:
            // The catapults are left to pick their own targets when the orders end.
            return 0;
        }
    }

private:
    [[nodiscard]] Counter at(Hex hex, int carrier) const {
        Counter moved = unit_;
        moved.hex = hex;
        moved.carrier = carrier;
        return moved;
    }

    /// The worth of ending the order so, after taking some hits on the way.
    [[nodiscard]] int arrival(Counter unit, int hits, bool may_shoot) const {
        const int toll = harm_of(battle_, unit, hits);
        if (would_rout(unit, hits))
            return standing_ - toll;
        unit.hits += hits;
        // Harassing takes an order of its own, so it counts only if there is one to spare and this is a better place.
        const int dash =
            unit.mounted() && battle_.orders_left > 1 ? (scout_.best_dash(unit) - dash_) * later_percent / 100 : 0;
        return scout_.appeal(unit) + (may_shoot ? scout_.best_volley(unit) : 0) + dash - toll;
    }

    [[nodiscard]] int after_leap(Hex hex, Order order) const {
        order.on_foot = true;
        return arrival(at(hex, nobody), hits_owed(battle_, order), !order.shot);
    }

    [[nodiscard]] int after_mounting(const Counter& chariot, int mp_spent) const {
        Counter rider = at(chariot.hex, chariot.id);
        rider.ammo = Ammo::full;
        int best = scout_.appeal(rider);
        if (chariot.done.finished)
            return best;
        const Routes routes(battle_, rider, battle_.controlled(rider, rider.hex) ? 0 : chariot.card->ma - mp_spent);
        for (const Hex hex : routes.ends()) {
            rider.hex = hex;
            best = std::max(best, scout_.appeal(rider));
        }
        return best + reunion_value;
    }

    [[nodiscard]] int after_move(const Choice& choice, Order order) {
        std::optional<Routes>& routes = routes_.at(takes_order(choice) ? 1 : 0);
        if (!routes)
            routes.emplace(battle_, unit_, mp_left(battle_, unit_, order));
        const Routes::Way& way = routes->way(choice.a);
        const Counter moved = at(choice.a, unit_.mounted() ? unit_.carrier : nobody);
        if (unit_.is(Arm::galley)) {
            const Counter& flagship = battle_[battle_.flagship];
            return scout_.appeal(moved) - way.cost -
                   std::abs(battle_.distance(moved, flagship) - battle_.distance(unit_, flagship));
        }
        const int hits = move_hits(battle_, order, way);
        int best = arrival(moved, hits, !order.shot);
        order.moved = true;
        order.stopped = battle_.controlled(moved, moved.hex);
        for (const Hex next : battle_.shore().around(moved.hex))
            if (may_dismount(battle_, moved, next) && battle_.in_contact(moved, next)) {
                std::optional<int>& leap = afoot_[static_cast<std::size_t>(next)];
                if (!leap)
                    leap = after_leap(next, order);
                // The chariot is best left out of the Romans' way.
                best = std::max(best, *leap - (battle_.in_contact(moved, moved.hex) ? parking_value : 0));
            }
        for (const Counter& chariot : battle_.counters)
            if (may_mount(battle_, moved, chariot, order))
                best =
                    std::max(best, after_mounting(chariot, order.mp_spent + way.cost) - harm_of(battle_, moved, hits));
        return best - way.cost;
    }

    [[nodiscard]] int recovery_gain() const {
        Counter rested = unit_;
        rested.hits = std::max(0, unit_.hits - battle_.charts->recovered_hits);
        const int relief = (harm_so_far(unit_) - harm_so_far(rested)) * recovery_percent / 100;
        return static_cast<int>((relief + scout_.appeal(rested) - standing_) *
                                chance_up_to(recovery_number(unit_).value_or(die_faces)));
    }

    [[nodiscard]] int flag_gain() const {
        const auto has_cohorts = [&](const Counter& ship) {
            return std::ranges::any_of(
                battle_.counters, [&](const Counter& unit) { return unit.carrier == ship.id && unit.is(Arm::cohort); });
        };
        const bool needed_here = std::ranges::any_of(
            battle_.counters, [&](const Counter& ship) { return has_cohorts(ship) && battle_.in_command(ship); });
        return has_cohorts(unit_) && !needed_here ? flag_value : 0;
    }

    const Battle& battle_;
    const Counter& unit_;
    Scout scout_;
    int standing_;
    int dash_;
    /// Under the present order, and under a new one.
    std::array<std::optional<Routes>, 2> routes_;
    /// The worth of leaping into each hex after a drive, once it is known.
    std::vector<std::optional<int>> afoot_;
};

} // namespace

int Landing::score(int side) const {
    int total = 0;
    for (const Counter& counter : battle_.counters)
        total += counter.side() == side ? -harm_so_far(counter) : harm_so_far(counter);
    return total;
}

std::vector<Choice> Landing::shortlist() const {
    std::vector<Choice> all = choices();
    if (all.size() < 2)
        return all;
    // The first choice is always to do nothing, and the rest come unit by unit.
    Choice best = all.front();
    std::pair best_rank(false, 0);
    std::optional<Planner> planner;
    for (int piece = nobody; const Choice& choice : std::span(all).subspan(1)) {
        if (std::exchange(piece, choice.piece) != choice.piece)
            planner.emplace(battle_, battle_[piece]);
        const int gain = planner->gain(choice);
        // What the present order still allows comes before any new one.
        if (const std::pair rank(!takes_order(choice), gain); gain >= least_worthwhile_gain && rank > best_rank) {
            best = choice;
            best_rank = rank;
        }
    }
    return {best};
}

} // namespace chariot::games::landing
