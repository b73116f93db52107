#include "actions/walkthrough.hpp"

#include "core/format.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"

#include <limits>

namespace chariot::actions {

std::string prompt_text(const Roll& roll) {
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
    if (const Harm* harm = plan_.harm(next_))
        return harm->dice.value.count;
    return pending() == nullptr ? 0 : 3;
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
    std::string spaced(typed);
    std::ranges::replace_if(
        spaced, [](char letter) { return letter == '+' || letter == ','; }, ' ');
    const std::vector<std::string_view> parts = split(spaced, ' ');
    return attempt([&] {
        if (parts.size() <= 1)
            return require(enter(parse_whole(typed, {0, std::numeric_limits<int>::max()}, "the sum of the dice")));
        if (std::ssize(parts) != dice())
            refuse("that is {} dice, and this roll takes {}", parts.size(), dice());
        int shown = 0;
        for (const std::string_view part : parts)
            shown += parse_whole(part, {1, 6}, "a die");
        require(enter(shown));
    });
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
    const auto* check = std::get_if<Check>(&roll.what);
    follow(check != nullptr ? resolve_check(roll, *check, shown)
                            : resolve_harm(roll, std::get<Harm>(roll.what), shown));
}

Branch Walkthrough::resolve_check(const Roll& roll, const Check& check, int shown) {
    const Outcome outcome = outcome_of(check.target.value, shown);
    std::string verdict(outcome_name(outcome));
    std::string text = check.after(outcome).text;
    if (outcome == Outcome::failure) {
        // A 17 fails even against a higher target, and then counts as failing by 1.
        attempt_.failed_by = std::max(1, shown - check.target.value);
        plan_ = plan_of(actor_, attempt_, situation_);
        verdict += fmt::format(" by {}", attempt_.failed_by);
        if (attempt_.failed_by >= check.bad_margin)
            append(text, check.bad_failure.text, " ");
    }
    events_.push_back(
        {roll.id, shown, outcome, {}, fmt::format("{}, rolls {}: {}. {}", prompt_text(roll), shown, verdict, text)});
    return check.after(outcome);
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
