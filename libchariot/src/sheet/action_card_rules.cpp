#include "rules/lookup.hpp"
#include "sheet/action_card_sections.hpp"
#include "sheet/market_sections.hpp"
#include "stats/actions/wounds.hpp"
#include "stats/condition.hpp"

namespace chariot::sheet {
namespace {

// Quotes constants in the text of a rule, so that house rules show through.
class RuleWriter {
public:
    explicit RuleWriter(const Rules& rules) : rules_(rules) {}

    [[nodiscard]] std::string number(ConstantId id) const { return cell(whole_constant(rules_, id)).text; }
    [[nodiscard]] std::string modifier(ConstantId id) const {
        const Sourced<int> value = whole_constant(rules_, id);
        return marked(with_sign(value.value), value.basis);
    }

private:
    const Rules& rules_;
};

bool has_fitting(const Chariot& chariot, std::string_view id) {
    return std::ranges::count(chariot.fittings, id, &Fitting::id) > 0;
}

Section driving_rules(const Evaluated& subject, const RuleWriter& rule) {
    const Chariot& chariot = subject.chariot;
    std::string modifiers = fmt::format(
        "Every roll is {} with an unfamiliar team, {} with the reins at the belt, and {} or worse on caught reins.",
        rule.modifier("unfamiliar-team"), rule.modifier("reins-at-belt"), rule.modifier("caught-reins"));
    if (!is_war_trained(chariot.team, subject.rules))
        modifiers += fmt::format(" This team lacks war training: {} to control or calm it in battle.",
                                 rule.modifier("untrained-control"));
    Section section{
        "Driving",
        {},
        {Paragraph{"Charioteer", std::move(modifiers)},
         Paragraph{"Keep control", "Roll for a tight turn, or rough ground at speed. Failure: slow or wide. Critical "
                                   "failure: the reins, axle or a wheel breaks."},
         Paragraph{"Catch reins", "Nobody can steer on broken reins until this is made."},
         Paragraph{
             "Calm a horse",
             fmt::format("Roll when one is hurt, at -1 per {} HT lost{}. Failure: it stops, "
                         "bolts, or most likely bucks until calmed again. On foot in front of it, that "
                         "roll escapes its {}. Fail it by {} and the horse may kick.",
                         rule.number("calm-wounds-step"),
                         actions::worst_animal_wounds(subject.stats.team) > 0 ? " (wounds so far are counted)" : "",
                         rule.modifier("calm-again"), rule.number("bad-failure"))}}};
    if (has_fitting(chariot, "wheel-scythes") || has_fitting(chariot, "fixed-spear"))
        section.blocks.emplace_back(
            Paragraph{"Scythes and spears", "The foe may dodge, though hardly in close ranks."});
    return section;
}

Section fighting_rules(const RuleWriter& rule) {
    return {
        "Fighting",
        fmt::format("Attacks are {} on rough ground", rule.modifier("rough-attack")),
        {Paragraph{"Trick", fmt::format("To attack backwards or in mid-turn, cap weapon skill at the stance number, "
                                        "or roll it, or both. Critical success: no more rolls for that trick this "
                                        "fight. Failure: attack at {} per point of failure. Critical failure: a "
                                        "stumble or accident.",
                                        rule.modifier("trick-margin"))},
         Paragraph{"Charge",
                   fmt::format("The driver must first line up. The blow is -1 per full {} of speed above {}, and +1d "
                               "per full {}; head-on, add the foe's speed. At {} damage or more, pull clear; failing "
                               "that, let go and lose the weapon; failing that, be thrown off.",
                               rule.number("charge-step"), rule.number("charge-free-speed"),
                               rule.number("charge-damage-step"), rule.number("charge-stuck"))},
         Paragraph{"Run the pole", fmt::format("Attacks from it are {}, unless the roll was a critical success. "
                                               "Failure: roll DX or fall. Critical failure: fall.",
                                               rule.modifier("pole-attack"))},
         Paragraph{"Hang on", "Roll after an impact, at the GM's modifier. Failure: too busy to fight. Critical "
                              "failure: may fall off."},
         Paragraph{"Help crew", "Roll to catch a falling comrade, or dropped reins."}}};
}

Section jumping_rules(const RuleWriter& rule) {
    return {"Jumping",
            "Stepping on or off when still: one round",
            {Paragraph{"Leap", fmt::format("From a standstill straight into combat. Critical success: attack at {}. "
                                           "Failure: no attack, and defences at {}. Critical failure: prone.",
                                           rule.modifier("leap-attack"), rule.modifier("leap-defence"))},
             Paragraph{"Jump off",
                       fmt::format("{0} to attack in the same turn. Success above own Move: stay upright "
                                   "for {1} damage, or take 1d{2} (at least {1}). Failure: damage as in a fall, "
                                   "halved by breaking it. Critical failure: full damage, and stunned.",
                                   rule.modifier("jump-off-attacking"), rule.number("landing-damage"),
                                   rule.modifier("fall-adds"))},
             Paragraph{"Jump on", fmt::format("{} with nothing to grab. Failure: left behind, and must avoid a fall. "
                                              "Critical failure: run over, for about {}d.",
                                              rule.modifier("jump-on-no-grip"), rule.number("run-over-dice"))}}};
}

Section gm_rules() {
    return {
        "Left to the GM",
        {},
        {Paragraph{"Reins", "Tying or retaking them takes a round. A driver tied to them is dragged in a crash. With "
                            "none, run the pole for the bridles, or trust briefly to great Animal Handling."},
         Paragraph{"Cover", "Crew who hunker down gain more, but hardly fight or drive. A big shield may cover "
                            "others. There is no height advantage."},
         Paragraph{"Battle", "In close formation a swerve is a collision. The team can trample; steady pikes "
                             "impale it. Chariot Warrior recognises a tactic. Training a team needs Animal Handling "
                             "and Charioteer."}}};
}

} // namespace

std::vector<Section> card_rule_sections(const Evaluated& subject) {
    const RuleWriter rule(subject.rules);
    std::vector<Section> sections{driving_rules(subject, rule), fighting_rules(rule), jumping_rules(rule), gm_rules()};
    if (Section faults = fault_section(subject.chariot, subject.rules); !faults.blocks.empty())
        sections.insert(sections.begin(), std::move(faults));
    return sections;
}

std::string_view reminder_for(actions::Action action) {
    static constexpr std::array<std::string_view, actions::all_actions.size()> reminders{
        "Roll for a tight turn or rough ground at speed. In close formation, a swerve can be a collision.",
        "Training a team needs both Animal Handling and Charioteer.",
        "Failing that, run the pole for the bridles, or trust briefly to great Animal Handling.",
        "A chariot gives no height advantage. Crew who hunker down gain cover, but can hardly fight or drive.",
        "For shooting backwards, or in mid-turn. Chariot Warrior also recognises a tactic.",
        "Set the GM's modifier by the force of the crash. A driver tied to the reins is dragged.",
        "Tying the reins to a belt, or taking them up, takes a round. A big shield may cover others.",
        "With the reins gone, this is also the way to the bridles.",
        "Getting off in the ordinary way takes a round and no roll.",
        "At supernatural speeds, the harm is whatever the GM likes.",
        "Full hands count as nothing to grab.",
        "Head-on, both speeds count. The weapon must reach past the team.",
        "Troops in close ranks have little room to dodge.",
        "The team may trample even on a miss. Against steady pikes, the chariot impales itself."};
    return reminders.at(static_cast<std::size_t>(action));
}

} // namespace chariot::sheet
