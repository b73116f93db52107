#include "games/landing/landing.hpp"

#include "core/text.hpp"
#include "games/landing/missiles.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"
#include "games/landing/shock.hpp"

namespace chariot::games::landing {
namespace {

bool has_broken_army(const Battle& battle) {
    return battle.broken(rome) || battle.broken(britain);
}

void end_stage(Play play) {
    Battle& battle = play.battle;
    if (battle.stage == Stage::orders) {
        battle.order = {};
        fleet_shoots(play);
        if (!has_broken_army(battle))
            routers_flee(play);
        battle.stage = Stage::shock;
    } else if (battle.side == rome) {
        begin_phase(battle, britain, play.log);
    } else if (battle.turn < battle.charts->turns) {
        ++battle.turn;
        begin_phase(battle, rome, play.log);
    } else {
        battle.stage = Stage::over;
    }
}

void carry_out(Play play, const Choice& choice) {
    Battle& battle = play.battle;
    Counter& unit = battle[choice.piece];
    switch (act_of(choice)) {
    case Act::end:
        end_stage(play);
        break;
    case Act::move:
        move(play, unit, choice.a);
        break;
    case Act::face:
        battle.order.turned = true;
        battle.place(unit, unit.hex, choice.a);
        play.log.say("face", unit.side(), "{} turns.", unit.name());
        break;
    case Act::shoot:
        battle.order.shot = true;
        // Or a chariot could drive by and throw at no risk, and nobody would ever harass.
        battle.order.stopped = true;
        shoot(play, unit, battle[choice.a]);
        break;
    case Act::mount:
        mount(play, unit, battle[choice.a]);
        break;
    case Act::dismount:
        dismount(play, unit, choice.a);
        break;
    case Act::harass:
        harass(play, unit, battle[choice.a]);
        break;
    case Act::recover:
        recover(play, unit);
        break;
    case Act::rally:
        rally(play, unit);
        break;
    case Act::shift_flag:
        battle.flagship = unit.id;
        play.log.say("flag", rome, "{} crosses to {}.", battle.charts->army(rome).leader, unit.name());
        break;
    case Act::catapult:
        free_shot(play, unit, battle[choice.a]);
        break;
    case Act::withdraw:
        withdraw(play, unit, choice.a);
        break;
    case Act::stand:
        unit.done.approached = true;
        play.log.say("stand", britain, "{} stands its ground.", unit.name());
        break;
    case Act::shock:
        shock(play, unit, battle[choice.a]);
        break;
    }
}

// Shock with nobody in reach, or the phase of Britons who can only wait.
bool nothing_to_choose(const Battle& battle) {
    const bool waiting = battle.stage == Stage::orders && battle.side == britain && !battle.roused;
    return (battle.stage == Stage::shock || waiting) && legal_choices(battle).size() == 1;
}

std::string_view counter_fault(const Battle& battle, const Counter& counter) {
    if (counter.status == CounterState::lost)
        return counter.hex == off_map && counter.carrier == nobody ? "" : "is lost but still in play";
    if (counter.hex < 0 || counter.hex >= battle.shore().size())
        return "is off the map";
    if (counter.is(Arm::chariot) ? !is_dry(battle.ground(counter))
                                 : !counter.aboard() && !may_enter(counter, battle.ground(counter)))
        return "is on ground that it may not enter";
    if (counter.hits < 0 || (counter.card->tq > 0 && counter.steady() != (counter.hits < counter.card->tq)))
        return "has hits that do not fit its state";
    if (battle.load(counter) > (counter.is(Arm::chariot) ? 1 : counter.card->berths))
        return "is overloaded";
    if (counter.carrier != nobody)
        return battle[counter.carrier].hex == counter.hex ? "" : "is apart from its carrier";
    const auto shares_hex = [&](const Counter& other) {
        return other.hex == counter.hex && other.id != counter.id && other.carrier == nobody;
    };
    return std::ranges::any_of(battle.counters, shares_hex) ? "shares its hex" : "";
}

} // namespace

void begin_phase(Battle& battle, int side, Log& log) {
    battle.side = side;
    battle.stage = Stage::orders;
    battle.order = {};
    battle.orders_left = battle.charts->army(side).initiative;
    for (Counter& counter : battle.counters) {
        const bool on_watch =
            counter.is(Arm::galley) || (side == britain && counter.aboard() && counter.is(Arm::skirmishers));
        counter.done = {.free_shots = on_watch ? battle.charts->catapult_shots : 0};
    }
    log.say(heading_code, side, "Turn {}: {}", battle.turn, battle.charts->army(side).name);
    if (side == britain) {
        battle.roused = battle.alarm;
        if (!battle.roused)
            log.say("waiting", britain, "The Britons watch the fleet, and may not move yet.");
    }
}

void Landing::apply(const Choice& choice, Cup& cup, Log& log) {
    const Play play{battle_, cup, log};
    const Act act = act_of(choice);
    if (takes_order(choice)) {
        battle_.order = order_for(battle_, choice);
        battle_[choice.piece].done.ordered = true;
        --battle_.orders_left;
    }
    if (act == Act::move)
        for (Counter& counter : battle_.counters)
            counter.done.approached = false;
    carry_out(play, choice);
    if (battle_.side == britain && battle_.order.unit != nobody)
        fleet_reacts(play, battle_[battle_.order.unit]);
    if (act == Act::harass || act == Act::recover || act == Act::rally || act == Act::shift_flag)
        battle_.order = {};
    if (battle_.side == rome && (act == Act::move || battle_.stage == Stage::withdrawal))
        battle_.stage = next_to_withdraw(battle_) == nobody ? Stage::orders : Stage::withdrawal;
    while (!has_broken_army(battle_) && nothing_to_choose(battle_))
        end_stage(play);
    if (has_broken_army(battle_))
        battle_.stage = Stage::over;
}

std::optional<FinalScore> Landing::outcome() const {
    if (battle_.stage != Stage::over)
        return std::nullopt;
    const Charts& charts = *battle_.charts;
    FinalScore outcome{.points = {battle_.quality_lost(britain), battle_.quality_lost(rome)}};
    if (battle_.broken(rome) && battle_.broken(britain)) {
        outcome.reason = "Both armies break together.";
    } else if (has_broken_army(battle_)) {
        const int loser = battle_.broken(rome) ? rome : britain;
        outcome.winner = 1 - loser;
        outcome.reason = fmt::format("The army of {} breaks, having lost {} TQ.", charts.army(loser).name,
                                     battle_.quality_lost(loser));
    } else {
        const int ashore = battle_.cohorts_on_dry_land();
        outcome.winner = ashore >= charts.cohorts_ashore ? rome : britain;
        outcome.reason =
            fmt::format("After turn {}, {} has {} on dry land, and needed {}.", charts.turns, charts.army(rome).name,
                        counted(ashore, "cohort", "cohorts"), charts.cohorts_ashore);
    }
    return outcome;
}

std::string Landing::fault() const {
    for (const Counter& counter : battle_.counters)
        if (const std::string_view fault = counter_fault(battle_, counter); !fault.empty())
            return fmt::format("{} {}", counter.name(), fault);
    return battle_.orders_left < 0 ? "too many orders were given" : "";
}

} // namespace chariot::games::landing
