#pragma once

#include "actions/action_card.hpp"
#include "actions/walkthrough.hpp"
#include "files/stats_json.hpp"

namespace chariot {

/// Every action of the chosen crew, with each weapon that serves for it, at the situation's speed.
/// Without `one_speed`, each action also gives its target and damage at every gait.
[[nodiscard]] Json actions_json(const std::shared_ptr<const Evaluated>& subject, const sheet::CardOptions& options,
                                Detail detail);

/// One action, with all its rolls.
[[nodiscard]] Json plan_json(const actions::Actor& actor, const actions::Attempt& attempt,
                             const actions::Situation& situation, Detail detail);

/// What has happened so far, and the roll that is due.
[[nodiscard]] Json walkthrough_json(const actions::Walkthrough& walkthrough);

} // namespace chariot
