#include "actions/plan.hpp"

#include "actions/planner.hpp"
#include "core/format.hpp"
#include "rules/keywords.hpp"

namespace chariot::actions {

int Harm::amount(int shown) const {
    const int full = std::max(shown + dice.value.adds, least);
    return halved ? full / 2 : full;
}

const Branch& Chart::after(int shown) const {
    const auto reached = std::find_if(rows.rbegin(), rows.rend() - 1,
                                      [&](const Row& row) { return shown + dice.value.adds >= row.from; });
    return reached->result;
}

int Roll::dice() const {
    if (const auto* chart = std::get_if<Chart>(&what))
        return chart->dice.value.count;
    const auto* harm = std::get_if<Harm>(&what);
    return harm != nullptr ? harm->dice.value.count : 3;
}

const Roll* Plan::find(std::string_view id) const {
    const auto found = std::ranges::find(rolls, id, &Roll::id);
    return found == rolls.end() ? nullptr : &*found;
}

const Check* Plan::check(std::string_view id) const {
    const Roll* roll = find(id);
    return roll == nullptr ? nullptr : std::get_if<Check>(&roll->what);
}

const Harm* Plan::harm(std::string_view id) const {
    const Roll* roll = find(id);
    return roll == nullptr ? nullptr : std::get_if<Harm>(&roll->what);
}

Plan plan_of(const Actor& actor, const Attempt& attempt, const Situation& situation, Detail detail) {
    constexpr std::array<void (*)(Planner&), all_actions.size()> planners{
        plan_control, plan_calm_horse, plan_catch_reins, plan_attack,           plan_trick,
        plan_hang_on, plan_help_crew,  plan_run_pole,    plan_jump_into_combat, plan_jump_off,
        plan_jump_on, plan_charge,     plan_scythe,      plan_fixed_spears,     plan_fall};
    Planner planner(actor, attempt, situation, detail);
    planners.at(static_cast<std::size_t>(attempt.action))(planner);
    return planner.take();
}

std::vector<SpeedOdds> odds_by_speed(const Actor& actor, const Attempt& attempt, Situation situation, int top_speed,
                                     int most_points) {
    const int steps = std::max(1, std::min(top_speed, most_points - 1));
    std::vector<SpeedOdds> points;
    for (int step = 0; step <= std::min(steps, top_speed); ++step) {
        situation.speed = step * top_speed / steps;
        const Plan plan = plan_of(actor, attempt, situation);
        SpeedOdds& point = points.emplace_back();
        point.speed = situation.speed;
        if (const Check* check = plan.check(plan.main); check != nullptr && check->can_roll()) {
            point.target = check->target.value;
            point.odds = odds_of(check->target.value);
        }
    }
    return points;
}

Role usual_role(Action action) {
    constexpr std::array driving{Action::control, Action::calm_horse, Action::catch_reins, Action::scythe,
                                 Action::fixed_spears};
    return std::ranges::count(driving, action) > 0 ? Role::driver : Role::warrior;
}

std::string_view action_name(Action action) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"Keep control", "Calm a horse", "Catch the reins", "Attack", "Trick attack", "Hang on", "Help crew",
         "Run the pole", "Jump into combat", "Jump off", "Jump on", "Charge", "Scythes", "Fixed spears", "Fall"});
    return names.at(static_cast<std::size_t>(action));
}

std::string_view outcome_name(Outcome outcome) {
    static constexpr auto names =
        std::to_array<std::string_view>({"critical success", "success", "failure", "critical failure"});
    return names.at(static_cast<std::size_t>(outcome));
}

std::string damage_text(const Harm& harm) {
    std::string text = show(harm.dice.value);
    if (harm.dice.value == Dice())
        return text;
    if (!harm.to_self)
        text += fmt::format(" {}", abbreviation(harm.type));
    return harm.halved ? text + ", halved" : text;
}

std::string chance_text(int ways) {
    return grouped(Number(ways * 100) / Odds::out_of, 1) + "%";
}

} // namespace chariot::actions
