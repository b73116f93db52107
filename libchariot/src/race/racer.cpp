#include "race/racer.hpp"

#include "core/refusal.hpp"
#include "core/roll.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"
#include "stats/crew.hpp"
#include "stats/driving.hpp"
#include "stats/fitness.hpp"
#include "stats/skills.hpp"

#include <algorithm>

namespace chariot::race {
namespace {

void check_fit_to_race(const Stats& stats) {
    if (const Finding* const bar = bar_to_driving(stats.findings))
        refuse("{}", bar->message);
    const int move = stats.team.off_road.move.value;
    if (move < 1)
        refuse("Its Move is 0. Heal the team, or take weight off.");
    if (move > most_speed)
        refuse("Its Move is {}, and a race allows {} at most. Choose a slower team.", move, most_speed);
}

void seat_driver(Racer& racer, const Evaluated& subject) {
    const std::size_t index = driver_of(subject).value_or(0);
    const CrewStats& member = subject.stats.crew.at(index);
    if (!is_standing(member))
        refuse("Its driver has no {} left, or is out. Heal the driver, or find another.",
               subject.rules.terms().hit_points);
    const auto level = [&](const Driving& driving) {
        const auto found =
            level_at_reins(subject.chariot.crew[index], subject.chariot, driving, subject.rules, Detail::figures);
        return found ? found->value + subject.stats.vehicle.handling.value : 0;
    };
    racer.driver = member.name;
    racer.skill = level({});
    racer.skill_on_caught_reins = level({.caught_reins = true});
    racer.catch_reins = member.score(Attribute::dx) + whole_constant(subject.rules, "catch-reins").value;
    const auto whip = skill_level(subject.chariot.crew[index], "whip", subject.rules, Detail::figures);
    racer.whip = std::max(whip ? whip->value : 0,
                          member.score(Attribute::dx) + whole_constant(subject.rules, "race-whip-dx").value);
    racer.lashed = whole_constant(subject.rules, "race-lashed").value;
    racer.lashing = whole_constant(subject.rules, "race-lashing").value;
    if (!can_try(racer.skill))
        refuse("Its driver cannot roll Charioteer. Give the driver that skill.");
}

Rates rates_of(const Evaluated& subject) {
    const TeamStats& team = subject.stats.team;
    const Number mph_per_move = constant(subject.rules, "mph-per-move").value;
    const auto in_yards = [&](const SpeedChange& change) {
        return std::clamp(change.rate.value / mph_per_move, Number(1) / most_speed, Number(most_speed));
    };
    return {in_yards(team.speeding_up), in_yards(team.heavy_stopping ? *team.heavy_stopping : team.stopping)};
}

} // namespace

Nerve nerve_of(Temper temper, const Rules& rules) {
    const auto nerve = [&](ConstantId pace, ConstantId contest, ConstantId baulk) {
        return Nerve{constant(rules, pace).value, whole_constant(rules, contest).value, constant(rules, baulk).value};
    };
    if (temper == Temper::cautious)
        return nerve("race-cautious-pace", "race-cautious-contest", "race-cautious-baulk");
    if (temper == Temper::steady)
        return nerve("race-steady-pace", "race-steady-contest", "race-steady-baulk");
    return nerve("race-reckless-pace", "race-reckless-contest", "race-reckless-baulk");
}

Result<Racer> racer_of(const Entrant& entrant) {
    return attempt([&] {
        const Evaluated& subject = *entrant.chariot;
        check_fit_to_race(subject.stats);
        Racer racer;
        racer.entrant = entrant;
        racer.name = display_name(subject.chariot);
        seat_driver(racer, subject);
        racer.top_speed = Number(subject.stats.team.off_road.move.value);
        racer.rates = rates_of(subject);
        racer.nerve = nerve_of(entrant.temper, subject.rules);
        racer.control = control_rules_of(subject);
        return racer;
    });
}

} // namespace chariot::race
