#include "games/landing/choices.hpp"

#include "games/landing/missiles.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"
#include "games/landing/shock.hpp"

namespace chariot::games::landing {
namespace {

// What can be one part of an order, in the order that choices sort in.
void add_steps(const Battle& battle, const Counter& unit, const Order& order, bool fresh, std::vector<Choice>& out) {
    const auto add = [&](Act act, int object) { out.push_back(choice_to(act, unit.id, object, fresh)); };
    const bool may_stir = unit.side() == rome || battle.roused;
    if (const int budget = mp_left(battle, unit, order); budget > 0) {
        const Routes routes(battle, unit, budget);
        for (const Hex hex : routes.ends())
            add(Act::move, hex);
    }
    if (unit.is(Arm::galley))
        return;
    for (int facing = 0; facing < hex_sides; ++facing)
        if (may_stir && !order.turned && unit.in_field() && facing != unit.facing)
            add(Act::face, facing);
    for (const Counter& target : battle.counters)
        if (!order.shot && shot_number(battle, unit, target))
            add(Act::shoot, target.id);
    if (!may_stir || !unit.is(Arm::crew))
        return;
    for (const Counter& chariot : battle.counters)
        if (may_mount(battle, unit, chariot, order))
            add(Act::mount, chariot.id);
    for (const Hex hex : battle.shore().around(unit.hex))
        if (may_dismount(battle, unit, hex))
            add(Act::dismount, hex);
}

void add_whole_orders(const Battle& battle, const Counter& unit, std::vector<Choice>& out) {
    for (const Counter& target : battle.counters)
        if (harassing_hex(battle, unit, target))
            out.push_back(choice_to(Act::harass, unit.id, target.id, true));
    if (may_recover(battle, unit))
        out.push_back(choice_to(Act::recover, unit.id, 0, true));
    if (unit.is(Arm::galley) && unit.id != battle.flagship)
        out.push_back(choice_to(Act::shift_flag, unit.id, 0, true));
}

void add_orders(const Battle& battle, const Counter& unit, std::vector<Choice>& out) {
    if (battle.orders_left > 0 && may_rally(battle, unit))
        out.push_back(choice_to(Act::rally, unit.id, 0, true));
    if (!unit.steady() || unit.done.finished || unit.is(Arm::chariot))
        return;
    if (unit.is(Arm::galley) && unit.done.free_shots > 0)
        for (const Counter& target : battle.counters)
            if (shot_number(battle, unit, target))
                out.push_back(choice_to(Act::catapult, unit.id, target.id));
    std::vector<Choice> going_on;
    if (battle.order.unit == unit.id)
        add_steps(battle, unit, battle.order, false, going_on);
    out.insert(out.end(), going_on.begin(), going_on.end());
    if (battle.orders_left == 0)
        return;
    std::vector<Choice> fresh;
    add_steps(battle, unit, new_order(unit), true, fresh);
    // Nobody would spend an order on what the present one still allows.
    std::ranges::sort(going_on);
    for (const Choice& choice : fresh)
        if (going_on.empty() || !std::ranges::binary_search(going_on, choice_to(act_of(choice), unit.id, choice.a)))
            out.push_back(choice);
    add_whole_orders(battle, unit, out);
}

} // namespace

std::vector<Choice> legal_choices(const Battle& battle) {
    std::vector<Choice> choices;
    if (battle.stage == Stage::over)
        return choices;
    if (battle.stage == Stage::withdrawal) {
        const int crew = next_to_withdraw(battle);
        choices.push_back(choice_to(Act::stand, crew));
        for (const Hex hex : withdrawals(battle, battle[crew]))
            choices.push_back(choice_to(Act::withdraw, crew, hex));
        return choices;
    }
    choices.push_back(choice_to(Act::end));
    for (const Counter& unit : battle.counters) {
        if (unit.side() != battle.side)
            continue;
        if (battle.stage == Stage::orders)
            add_orders(battle, unit, choices);
        else
            for (const Counter& target : battle.counters)
                if (may_shock(battle, unit, target))
                    choices.push_back(choice_to(Act::shock, unit.id, target.id));
    }
    return choices;
}

Order order_for(const Battle& battle, const Choice& choice) {
    return takes_order(choice) ? new_order(battle[choice.piece]) : battle.order;
}

} // namespace chariot::games::landing
