#pragma once

#include "actions/plan.hpp"
#include "support/samples.hpp"

namespace chariot::test {

/// The chariot of the notes' worked example, with its team at Move 12.
/// The driver has Charioteer 13, Animal Handling 12 and DX 11.
/// The lord has ST 11, DX 13, Move 5, Spear 15, Chariot Warrior 13 and a long spear.
inline constexpr std::string_view worked_example_xml = R"(<chariot version="1" name="Worked example">
  <body volume="40"/>
  <team><animal id="early-horse" count="4" move="12" war-trained="true"/></team>
  <crew>
    <character name="Driver" role="driver" dx="11">
      <skill id="charioteer" level="13"/>
      <skill id="animal-handling" level="12"/>
    </character>
    <character name="Lord" role="warrior" st="11" dx="13">
      <skill id="spear" points="8"/>
      <skill id="chariot-warrior" points="2"/>
      <item id="long-spear"/>
    </character>
  </crew>
</chariot>)";

[[nodiscard]] inline Chariot worked_example() {
    return read_xml(worked_example_xml).value().campaign.chariots.front();
}

[[nodiscard]] inline Character& aboard(Chariot& chariot, std::size_t member) {
    return std::get<Character>(chariot.crew.at(member));
}

[[nodiscard]] inline actions::Actor actor_of(const Chariot& chariot, std::size_t member,
                                             const Rules& rules = builtin_rules()) {
    return {std::make_shared<const Evaluated>(evaluated(chariot, rules)), member};
}

/// An action with the member's best weapon.
[[nodiscard]] inline actions::Plan planned(const Chariot& chariot, std::size_t member, Action action,
                                           const actions::Situation& situation = {}) {
    const actions::Actor actor = actor_of(chariot, member);
    return plan_of(actor, actor.best_attempt(action), situation);
}

/// The target of a roll, which must be in the plan; the main roll if none is named.
[[nodiscard]] inline int needs(const actions::Plan& plan, std::string_view roll = {}) {
    const actions::Check* check = plan.check(roll.empty() ? plan.main : roll);
    if (check == nullptr)
        throw std::logic_error("no such roll; " + plan.obstacle);
    return check->target.value;
}

[[nodiscard]] inline std::string does(const actions::Plan& plan, std::string_view roll = "damage") {
    return plan.harm(roll) == nullptr ? "no such roll" : damage_text(*plan.harm(roll));
}

/// Where each outcome leads, from critical success to critical failure: "attack attack recover -".
[[nodiscard]] inline std::string leads(const actions::Plan& plan, std::string_view roll) {
    std::string all;
    if (const actions::Check* check = plan.check(roll))
        for (const actions::Branch& branch : check->branches)
            all += (all.empty() ? "" : " ") + (branch.next.empty() ? "-" : branch.next);
    return all;
}

} // namespace chariot::test
