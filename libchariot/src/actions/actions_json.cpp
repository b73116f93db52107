#include "actions/actions_json.hpp"

#include "actions/action_card_sections.hpp"
#include "actions/wounds.hpp"
#include "model/keywords.hpp"

#include <nlohmann/json.hpp>

namespace chariot {
namespace {

std::string outcome_key(Outcome outcome) {
    std::string key(keyword(outcome));
    std::ranges::replace(key, '-', '_');
    return key;
}

Json branch_json(const actions::Branch& branch) {
    return {{"text", text_or_null(branch.text)},
            {"next", text_or_null(branch.next)},
            {"unless", text_or_null(branch.waiver)}};
}

Json outcome_odds_json(const actions::Check& check) {
    if (!check.can_roll())
        return nullptr;
    Json json;
    for (const Outcome outcome : all_outcomes)
        json[outcome_key(outcome)] = odds_of(check.target.value)[outcome];
    json["out_of"] = Odds::out_of;
    return json;
}

Json action_roll_json(const actions::Roll& roll, Detail detail) {
    Json json{{"id", roll.id}, {"name", roll.name}, {"who", roll.who}};
    const auto add_basis = [&](const auto& figure) {
        json["basis"] = keyword(figure.basis);
        if (detail == Detail::working)
            json["working"] = working_json(figure.working);
    };
    if (const auto* check = std::get_if<actions::Check>(&roll.what)) {
        json["target"] = check->target.value;
        json["odds"] = outcome_odds_json(*check);
        for (const Outcome outcome : all_outcomes)
            json["results"][outcome_key(outcome)] = branch_json(check->after(outcome));
        if (check->bad_failure.effect != actions::Effect::none)
            json["bad_failure"] = {{"by", check->bad_margin}, {"text", check->bad_failure.text}};
        add_basis(check->target);
        return json;
    }
    if (const auto* chart = std::get_if<actions::Chart>(&roll.what)) {
        json["dice"] = show(chart->dice.value);
        for (const auto& [from, result] : chart->rows) {
            json["table"].push_back(branch_json(result));
            json["table"].back()["from"] = from;
        }
        add_basis(chart->dice);
        return json;
    }
    const auto& harm = std::get<actions::Harm>(roll.what);
    json.update({{"damage", show(harm.dice.value)},
                 {"type", keyword(harm.type)},
                 {"least", harm.least},
                 {"halved", harm.halved},
                 {"to_self", harm.to_self}});
    if (!harm.then.next.empty()) {
        json["then"] = branch_json(harm.then);
        json["then"]["at_least"] = harm.threshold;
    }
    add_basis(harm.dice);
    return json;
}

Json plan_headline_json(const actions::Plan& plan) {
    const actions::Check* main = plan.check(plan.main);
    const actions::Harm* harm = plan.harm("damage");
    return {{"target", main != nullptr ? Json(main->target.value) : Json()},
            {"damage", harm != nullptr ? Json(show(harm->dice.value)) : Json()}};
}

Json situation_json(const actions::Situation& now, const TeamStats& team) {
    return {{"speed", now.speed},
            {"closing", now.closing()},
            {"range", json_number(now.range)},
            {"modifier", now.modifier},
            {"rough_ground", now.rough_ground},
            {"in_battle", now.in_battle},
            {"unfamiliar_team", now.driving.unfamiliar_team},
            {"wild_team", now.driving.wild_team},
            {"reins_at_belt", now.driving.reins_at_belt},
            {"caught_reins", now.driving.caught_reins},
            {"horse_wounds", now.horse_wounds.value_or(actions::worst_animal_wounds(team))},
            {"dismounted", now.dismounted},
            {"aimed", now.aimed},
            {"nothing_to_grab", now.nothing_to_grab},
            {"attacking_at_once", now.attacking_at_once},
            {"trick", keyword(now.trick)},
            {"crowded", now.crowded},
            {"turn_radius", now.turn_radius ? json_number(*now.turn_radius) : Json()}};
}

// An action that is itself an attack comes once for each weapon; the rest come once.
std::vector<actions::Attempt> listed_attempts(const actions::Actor& actor) {
    std::vector<actions::Attempt> attempts;
    for (const Action action : actor.actions()) {
        const std::vector<std::size_t> weapons = sheet::card_weapons(actor, action);
        if (weapons.empty() || (action != Action::attack && action != Action::trick && action != Action::charge))
            attempts.push_back(actor.best_attempt(action));
        else
            for (const std::size_t weapon : weapons)
                attempts.push_back({action, weapon});
    }
    return attempts;
}

Json actor_json(const actions::Actor& actor, const sheet::CardOptions& options, Detail detail) {
    Json list = Json::array();
    for (const actions::Attempt& attempt : listed_attempts(actor)) {
        Json json = plan_json(actor, attempt, options.situation, detail);
        if (!options.one_speed) {
            for (const Gait& gait : actor.subject().stats.team.gaits) {
                actions::Situation situation = options.situation;
                situation.speed = gait.speed.value;
                Json row{{"gait", gait.name}, {"speed", situation.speed}};
                row.update(plan_headline_json(plan_of(actor, attempt, situation)));
                json["gaits"].push_back(std::move(row));
            }
        }
        list.push_back(std::move(json));
    }
    return {{"name", actor.name()}, {"role", keyword(actor.stats().role)}, {"actions", std::move(list)}};
}

} // namespace

Json plan_json(const actions::Actor& actor, const actions::Attempt& attempt, const actions::Situation& situation,
               Detail detail) {
    const actions::Plan plan = plan_of(actor, attempt, situation);
    Json json{{"id", keyword(attempt.action)}, {"name", actions::action_name(attempt.action)}};
    if (attempt.weapon) {
        const AttackStats& weapon = actor.weapons().at(*attempt.weapon);
        json.update({{"weapon", weapon.id}, {"weapon_name", attack_name(weapon)}});
    }
    json.update(plan_headline_json(plan));
    const actions::Check* main = plan.check(plan.main);
    json["odds"] = main != nullptr ? outcome_odds_json(*main) : Json();
    if (const actions::Check* pull = plan.check("pull-clear"))
        json["pull_clear"] = pull->target.value;
    json["obstacle"] = text_or_null(plan.obstacle);
    json["rolls"] = Json::array();
    for (const actions::Roll& roll : plan.rolls)
        json["rolls"].push_back(action_roll_json(roll, detail));
    return json;
}

Json actions_json(const std::shared_ptr<const Evaluated>& subject, const sheet::CardOptions& options, Detail detail) {
    Json crew = Json::array();
    for (std::size_t index = 0; index < subject->chariot.crew.size(); ++index)
        if (options.members.empty() || std::ranges::count(options.members, index) > 0)
            crew.push_back(actor_json({subject, index}, options, detail));
    return {{"name", subject->chariot.name},
            {"situation", situation_json(options.situation, subject->stats.team)},
            {"crew", std::move(crew)}};
}

Json walkthrough_json(const actions::Walkthrough& walkthrough) {
    Json events = Json::array();
    for (const actions::Happening& event : walkthrough.events())
        events.push_back({{"roll", text_or_null(event.roll)},
                          {"dice", event.shown > 0 ? Json(event.shown) : Json()},
                          {"outcome", event.outcome ? Json(keyword(*event.outcome)) : Json()},
                          {"damage", event.damage ? Json(*event.damage) : Json()},
                          {"text", event.text}});
    const actions::Roll* pending = walkthrough.pending();
    return {{"events", std::move(events)},
            {"injury", walkthrough.injury()},
            {"pending", pending != nullptr ? Json(pending->id) : Json()}};
}

} // namespace chariot
