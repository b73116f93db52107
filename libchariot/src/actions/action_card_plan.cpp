#include "actions/action_card_sections.hpp"
#include "core/text.hpp"

namespace chariot::sheet {
namespace {

std::string branch_text(const actions::Plan& plan, const actions::Branch& branch) {
    std::string text = branch.text;
    if (const actions::Roll* next = plan.find(branch.next))
        append(text, fmt::format("Next: {}.", next->name), " ");
    return text;
}

std::string chart_text(const actions::Chart& chart) {
    std::string text;
    for (const auto& [from, result] : chart.rows)
        text += fmt::format(
            "\n{}: {}", text.empty() ? fmt::format("Under {}", chart.rows.at(1).from) : fmt::format("From {}", from),
            result.text);
    return text;
}

std::string results_text(const actions::Plan& plan, const actions::Check& check) {
    std::string text;
    for (const Outcome outcome : all_outcomes) {
        const Outcome plain = succeeded(outcome) ? Outcome::success : Outcome::failure;
        const std::string result = branch_text(plan, check.after(outcome));
        if (outcome == plain || result != branch_text(plan, check.after(plain)))
            append(text, fmt::format("{}: {}", capitalised(actions::outcome_name(outcome)), result), "\n");
        if (outcome == Outcome::failure && check.bad_failure.effect != actions::Effect::none)
            append(text, fmt::format("By {} or more: {}", check.bad_margin, check.bad_failure.text), " ");
    }
    return text;
}

} // namespace

Cell roll_cell(const actions::Roll* roll) {
    if (roll == nullptr)
        return "–";
    if (const auto* harm = std::get_if<actions::Harm>(&roll->what))
        return {marked(actions::damage_text(*harm), harm->dice.basis), harm->dice.working};
    if (const auto* chart = std::get_if<actions::Chart>(&roll->what))
        return {marked(show(chart->dice.value), chart->dice.basis), chart->dice.working};
    const auto& check = std::get<actions::Check>(roll->what);
    return check.can_roll() ? cell(check.target) : Cell("–", check.target.working);
}

Grid odds_grid() {
    Grid grid{{{"Roll"}}};
    for (const char* heading : {"Needs", "Critical", "Success", "Failure", "Crit. fail", "Damage"})
        grid.columns.push_back({heading, Align::right});
    return grid;
}

Row odds_row(std::string label, const actions::Roll* roll, const actions::Roll* damage) {
    Row row{{std::move(label)}};
    const auto* check = roll == nullptr ? nullptr : std::get_if<actions::Check>(&roll->what);
    if (roll != nullptr && std::holds_alternative<actions::Harm>(roll->what))
        damage = roll;
    else
        row.cells.push_back(roll_cell(roll));
    if (check != nullptr && check->can_roll())
        for (const int ways : odds_of(check->target.value).counts)
            row.cells.emplace_back(actions::chance_text(ways));
    row.cells.resize(odds_grid().columns.size());
    if (damage != nullptr)
        row.cells.back() = roll_cell(damage);
    return row;
}

Section plan_section(const actions::Actor& actor, const actions::Attempt& attempt,
                     const actions::Situation& situation) {
    const actions::Plan plan = plan_of(actor, attempt, situation);
    Section section;
    if (plan.rolls.empty()) {
        section.blocks.emplace_back(Paragraph{"", plan.obstacle, true});
        return section;
    }

    Grid grid = odds_grid();
    for (const actions::Roll& roll : plan.rolls)
        grid.rows.push_back(odds_row(roll.who == actor.name() ? roll.name : roll.name + ", by " + roll.who, &roll));
    section.blocks.emplace_back(std::move(grid));
    for (const actions::Roll& roll : plan.rolls) {
        if (const auto* check = std::get_if<actions::Check>(&roll.what))
            section.blocks.emplace_back(Paragraph{roll.name, "\n" + results_text(plan, *check)});
        else if (const auto* chart = std::get_if<actions::Chart>(&roll.what))
            section.blocks.emplace_back(Paragraph{roll.name, chart_text(*chart)});
        else if (const auto& harm = std::get<actions::Harm>(roll.what); harm.threshold > 0)
            section.blocks.emplace_back(
                Paragraph{roll.name, fmt::format("\nAt {} or more: {}", harm.threshold, branch_text(plan, harm.then))});
    }
    section.blocks.emplace_back(Paragraph{"", std::string(reminder_for(attempt.action)), true});
    return section;
}

} // namespace chariot::sheet
