#include "actions/walkthrough.hpp"

#include "core/format.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"

#include <limits>

namespace chariot::actions {

std::string prompt_text(const Roll& roll) {
    if (const auto* chart = std::get_if<Chart>(&roll.what))
        return fmt::format("{}, {}: {}", roll.who, roll.name, chart->dice.value);
    const auto* check = std::get_if<Check>(&roll.what);
    return fmt::format("{}, {}: {}", roll.who, roll.name,
                       check != nullptr ? fmt::format("needs {}", check->target.value)
                                        : damage_text(std::get<Harm>(roll.what)));
}

Walkthrough::Walkthrough(Actor actor, const Attempt& attempt, const Situation& situation)
    : actor_(std::move(actor)), attempt_(attempt), situation_(situation), plan_(plan_of(actor_, attempt, situation)) {
    if (plan_.rolls.empty())
        events_.push_back({.text = plan_.obstacle});
    else
        follow({.next = plan_.rolls.front().id});
}

std::string Walkthrough::heading() const {
    std::string text = fmt::format("{}: {}", actor_.name(), action_name(attempt_.action));
    if (attempt_.weapon && plan_.harm("damage") != nullptr && *attempt_.weapon < actor_.weapons().size())
        text += fmt::format(" ({})", attack_name(actor_.weapons()[*attempt_.weapon]));
    text += fmt::format(", speed {}", situation_.speed);
    if (attempt_.action == Action::charge && situation_.oncoming != 0)
        text += fmt::format(", closing at {}", situation_.closing());
    return text;
}

int Walkthrough::dice() const {
    return pending() == nullptr ? 0 : pending()->dice();
}

Result<void> Walkthrough::enter(int shown) {
    if (pending() == nullptr)
        return std::unexpected(Error{fmt::format("the action is over, with no roll left for the {}", shown)});
    if (const Range range = sums(); shown < range.least || shown > range.most)
        return std::unexpected(Error{fmt::format("{}d cannot show {} for “{}”; give their sum, {} to {}", dice(), shown,
                                                 pending()->name, range.least, range.most)});
    resolve(shown);
    return {};
}

Result<void> Walkthrough::enter(std::string_view typed) {
    if (pending() == nullptr)
        return std::unexpected(Error{fmt::format("the action is over, with no roll left for the {}", storable(typed))});
    const Result<int> shown = attempt([&] { return parse_throw(typed, dice()); });
    if (!shown)
        return std::unexpected(Error{fmt::format("for “{}”, {}", pending()->name, shown.error().message)});
    return enter(*shown);
}

void Walkthrough::roll(Random& random) {
    if (pending() != nullptr)
        resolve(random.roll(dice()));
}

void Walkthrough::waive() {
    if (waiver_.empty())
        return;
    events_.push_back({.text = waiver_ + "."});
    follow({});
}

void Walkthrough::resolve(int shown) {
    const Roll roll = *pending();
    if (const auto* chart = std::get_if<Chart>(&roll.what)) {
        events_.push_back(
            {.roll = roll.id,
             .shown = shown,
             .text = fmt::format("{}, dice show {}: {}", prompt_text(roll), shown, chart->after(shown).text)});
        return follow(chart->after(shown));
    }
    const auto* check = std::get_if<Check>(&roll.what);
    follow(check != nullptr ? resolve_check(roll, *check, shown)
                            : resolve_harm(roll, std::get<Harm>(roll.what), shown));
}

Branch Walkthrough::resolve_check(const Roll& roll, const Check& check, int shown) {
    const Outcome outcome = outcome_of(check.target.value, shown);
    std::string verdict(outcome_name(outcome));
    std::string text = check.after(shown).text;
    if (outcome == Outcome::failure) {
        // A 17 fails even against a higher target, and then counts as failing by 1.
        attempt_.failed_by = std::max(1, shown - check.target.value);
        plan_ = plan_of(actor_, attempt_, situation_);
        verdict += fmt::format(" by {}", attempt_.failed_by);
        if (attempt_.failed_by >= check.bad_margin && check.bad_failure.next.empty())
            append(text, check.bad_failure.text, " ");
    }
    events_.push_back(
        {roll.id, shown, outcome, {}, fmt::format("{}, rolls {}: {}. {}", prompt_text(roll), shown, verdict, text)});
    return check.after(shown);
}

Branch Walkthrough::resolve_harm(const Roll& roll, const Harm& harm, int shown) {
    const int damage = harm.amount(shown);
    std::string text = harm.dice.value.count > 0 ? fmt::format("{}, dice show {}", prompt_text(roll), shown)
                                                 : fmt::format("{}, {}", roll.who, roll.name);
    text += fmt::format(": {} {} damage.", harm.to_self ? "takes" : "does", damage);
    if (harm.to_self)
        injury_ += damage;
    Branch then = damage >= harm.threshold ? harm.then : Branch();
    if (!then.text.empty())
        append(text, then.text, " ");
    events_.push_back({roll.id, shown, {}, damage, std::move(text), harm.to_self});
    return then;
}

// Goes on to the next roll that needs dice, past any that is settled without them.
void Walkthrough::follow(Branch branch) {
    for (;;) {
        next_ = std::move(branch.next);
        waiver_ = std::move(branch.waiver);
        const Roll* roll = pending();
        if (roll == nullptr)
            return;
        if (const auto* check = std::get_if<Check>(&roll->what)) {
            if (check->can_roll())
                return;
            events_.push_back({.text = prompt_text(*roll) + ", which is too low to try."});
            branch = {};
        } else if (dice() == 0) {
            branch = resolve_harm(*roll, std::get<Harm>(roll->what), 0);
        } else {
            return;
        }
    }
}

} // namespace chariot::actions
