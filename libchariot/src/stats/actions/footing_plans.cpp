#include "rules/lookup.hpp"
#include "stats/actions/planner.hpp"

namespace chariot::actions {
namespace {

// A branch that goes on to an attack, if the actor has one to make.
Branch then_attack(const Planner& planner, std::string text, std::string attack = "attack") {
    if (!can_attack(planner))
        return {std::move(text)};
    return {std::move(text), std::move(attack), "No attack"};
}

Target jump_target(const Planner& planner) {
    Target target = planner.chariot_warrior();
    const int speed = planner.situation().speed;
    if (const Sourced<int> steps = planner.steps(speed, "jump-step"); steps.value > 0)
        target.add(steps * -1, "Speed {}", speed);
    return target;
}

bool outruns_actor(const Planner& planner) {
    return planner.situation().speed > planner.actor().stats().move.value;
}

Harm own_harm(Dice dice, Basis basis, std::string_view reason) {
    Tally<int> why(Detail::working);
    return {.dice = explained(dice, why.remark(basis, "{}", reason)), .to_self = true};
}

void add_landing(Planner& planner, const Branch& on_foot) {
    planner.add(
        "land", "Stay upright",
        forced_check(planner.best_of(
                         {{"acrobatics", "landing-acrobatics"}, {"dx", "landing-dx"}, {"jumping", "landing-jumping"}}),
                     {"Stays upright, but jarred.", "jar"}, {"Cannot keep up, and tumbles.", "tumble"}));
    const Sourced<int> least = planner.constant("landing-damage");
    Harm jar = own_harm({0, least.value}, least.basis, "Landing faster than a run");
    jar.then = {"", on_foot.next, on_foot.waiver};
    planner.add("jar", "Jarred", std::move(jar));
    const Sourced<int> adds = planner.constant("fall-adds");
    Harm tumble = own_harm({1, adds.value}, weaker(adds.basis, least.basis),
                           fmt::format("A tumble, for at least {}", least.value));
    tumble.least = least.value;
    planner.add("tumble", "Tumble", std::move(tumble));
}

void add_fall(Planner& planner) {
    planner.add("break-fall", "Break the fall",
                forced_check(planner.best_of(
                                 {{"acrobatics", "fall-acrobatics"}, {"dx", "fall-dx"}, {"jumping", "fall-jumping"}}),
                             {"Rolls with it, for half damage.", "broken-fall"}, {"Hits the ground hard.", "fall"}));
    Harm fall{.dice = fall_dice(planner.subject().rules, planner.situation().speed), .to_self = true};
    planner.add("fall", "Fall", fall);
    fall.halved = true;
    planner.add("broken-fall", "Broken fall", std::move(fall));
}

} // namespace

Figure<Dice> fall_dice(const Rules& rules, int speed) {
    const Sourced<int> step = whole_constant(rules, "fall-step");
    const Sourced<int> adds = whole_constant(rules, "fall-adds");
    Tally<int> why(Detail::working);
    why.remark(weaker(step.basis, adds.basis), "{} for each {} of speed {}", show(Dice{1, adds.value}), step.value,
               speed);
    const int count = speed / step.value;
    return explained({count, count * adds.value}, why);
}

void plan_hang_on(Planner& planner) {
    Target target = planner.chariot_warrior();
    planner.add_gm_modifier(target);
    Check check = forced_check(target, {"Keeps a footing."},
                               {"Too busy holding on to fight, or worse if the GM judges the crash so."});
    check.branches.back() = {"May be thrown from the chariot, as the GM judges the crash."};
    planner.add("hang-on", "Hang on", std::move(check));
}

void plan_help_crew(Planner& planner) {
    Target target = planner.best_of({{"chariot-warrior"}, {"dx"}});
    planner.add_gm_modifier(target);
    planner.add("help", "Help",
                plain_check(target, {"Catches the comrade, or the reins, in time."}, {"Is too late to help."}));
}

void plan_run_pole(Planner& planner) {
    Target target = planner.chariot_warrior();
    planner.add_gm_modifier(target.add(planner.constant("pole-balance"), "On the pole"));
    const Sourced<int> penalty = planner.constant("pole-attack");
    const std::string fall = "Falls, at best across the team or the driver; the GM sets the harm.";
    planner.add("balance", "Keep balance",
                Check{target.take(),
                      {then_attack(planner, "Sure-footed: attacks at no penalty.", "attack-sure"),
                       then_attack(planner, fmt::format("Out on the pole: attacks at {:+}.", penalty.value)),
                       Branch{"Stumbles.", "recover"}, Branch{fall}}});
    planner.add("recover", "Avoid a fall", forced_check(planner.best_of({{"dx"}}), {"Does not fall."}, {fall}));
    add_blows(planner, {{"attack", "Attack", penalty, "From the pole"}, {"attack-sure", "Attack, sure-footed"}});
}

void plan_jump_into_combat(Planner& planner) {
    if (planner.situation().speed > 0)
        return planner.block("This is for a chariot at a standstill. From a moving one, jump off and attack at once.");
    Target target = planner.chariot_warrior();
    planner.add_gm_modifier(target);
    const Sourced<int> bonus = planner.constant("leap-attack");
    planner.add("leap", "Leap down",
                Check{target.take(),
                      {then_attack(planner, fmt::format("A fine leap: attacks at {:+} this round.", bonus.value),
                                   "attack-sure"),
                       then_attack(planner, "Lands ready to attack."),
                       Branch{fmt::format("Stumbles: no attack this round, and active defences at {:+}.",
                                          planner.constant("leap-defence").value)},
                       Branch{"Falls, and is prone."}}});
    add_blows(planner,
              {{.on_foot = true}, {"attack-sure", "Attack, after a fine leap", bonus, "A fine leap", false, true}});
}

void plan_jump_off(Planner& planner) {
    const Situation& situation = planner.situation();
    if (situation.speed == 0)
        return planner.block("Stepping off a chariot at a standstill takes a round and no roll.");
    Target target = jump_target(planner);
    if (situation.attacking_at_once)
        target.add(planner.constant("jump-off-attacking"), "To attack in the same turn");
    planner.add_gm_modifier(target);

    const std::string lands = "Lands running at the chariot's speed.";
    const Branch on_foot = situation.attacking_at_once ? then_attack(planner, lands) : Branch{lands};
    const Branch success = outruns_actor(planner) ? Branch{"Lands faster than legs can run.", "land"} : on_foot;
    planner.add("jump", "Jump off",
                Check{target.take(),
                      {success, success, Branch{"Falls.", "break-fall"},
                       Branch{"Falls with no chance to break it, and is stunned.", "fall"}}});
    if (outruns_actor(planner))
        add_landing(planner, on_foot);
    add_fall(planner);
    if (situation.attacking_at_once)
        add_blows(planner, {{.on_foot = true}});
}

void plan_jump_on(Planner& planner) {
    if (planner.situation().speed == 0)
        return planner.block("Stepping on to a chariot at a standstill takes a round and no roll.");
    Target target = jump_target(planner);
    if (outruns_actor(planner))
        target.add(planner.constant("jump-on-outrun"), "Faster than Move {}", planner.actor().stats().move.value);
    if (planner.situation().nothing_to_grab)
        target.add(planner.constant("jump-on-no-grip"), "Nothing to grab");
    planner.add_gm_modifier(target);
    Check check = plain_check(target, {"Is aboard."}, {"Misses the chariot.", "recover"});
    check.branches.back() = {"Is sideswiped, or goes under the wheels.", "run-over"};
    planner.add("jump", "Jump on", std::move(check));
    planner.add("recover", "Avoid a fall",
                forced_check(planner.best_of({{"dx"}, {"jumping"}}), {"Is left behind, still standing."},
                             {"Is left behind, on the ground."}));
    const Sourced<int> dice = planner.constant("run-over-dice");
    planner.add("run-over", "Run over", own_harm({dice.value}, dice.basis, "The usual harm; the GM may vary it"));
}

} // namespace chariot::actions
