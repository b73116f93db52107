#include "fight/turns.hpp"

#include "fight/driving.hpp"
#include "fight/modifiers.hpp"
#include "fight/rolls.hpp"
#include "fight/states.hpp"
#include "fight/tactics.hpp"

namespace chariot::fight {
namespace {

// A fierce animal in harness strikes at whoever comes within its reach.
bool can_lash_out(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    if (!scene.combatant(who).fierce || one.is_down())
        return false;
    const AttackStats* const weapon = scene.combatant(who).weapon(main_weapon(scene, who, false));
    return weapon != nullptr && foe_in_reach(scene, who, *weapon) != nobody;
}

// Any other has a turn only when it has something to get over.
bool needs_no_turn(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    return !scene.is_warrior(who) && !one.stunned && scene.hp_left(who) > 0 && (!one.is_down() || one.crippled_leg) &&
           !can_lash_out(scene, who);
}

// They stay where they are if the hex is taken.
void snap_to_hex(Referee& referee, int who) {
    const Spot centre = hex_centre(referee.fighter(who).pose.at);
    if (referee.fight.snapping && referee.station(who).is_on_foot() &&
        std::ranges::none_of(referee.fighters_near(centre, 1),
                             [&](int other) { return referee.is_up(other) && referee.pose_of(other).at == centre; }))
        referee.change(who).pose.at = centre;
}

// What is pushed last is rolled first.
void begin_turn(Referee& referee, int who) {
    referee.now.turn = who;
    Fighter& one = referee.change(who);
    start_afresh(one);
    const bool harnessed = one.station.is_harnessed();
    const bool passive = !referee.is_warrior(who) && !can_lash_out(referee, who);
    const bool idle = std::exchange(one.busy, false) || (one.stunned && !referee.has_rule("major-wound-stuns"));
    const int car = one.station.car;
    if (one.stunned) {
        referee.push(RecoveryRoll{who});
    } else if (idle) {
        referee.say_of(who, "loses this turn");
    } else if (passive && one.is_down() && !one.crippled_leg) {
        one.posture = Posture::standing;
        referee.say_of(who, "struggles up");
    } else if (referee.is_driving(who) && referee.car(car).mood == Mood::bucking && referee.top_speed(car) > 0) {
        referee.push(one.station.is_mounted() ? PendingRoll(RidingRoll{who, car, RidingRoll::Purpose::calm})
                                              : ActionRoll{{who, car, Action::calm_horse}, "calm-again"});
    }
    one.acted = idle || passive;
    if (referee.fp_left(who) <= 0 && one.fatigue > 0 && !one.acted)
        referee.push(ExhaustionRoll{who});
    const bool may_rest = referee.has_rule("rest-keeps-conscious");
    one.resting = referee.hp_left(who) <= 0 && may_rest && (idle || (harnessed && referee.car(car).speed == 0));
    if (referee.hp_left(who) <= 0 && !one.resting)
        referee.push(ConsciousnessRoll{who, may_rest && !harnessed});
}

int next_to_act(Referee& referee) {
    return referee.order.next(referee, [&](int who) {
        using enum TurnOrder::Need;
        if (referee.fighter(who).acted || !referee.is_up(who))
            return none;
        if (!needs_no_turn(referee, who))
            return now;
        return referee.combatant(who).fierce ? not_yet : none;
    });
}

// Returns whether there was one.
bool move_a_straggler(Referee& referee) {
    for (const int which : referee.cars()) {
        if (referee.car(which).moved)
            continue;
        Car& car = referee.change_car(which);
        car.moved = true;
        if (car.gone || (car.speed == 0 && car.mood != Mood::bolting))
            continue;
        if (referee.is_steered(which) || referee.top_speed(which) == 0)
            drive(referee, which, steady_course(referee, which));
        else
            referee.push(RunawayRoll{which});
        return true;
    }
    return false;
}

void let_go_the_fled(Referee& referee) {
    const Fight& fight = referee.fight;
    const auto is_clear = [&](int side, Spot at) {
        const int foe = referee.nearest_foe(side, at);
        return foe != nobody && distance(at, referee.pose_of(foe).at) >
                                    (side == fight.quarry ? fight.escape : referee.yards("fled-distance"));
    };
    std::vector<int> leaving;
    for (const int who : referee.fighters())
        if (const Fighter& one = referee.fighter(who);
            referee.is_fighting(who) && (one.fleeing || one.side == fight.quarry) &&
            (one.station.is_on_foot() || referee.is_driving(who)) && is_clear(one.side, referee.pose_of(who).at))
            leaving.push_back(who);
    for (const int who : leaving) {
        const int car = referee.station(who).car;
        referee.change(who).gone = true;
        referee.say(referee.fighter(who).side, "{} has got away.",
                    car == nobody ? referee.fighter(who).name : referee.car(car).name);
        if (car == nobody)
            continue;
        referee.change_car(car).gone = true;
        for (const int each : referee.fighters())
            if (referee.station(each).car == car)
                referee.change(each).gone = true;
    }
}

void note_the_end(Referee& referee) {
    const Verdict verdict = referee.verdict();
    if (!std::exchange(referee.now.ended, verdict.over) && verdict.over && referee.is_telling())
        referee.say(verdict.winner, "The fight is decided. {}", verdict_text(referee, verdict));
}

void end_second(Referee& referee) {
    count_down_modifiers(referee);
    let_go_the_fled(referee);
    note_the_end(referee);
    ++referee.now.second;
    for (const int who : referee.fighters()) {
        Fighter& one = referee.change(who);
        one.acted = false;
        if (one.station.is_harnessed())
            one.fresh_shock = 0;
    }
    for (const int which : referee.cars())
        referee.change_car(which).moved = false;
}

// Dice that are not the question, such as those of a defence that nobody has, are never waited for.
bool waits_for_dice(const Scene& scene) {
    if (scene.fight.asking == Asking::none)
        return false;
    const Prompt prompt = prompt_of(scene, Detail::figures).value_or(Prompt());
    if (prompt.dice == 0 && prompt.chosen == 0 &&
        (prompt.kind != Prompt::Kind::injury || (prompt.number.value <= 0 && scene.fight.asking == Asking::people)))
        return false;

    const auto is_persons = [&](int who) { return who != nobody && !scene.fighter(who).computer; };
    // A wound to someone whom a person runs is shown first, whoever dealt it.
    return scene.fight.asking == Asking::everyone || is_persons(prompt.who) ||
           (prompt.kind == Prompt::Kind::injury && is_persons(prompt.against));
}

void throw_for(Referee& referee, Random& random) {
    resolve(referee, [&](int dice) { return random.roll(dice); });
}

// Comes to each roll or order in turn, for as long as `step` deals with it. A fight that is being laid out has none.
void play_while(Referee& referee, const auto& step) {
    if (!referee.fight.preparing.empty())
        return;
    const FieldIndex index(referee);
    advance(referee);
    while (step())
        advance(referee);
}

} // namespace

void start_afresh(Fighter& fighter) {
    fighter.stance = Stance::ready;
    fighter.parries = 0;
    fighter.retreated_from = nobody;
    fighter.cannot_parry = fighter.blocked = fighter.tumbled = fighter.resting = false;
    fighter.wait = {};
    fighter.shock = std::exchange(fighter.fresh_shock, 0);
}

bool awaits_order(const Scene& scene) {
    const int who = scene.fight.turn;
    return scene.fight.agenda.empty() && who != nobody && scene.is_up(who) && !scene.fighter(who).acted &&
           !scene.fighter(who).stunned;
}

void advance(Referee& referee) {
    const auto all_are_down = [&] {
        return std::ranges::none_of(referee.fighters(), [&](int each) { return referee.is_fighting(each); });
    };
    while (referee.fight.preparing.empty()) {
        if (referee.index != nullptr)
            referee.index->settle();
        if (!referee.fight.agenda.empty()) {
            if (!settle_next(referee))
                return;
        } else if (awaits_order(referee) || (referee.fight.turn == nobody && all_are_down())) {
            return note_the_end(referee);
        } else if (const int who = std::exchange(referee.now.turn, nobody); who != nobody) {
            // A driver who has done something else lets the team go on as it was.
            referee.change(who).acted = true;
            snap_to_hex(referee, who);
            if (const int car = referee.station(who).car;
                referee.is_driving(who) && referee.is_steered(car) && !referee.car(car).moved)
                drive(referee, car, steady_course(referee, car));
        } else if (const int next = next_to_act(referee); next != nobody) {
            begin_turn(referee, next);
        } else if (!move_a_straggler(referee)) {
            end_second(referee);
        }
    }
}

void give_turn(Referee& referee, int who) {
    referee.change(who).acted = false;
    if (referee.is_driving(who))
        referee.change_car(referee.station(who).car).moved = false;
    referee.now.turn = who;
}

void play_on(Referee& referee, Random& random) {
    const int began = referee.fight.second;
    const auto is_persons = [&](int who) { return referee.is_fighting(who) && !referee.fighter(who).computer; };
    play_while(referee, [&] {
        if (!referee.fight.agenda.empty() && !waits_for_dice(referee))
            throw_for(referee, random);
        else if (awaits_order(referee) && referee.fighter(referee.fight.turn).computer &&
                 (referee.fight.second == began || std::ranges::any_of(referee.fighters(), is_persons)))
            give_order(referee, computer_order(referee));
        else
            return false;
        return true;
    });
}

void pass_time(Referee& referee, Random& random, int seconds, double range) {
    const int until = referee.fight.second + seconds;
    const auto is_quiet = [&](int who) {
        const int foe = referee.nearest_foe(referee.fighter(who).side, referee.pose_of(who).at);
        return foe != nobody && distance(referee.pose_of(who).at, referee.pose_of(foe).at) > range;
    };
    play_while(referee, [&] {
        const int who = referee.fight.turn;
        if (referee.fight.second >= until)
            return false;
        if (!referee.fight.agenda.empty())
            throw_for(referee, random);
        else if (awaits_order(referee) && is_quiet(who))
            give_order(referee, referee.fighter(who).computer ? computer_order(referee) : usual_order(referee, who));
        else
            return false;
        return true;
    });
}

Verdict play_out(Referee& referee, Random& random) {
    const Fight& fight = referee.fight;
    const int last =
        referee.number(fight.quarry == nobody ? ConstantId("longest-fight") : ConstantId("longest-chase")).value;
    for (const int who : referee.fighters())
        referee.change(who).computer = true;
    play_while(referee, [&] {
        if (fight.ended || fight.second > last)
            return false;
        if (fight.agenda.empty())
            give_order(referee, computer_order(referee));
        else
            throw_for(referee, random);
        return true;
    });
    if (fight.ended)
        return referee.verdict();
    referee.say(fight.quarry, "{}",
                fight.quarry == nobody ? "Neither side can finish it, and they draw apart." : "The pursuers give up.");
    return {true, fight.quarry};
}

} // namespace chariot::fight
