#include "fight/action_rolls.hpp"

#include "fight/attacks.hpp"
#include "fight/hits.hpp"
#include "fight/question.hpp"
#include "model/limits.hpp"

namespace chariot::fight {
namespace {

// Someone aboard a chariot that is not their own, as one more of its crew, with the weapons that they brought.
actions::Actor guest_actor(const Scene& scene, int who, int car) {
    const actions::Actor& own = scene.combatant(who).actor;
    Chariot chariot = scene.outfit(car).subject->chariot;
    chariot.crew.resize(std::min(chariot.crew.size(), limits::crew - 1));
    chariot.crew.push_back(own.member());
    chariot.cargo = own.subject().chariot.cargo;
    chariot.house_rules = merged(own.subject().chariot.house_rules, chariot.house_rules);
    const std::size_t index = chariot.crew.size() - 1;
    actions::Actor guest(std::make_shared<const Evaluated>(evaluated(std::move(chariot), scene.rules())), index);
    for (std::size_t position = guest.weapons().size(); position < own.weapons().size(); ++position)
        guest.add_weapon(own.weapons()[position]);
    return guest;
}

void add_strike(actions::Situation& now, const Scene& scene, const Strike& strike) {
    const AttackStats* const weapon = scene.combatant(strike.facts.who).weapon(strike.weapon);
    if (weapon == nullptr)
        return;
    now.attacking_at_once = true;
    now.aimed = strike.aim_seconds > 0;
    now.longer_aim = std::clamp(strike.aim_seconds - 1, 0, scene.number("aim-longer").value);
    now.circumstances = circumstances_of(scene, strike);
    // Being out of range is warned of, and never barred.
    if (weapon->missile)
        now.range = std::min(now.range, weapon->missile->max_range.value);
    else if (const Sourced<int> most = scene.number("running-attack-most");
             strike.choices.option == AttackOption::on_the_move)
        now.most = {"The most for a blow on the move", most.value, most.basis};
}

actions::Situation situation_of(const Scene& scene, const ActionFacts& facts) {
    actions::Situation now{
        .speed = facts.speed,
        .oncoming = facts.oncoming,
        .range = Number(facts.range),
        .rough_ground = facts.ground == Ground::rough,
        .in_battle = true,
        .dismounted = scene.station(facts.who).is_on_foot(),
        .trick = TrickRule::cap,
        .turn_radius = facts.turn == 0 ? Number() : radius_of_turn(facts.speed, std::abs(facts.turn) * degrees_a_step),
        .crowded = facts.crowded,
        .good_road = facts.ground == Ground::road,
        .relative_speed = facts.crossing,
        .afoot = facts.car == nobody};
    if (facts.car == nobody)
        return now;
    if (const AttackStats* const held = scene.combatant(facts.who).weapon(scene.fighter(facts.who).in_hand);
        facts.action == Action::jump_on && held != nullptr && !scene.fighter(facts.who).dropped)
        now.nothing_to_grab =
            scene.combatant(facts.who).use(scene.fighter(facts.who).in_hand)->kind == WeaponUse::Kind::held &&
            (held->hands > 1 || scene.has_shield_up(facts.who));
    const Car& car = scene.car(facts.car);
    const Fighter& driver =
        scene.fighter(facts.action == Action::charge && car.driver != nobody ? car.driver : facts.who);
    const bool own_team = driver.source == Source::crew && driver.force == car.force && !car.is_mount();
    now.driving = {!own_team, car.reins == Reins::at_belt, car.reins == Reins::caught};
    if (own_team)
        now.driver = static_cast<std::size_t>(driver.member);
    if (facts.action == Action::calm_horse)
        for (const int animal : car.team)
            if (facts.animal == nobody || facts.animal == animal)
                now.horse_wounds = std::max(now.horse_wounds.value_or(0), scene.fighter(animal).wounds);
    return now;
}

// One roll of a plan, with all that settling it needs.
struct PlanRoll {
    ActionFacts facts;
    std::optional<Strike> strike;
    int unless_wrecked = nobody;

    void follow(Referee& referee, const actions::Branch& branch, int failed_by = 0) const {
        follow_branch(referee, facts, strike ? &*strike : nullptr, branch, failed_by, unless_wrecked);
    }
};

// A blow at a small part that just misses it finds the body.
bool finds_the_torso(const Strike& strike, const Answer& answer) {
    const HitLocation part = strike.target.part;
    return answer.outcome() == Outcome::failure && answer.shown == answer.number + 1 && answer.shown < 17 &&
           (is_head(part) || part == HitLocation::neck || part == HitLocation::vitals || part == HitLocation::groin);
}

void settle_attack(Referee& referee, const Answer& answer, const PlanRoll& roll, const actions::Check& check) {
    if (!can_try(answer.number)) {
        tell(referee, answer, "It is too hard to try, and misses.");
        return roll.follow(referee, check.after(Outcome::failure));
    }
    Strike strike = *roll.strike;
    Outcome outcome = answer.outcome();
    // What makes a Telegraphic Attack easier does not make it more often critical.
    if (strike.choices.telegraphic && outcome == Outcome::critical_success &&
        outcome_of(answer.number - referee.number("telegraphic-attack").value, answer.shown) != outcome)
        outcome = Outcome::success;
    if (finds_the_torso(strike, answer)) {
        tell(referee, answer, "A miss by 1, which hits the torso.");
        strike.target = strike.target.whole();
        return land(referee, strike, false);
    }
    constexpr auto results = std::to_array<std::string_view>(
        {"A critical hit, which allows no defence.", "A hit.", "A miss.", "A critical miss."});
    tell(referee, answer, results.at(static_cast<std::size_t>(outcome)));
    roll.follow(referee, check.after(outcome));
}

void pose_check(Question& question, PlanRoll roll, actions::Check check) {
    question.start_from(check.target);
    if (roll.strike && check.after(Outcome::success).effect == actions::Effect::hit) {
        question.name_modifiers(Occasion::attack);
        question.in_view = true;
        describe_attack(question, *roll.strike);
        question.then = [roll = std::move(roll), check = std::move(check)](Referee& referee, const Answer& answer) {
            settle_attack(referee, answer, roll, check);
        };
        return;
    }
    if (roll.facts.action == Action::hang_on && check.after(Outcome::success).effect == actions::Effect::keeps_footing)
        question.add({-roll.facts.impact / question.scene.number("impact-step").value,
                      question.scene.number("impact-step").basis},
                     "The force of the impact");
    question.add_shock_and_modifiers(Occasion::stunt);
    question.then = [roll = std::move(roll), check = std::move(check)](Referee& referee, const Answer& answer) mutable {
        check.target.value = answer.number;
        const actions::Branch& branch = check.after(answer.shown);
        tell(referee, answer, branch.effect == actions::Effect::bucks ? "It takes fright." : branch.text);
        roll.follow(referee, branch, std::max(-answer.margin(), 1));
    };
}

void pose_own_harm(Question& question, PlanRoll roll, actions::Harm harm) {
    question.throw_dice(harm.dice);
    question.wants_less = true;
    question.then = [roll = std::move(roll), harm = std::move(harm)](Referee& referee, const Answer& answer) {
        const int damage = harm.amount(answer.total() - harm.dice.value.adds);
        tell(referee, answer,
             referee.is_telling() ? fmt::format("Does {}{}.", damage, harm.halved ? ", as it is halved" : "") : "");
        if (damage >= harm.threshold && harm.then.effect != actions::Effect::none)
            roll.follow(referee, harm.then);
        if (damage > 0)
            referee.push(Injury{{.target = torso_of(roll.facts.who), .delivery = Delivery::crash}, damage});
    };
}

void pose_chart(Question& question, PlanRoll roll, actions::Chart chart) {
    question.throw_dice(chart.dice, Prompt::Kind::table);
    question.then = [roll = std::move(roll), chart = std::move(chart)](Referee& referee, const Answer& answer) {
        const actions::Branch& result = chart.after(answer.total() - chart.dice.value.adds);
        tell(referee, answer, result.text);
        roll.follow(referee, result);
    };
}

void pose_plan_roll(Question& question, PlanRoll roll, const std::string& id) {
    const Scene& scene = question.scene;
    const ActionFacts facts = roll.facts;
    actions::Plan plan = plan_for(scene, facts, roll.strike ? &*roll.strike : nullptr, question.detail);
    const auto found = id.empty() ? plan.rolls.begin() : std::ranges::find(plan.rolls, id, &actions::Roll::id);
    if (found == plan.rolls.end()) {
        // One who cannot drive at all fails every control roll.
        return question.need_no_dice(plan.obstacle, [roll](Referee& referee) {
            if (roll.facts.action == Action::control && roll.facts.car != nobody)
                roll.follow(referee, {actions::Effect::loses_time}, 1);
        });
    }
    if (found->id == "line-up" && facts.car != nobody && scene.car(facts.car).driver != nobody)
        question.prompt.who = scene.car(facts.car).driver;
    if (roll.strike && found == plan.rolls.begin() && question.is_worded())
        question.entitle_own(fmt::format("{} on {}", found->name, scene.name_of(roll.strike->target)));
    else
        question.entitle_own(found->name);
    if (auto* const check = std::get_if<actions::Check>(&found->what))
        pose_check(question, std::move(roll), std::move(*check));
    else if (auto* const harm = std::get_if<actions::Harm>(&found->what))
        pose_own_harm(question, std::move(roll), std::move(*harm));
    else
        pose_chart(question, std::move(roll), std::get<actions::Chart>(std::move(found->what)));
}

} // namespace

actions::Plan plan_for(const Scene& scene, const ActionFacts& facts, const Strike* strike, Detail detail) {
    const Combatant& combatant = scene.combatant(facts.who);
    actions::Attempt attempt{facts.action};
    actions::Situation situation = situation_of(scene, facts);
    if (const WeaponUse* const use = strike != nullptr ? combatant.use(strike->weapon) : nullptr) {
        attempt.weapon = use->position;
        add_strike(situation, scene, *strike);
    }
    const Fighter& one = scene.fighter(facts.who);
    if (facts.car == nobody || combatant.animal != nullptr || scene.car(facts.car).is_mount() ||
        one.force == scene.car(facts.car).force)
        return plan_of(combatant.actor, attempt, situation, detail);
    return plan_of(guest_actor(scene, facts.who, facts.car), attempt, situation, detail);
}

void pose(Question& question, const ActionRoll& roll, int unless_wrecked) {
    pose_plan_roll(question, {roll.facts, std::nullopt, unless_wrecked}, roll.id);
}

void pose(Question& question, const AttackRoll& roll, int unless_wrecked) {
    pose_plan_roll(question, {roll.strike.facts, roll.strike, unless_wrecked}, roll.id);
}

} // namespace chariot::fight
