#include "fight/hits.hpp"

#include "core/roll.hpp"
#include "fight/action_rolls.hpp"
#include "fight/defences.hpp"
#include "fight/injury.hpp"
#include "fight/keywords.hpp"
#include "fight/question.hpp"
#include "fight/wounds.hpp"

namespace chariot::fight {
namespace {

const Figure<Dice> three_dice{{{3}}, Unit::plain, {}};

// The damage that a plan gives, or else that of the weapon or the strike itself.
actions::Harm harm_of(const Scene& scene, const Strike& strike, Detail detail) {
    const ActionFacts& facts = strike.facts;
    const AttackStats* const weapon = facts.who == nobody ? nullptr : scene.combatant(facts.who).weapon(strike.weapon);
    if (facts.who != nobody &&
        (weapon != nullptr || facts.action == Action::scythe || facts.action == Action::fixed_spears)) {
        const actions::Plan plan = plan_for(scene, facts, &strike, detail);
        if (const actions::Harm* const harm = plan.harm("damage"))
            return *harm;
    }
    if (weapon != nullptr)
        return {weapon->damage, weapon->type};
    Tally<int> why(detail);
    if (strike.rammer != nobody || (strike.delivery == Delivery::crash && facts.speed > 0))
        why.remark(scene.number("collision-divisor").basis, "A die for each {} of hit points × speed {}",
                   scene.number("collision-divisor").value, facts.speed);
    return {why.take_as(strike.dice), strike.type};
}

// A couched lance strikes with the mount's strength in place of the rider's, once that does more.
void add_mounted_force(Question& question, const Strike& strike, const AttackStats& weapon) {
    const Scene& scene = question.scene;
    const int st = scene.stats(scene.bulk_of(scene.station(strike.facts.who).car).piece).score(Attribute::st);
    const Sourced<int> divisor = scene.number("collision-divisor");
    const Dice couched{std::min(st * strike.facts.speed / divisor.value, 1000), scene.number("lance-damage").value};
    if (weapon.skill == "lance" && couched.count > 0 && twice_average(couched) > twice_average(weapon.damage.value)) {
        Tally<int> why(question.detail);
        why.remark(scene.number("lance-damage").basis,
                   "A couched lance: a die for each full {} of the mount’s ST {} × speed {}", divisor.value, st,
                   strike.facts.speed);
        question.throw_dice(why.take_as(couched));
    } else if (strike.facts.crossing >= scene.number("mounted-speed").value) {
        question.add(scene.number("mounted-damage"), "From a mount at speed");
    }
}

// All that the fight adds to a weapon's own dice.
void add_force(Question& question, const Strike& strike) {
    const Scene& scene = question.scene;
    const AttackStats* const weapon =
        strike.facts.who == nobody ? nullptr : scene.combatant(strike.facts.who).weapon(strike.weapon);
    int& dice = question.prompt.dice;
    if (weapon != nullptr && weapon->per_energy > 0 && strike.energy > weapon->per_energy) {
        const int times = strike.energy / weapon->per_energy;
        dice = std::min(dice * times, 10'000);
        if (question.number.value() == 0)
            question.number.remark(scene.rules().terms().book, "{} times over, for {} energy", times, strike.energy);
        else
            question.number.becomes({question.number.value() * times}, "{} times over, for {} energy", times,
                                    strike.energy);
    }
    if (const Sourced<int> step = scene.number("charge-damage-step"); strike.braced_against >= step.value) {
        dice += strike.braced_against / step.value;
        question.number.remark(step.basis, "Set against a charge at {}, which adds {}d", strike.braced_against,
                               strike.braced_against / step.value);
    }
    if (weapon != nullptr && !weapon->missile && scene.station(strike.facts.who).is_mounted())
        add_mounted_force(question, strike, *weapon);
    if (strike.choices.option == AttackOption::strong && strike.is_melee()) {
        const Sourced<int> flat = scene.number("all-out-damage");
        const Sourced<int> by_dice = scene.number("all-out-per-die") * dice;
        question.add(by_dice.value > flat.value ? by_dice : flat, "All-Out Attack (Strong)");
    }
}

std::string damage_result(int damage, const actions::Harm& harm, const CriticalHit& critical) {
    return fmt::format("Does {}{}{}.", damage, harm.halved ? ", halved for the range" : "",
                       critical.times > 1 ? fmt::format(", at {} times for the critical hit", critical.times)
                       : critical.maximum ? ", the most that it can"
                                          : "");
}

// It reaches two yards for each die. Nobody has a defence against it.
void catch_in_blast(Referee& referee, const Strike& strike, int dice, int damage) {
    const int divisor = referee.number("blast-divisor").value;
    for (const int who : referee.fighters()) {
        const int yards = std::max(whole_yards(distance(referee.pose_of(who), referee.pose_of(strike.target))), 1);
        if (torso_of(who) == strike.target.whole() || referee.fighter(who).gone ||
            referee.fighter(who).fate == Fate::dead || yards > 2 * dice)
            continue;
        Strike blast{.target = torso_of(who), .delivery = Delivery::crash, .name = "The blast", .type = strike.type};
        if (divisor > 0 && damage >= divisor * yards) {
            referee.push(Injury{blast, damage / (divisor * yards)});
        } else if (divisor == 0 && dice > yards) {
            blast.dice = {dice - yards};
            referee.push(DamageRoll{blast});
        }
    }
}

// Whoever does much the more damage knocks the other flat.
void settle_slam(Referee& referee, const Strike& strike, int dealt, int taken) {
    const int times = referee.number("slam-flattens").value;
    const auto flatten = [&](int who) {
        if (referee.fighter(who).is_down())
            return;
        referee.say_of(who, "is knocked flat");
        knock_down(referee, who);
    };
    if (dealt > 0 && dealt >= times * taken)
        flatten(strike.target.piece);
    else if (dealt >= taken)
        referee.push(BalanceRoll{strike.target.piece});
    // A team is held up by its harness, and by its own four legs.
    else if (taken >= times * dealt && !referee.station(strike.rammer).is_harnessed())
        flatten(strike.rammer);
    if (taken > 0)
        referee.push(Injury{{.target = torso_of(strike.rammer), .delivery = Delivery::crash}, taken});
    if (dealt > 0)
        referee.push(Injury{strike, dealt});
}

void lose_weapon(Referee& referee, int who, const WeaponUse& use, bool broken) {
    if (!broken || use.kind != WeaponUse::Kind::held)
        return drop_weapon(referee, who);
    const std::string& name = referee.combatant(who).weapon(use).weapon;
    // One that has been thrown is counted as gone already.
    if (use.shoots || !referee.combatant(who).weapon(use).missile)
        ++referee.change(who).spent[name];
}

void suffer_miss(Referee& referee, const CriticalMissRoll& roll, CriticalMiss result) {
    Fighter& one = referee.change(roll.who);
    const WeaponUse* const use = referee.combatant(roll.who).use(roll.weapon);
    using enum CriticalMiss;
    if (result == off_balance)
        one.stance = one.stance == Stance::all_out_attack ? one.stance : Stance::off_balance;
    else if (result == turns)
        ++one.unready;
    else if (result == strains)
        one.strained_arm = referee.combatant(roll.who).animal == nullptr;
    else if (result == falls && !one.station.is_harnessed() && !one.station.is_mounted())
        knock_down(referee, roll.who);
    else if (result == knocked_out)
        put_out(referee, roll.who, Fate::unconscious);
    else if (use != nullptr && (result == breaks || result == drops))
        lose_weapon(referee, roll.who, *use, result == breaks);
    if (use == nullptr || (result != hits_self && result != grazes_self))
        return;
    const AttackStats& weapon = referee.combatant(roll.who).weapon(*use);
    referee.push(DamageRoll{{.target = {roll.who % 2 == 0 ? HitLocation::leg : HitLocation::arm, roll.who},
                             .delivery = Delivery::crash,
                             .name = result == hits_self ? "Own weapon" : "Own weapon, for half",
                             .dice = weapon.damage.value,
                             .type = weapon.type,
                             .halved = result == grazes_self}});
}

} // namespace

void land(Referee& referee, const Strike& strike, bool critical) {
    if (strike.target.part == HitLocation::random)
        return referee.push(LocationRoll{strike, critical});
    if (critical)
        return referee.push(CriticalHitRoll{strike});
    const bool gives_ground =
        strike.target.is_fighter() && referee.fighter(strike.target.piece).computer && can_retreat(referee, strike);
    referee.push(DefenceRoll{.strike = strike, .retreats = gives_ground});
}

void pose(Question& question, const LocationRoll& roll) {
    question.throw_dice(three_dice, Prompt::Kind::table);
    question.entitle("Where {} is hit", question.scene.name_of(roll.strike.target.whole()));
    question.prompt.side = question.scene.side_of(roll.strike.target);
    question.in_view = true;
    const auto hit = [roll](Referee& referee, HitLocation part) {
        Strike strike = roll.strike;
        strike.target.part = strike.target.is_fighter() ? part : strike.target.part;
        land(referee, strike, roll.critical);
    };
    question.otherwise = [hit](Referee& referee) { hit(referee, HitLocation::torso); };
    question.then = [hit, target = roll.strike.target](Referee& referee, const Answer& answer) {
        const HitLocation part = location_rolled(
            referee.rules().edition, target.is_fighter() ? referee.stats(target.piece).body_plan : BodyPlan::humanoid,
            answer.total());
        tell(referee, answer, fmt::format("In the {}.", keyword(part)));
        hit(referee, part);
    };
}

void pose(Question& question, const CriticalHitRoll& roll) {
    question.throw_dice(three_dice, Prompt::Kind::table);
    question.entitle("{} table", is_head(roll.strike.target.part) ? "Critical head blow" : "Critical hit");
    question.otherwise = [roll](Referee& referee) { referee.push(DamageRoll{roll.strike}); };
    question.then = [roll](Referee& referee, const Answer& answer) {
        Strike strike = roll.strike;
        strike.critical = std::clamp(answer.total(), 3, 18);
        tell(referee, answer, critical_hit(referee.rules().edition, strike.target.part, strike.critical).name + ".");
        referee.push(DamageRoll{std::move(strike)});
    };
}

void pose(Question& question, const CriticalMissRoll& roll) {
    const Combatant& combatant = question.scene.combatant(roll.who);
    const WeaponUse* const use = combatant.use(roll.weapon);
    if (use == nullptr || use->kind == WeaponUse::Kind::spell)
        return question.need_no_dice("");
    question.throw_dice(three_dice, Prompt::Kind::table);
    question.entitle_own(roll.first == 0 ? "critical miss table" : "critical miss table again");
    question.then = [roll, use, &weapon = combatant.weapon(*use)](Referee& referee, const Answer& answer) {
        using enum CriticalMiss;
        const bool armed = use->kind == WeaponUse::Kind::held;
        const auto hurts = [](CriticalMiss each) { return each == hits_self || each == grazes_self; };
        CriticalMiss result = critical_miss(armed, answer.total());
        if (roll.first == 0 && armed &&
            ((result == breaks && use->sturdy) || (hurts(result) && (weapon.missile || pierces(weapon.type))))) {
            tell(referee, answer, "With this weapon, that counts only if it comes up twice.");
            return referee.push(CriticalMissRoll{roll.who, roll.weapon, std::clamp(answer.total(), 3, 18)});
        }
        if (roll.first != 0 && critical_miss(armed, roll.first) == breaks && result != breaks)
            result = drops;
        if (result == falls && weapon.missile)
            result = off_balance;
        constexpr auto results = std::to_array<std::string_view>(
            {"The weapon breaks.", "Hits their own arm or leg.", "Hits their own arm or leg, for half damage.",
             "Is off balance until their next turn.", "The weapon turns in the hand, and must be readied.",
             "The weapon slips from the hand.", "Strains the arm, which is of no use for half an hour.", "Falls down.",
             "Is knocked out."});
        tell(referee, answer, results.at(static_cast<std::size_t>(result)));
        suffer_miss(referee, roll, result);
    };
}

void pose(Question& question, const DamageRoll& roll) {
    const Scene& scene = question.scene;
    Strike strike = roll.strike;
    Prompt& prompt = question.prompt;
    actions::Harm harm = harm_of(scene, strike, question.detail);
    harm.halved = harm.halved || strike.halved;
    strike.type = harm.type;
    if (harm.type == DamageType::special)
        return question.need_no_dice(
            fmt::format("{} is hit. The attack does no ordinary damage, so the GM says what it does.",
                        scene.name_of(strike.target.whole())));
    const CriticalHit& critical = critical_hit(scene.rules().edition, strike.target.part, strike.critical);
    question.throw_dice(harm.dice);
    add_force(question, strike);
    if (critical.maximum)
        question.add({6 * std::exchange(prompt.dice, 0), critical.basis}, "The most that the dice can show");
    prompt.against = strike.target.is_fighter() ? strike.target.piece : nobody;
    // Nobody throws for a crash, so the dice are those of whoever suffers it.
    if (prompt.who == nobody) {
        prompt.who = prompt.against != nobody && !scene.station(prompt.against).is_harnessed()
                         ? prompt.against
                         : scene.car(scene.car_of(strike.target)).driver;
        prompt.side = scene.side_of(strike.target);
        question.wants_less = true;
    }
    if (question.is_worded())
        question.entitle("{}, {} damage to {}",
                         strike.name.empty() && strike.facts.who != nobody ? scene.fighter(strike.facts.who).name
                                                                           : strike.name,
                         damage_name(harm.type), scene.name_of(strike.target));
    const AttackStats* const weapon =
        strike.facts.who == nobody ? nullptr : scene.combatant(strike.facts.who).weapon(strike.weapon);
    const int blast = weapon != nullptr && weapon->explosive && scene.fight.mapped ? std::max(prompt.dice, 1) : 0;
    question.then = [strike = std::move(strike), harm = std::move(harm), &critical, blast](Referee& referee,
                                                                                           const Answer& answer) {
        const int damage = std::min(harm.amount(answer.total() - harm.dice.value.adds) * critical.times, 1'000'000);
        tell(referee, answer, referee.is_telling() ? damage_result(damage, harm, critical) : "");
        if (blast > 0)
            catch_in_blast(referee, strike, blast, damage);
        if (harm.then.effect != actions::Effect::none && damage >= harm.threshold)
            follow_branch(referee, strike.facts, &strike, harm.then, 0);
        if (strike.rammer != nobody && strike.target.is_fighter())
            referee.push(RecoilRoll{strike, damage});
        else if (damage > 0 || strike.critical != 0)
            referee.push(Injury{strike, damage});
    };
}

void pose(Question& question, const RecoilRoll& roll) {
    const Strike& strike = roll.strike;
    question.prompt.who = strike.target.is_fighter() ? strike.target.piece : nobody;
    question.throw_dice({{strike.recoil}, Unit::plain, {}});
    question.number.remark(question.scene.number("collision-divisor").basis,
                           "By the victim’s own hit points × speed {}", strike.facts.speed);
    question.entitle("The impact, crushing damage to {}", question.scene.fighter(strike.rammer).name);
    question.otherwise = [roll](Referee& referee) { referee.push(Injury{roll.strike, roll.dealt}); };
    question.then = [roll](Referee& referee, const Answer& answer) {
        const int taken = std::max(answer.total(), 0);
        tell(referee, answer,
             referee.is_telling() ? fmt::format("Takes {} damage, having dealt {}.", taken, roll.dealt) : "");
        if (roll.strike.target.is_fighter())
            settle_slam(referee, roll.strike, roll.dealt, taken);
    };
}

} // namespace chariot::fight
