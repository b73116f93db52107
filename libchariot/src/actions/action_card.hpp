#pragma once

#include "actions/plan.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// What an action card is worked out for.
struct CardOptions {
    actions::Situation situation{};
    /// The situation's own speed, with the odds of each roll, in place of the four gaits.
    bool one_speed = false;
    /// Positions in the crew; empty for all of it.
    std::vector<std::size_t> members{};
    Units units = Units::imperial;
    /// Either of these is left out where another sheet of the job has it.
    bool with_speeds = true;
    bool with_rules = true;
};

/// Everything that a GM needs to run this chariot in a fight.
[[nodiscard]] Sheet action_card(const std::shared_ptr<const Evaluated>& subject, const CardOptions& options);

/// What someone on foot needs beyond their own figures: a table for each missile weapon.
[[nodiscard]] std::vector<Section> foot_sections(const actions::Actor& actor, const CardOptions& options);

/// One action in full: each roll with its odds, and what each result means.
[[nodiscard]] Section plan_section(const actions::Actor& actor, const actions::Attempt& attempt,
                                   const actions::Situation& situation);

/// What the notes leave to the GM, as it bears on one action.
[[nodiscard]] std::string_view reminder_for(Action action);

/// A roll's target or damage, with its working.
[[nodiscard]] Cell roll_cell(const actions::Roll* roll);

} // namespace chariot::sheet
