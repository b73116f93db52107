#pragma once

#include "actions/plan.hpp"
#include "fight/referee.hpp"

/// How a fight reads the plans that the action card and the Actions tab show.
namespace chariot::fight {

[[nodiscard]] actions::Plan plan_for(const Scene& scene, const Due& due, Detail detail);

/// Makes an effect happen, and leaves due the roll that it leads to.
void follow_branch(Referee& referee, const Due& due, const actions::Branch& branch, int failed_by);

} // namespace chariot::fight
