#include "fight/rolls.hpp"

#include "fight/attacks.hpp"
#include "fight/driving.hpp"
#include "fight/plans.hpp"
#include "fight/wounds.hpp"
#include "stats/combat.hpp"

namespace chariot::fight {
namespace {

// One thing that is due, worked out as far as its dice.
class Pending {
public:
    Pending(const Scene& scene, Detail detail)
        : scene_(scene), detail_(detail), due_(scene.fight.agenda.back()), number_(detail) {
        prompt_.who = due_.who;
        if (due_.ask == Ask::plan)
            ask_plan();
        else if (due_.ask == Ask::defence)
            ask_defence();
        else if (due_.ask == Ask::damage || due_.ask == Ask::wound)
            ask_harm();
        else
            ask_plain();
        if (due_.change != 0)
            number_.add({due_.change}, "{}",
                        due_.action == Action::hang_on && due_.label.empty() ? "The impact" : "The GM’s change");
        prompt_.number = number_.take();
        prompt_.side = prompt_.who != nobody       ? scene.fighter(prompt_.who).side
                       : due_.mark.piece != nobody ? scene.side_of(due_.mark)
                                                   : scene.car(due_.car).side;
    }

    [[nodiscard]] const Prompt& prompt() const { return prompt_; }

    void resolve(Referee& referee, int shown) {
        referee.now.agenda.pop_back();
        if (due_.ask == Ask::plan && roll_ == nullptr) {
            referee.say(prompt_.side, "{}", plan_.obstacle);
            // One who cannot drive at all fails every control roll.
            if (due_.action == Action::control && due_.car != nobody)
                follow_branch(referee, due_, {actions::Effect::loses_time}, 1);
            return;
        }
        if (prompt_.kind == Prompt::Kind::check)
            resolve_check(referee, shown);
        else if (prompt_.kind == Prompt::Kind::dice)
            resolve_dice(referee, shown);
        else
            apply_injury(referee);
    }

private:
    template <class... Args>
    void entitle(fmt::format_string<Args...> text, Args&&... args) {
        if (detail_ == Detail::working)
            prompt_.title = fmt::format(text, std::forward<Args>(args)...);
    }

    void take_dice(const Figure<Dice>& dice) {
        prompt_.kind = Prompt::Kind::dice;
        prompt_.dice = dice.value.count;
        number_ = Tally<int>(detail_, {{0, dice.basis}, Unit::plain, dice.working});
        if (dice.value.adds != 0)
            number_.add({dice.value.adds, dice.basis}, "Added to the dice");
    }

    void ask_plan() {
        plan_ = plan_for(scene_, due_, detail_);
        roll_ = !due_.label.empty() ? plan_.find(due_.label) : plan_.rolls.empty() ? nullptr : &plan_.rolls.front();
        if (roll_ == nullptr) {
            prompt_.dice = 0;
            return;
        }
        if (roll_->id == "line-up" && due_.car != nobody && scene_.car(due_.car).driver != nobody)
            prompt_.who = scene_.car(due_.car).driver;
        const auto* harm = std::get_if<actions::Harm>(&roll_->what);
        if (const auto* check = std::get_if<actions::Check>(&roll_->what))
            number_ = Tally<int>(detail_, check->target);
        else
            take_dice(harm != nullptr ? harm->dice : std::get<actions::Chart>(roll_->what).dice);
        if (harm != nullptr && !harm->to_self) {
            prompt_.dice += due_.dice.count;
            if (due_.manner == Manner::all_out_for_damage && due_.can_parry)
                number_.add(scene_.number("all-out-damage"), "All-out attack");
        }
        if (detail_ == Detail::working)
            entitle("{}, {}", scene_.fighter(prompt_.who).name, plan_title(harm));
    }

    [[nodiscard]] std::string plan_title(const actions::Harm* harm) const {
        const Arm* const arm = scene_.persona(due_.who).arm(due_.weapon);
        if (due_.mark.piece == nobody || due_.action == Action::calm_horse || (harm != nullptr && harm->to_self))
            return roll_->name;
        const std::string foe = scene_.name_of(due_.mark);
        if (harm != nullptr)
            return fmt::format("{} damage{} to {}", keyword(harm->type), harm->halved ? ", halved," : "", foe);
        if (arm != nullptr && (roll_->id.starts_with("attack") || roll_->id == "strike"))
            return fmt::format("{} at {}", attack_name(scene_.persona(due_.who).weapon(*arm)), foe);
        return roll_ == &plan_.rolls.front() ? fmt::format("{} on {}", roll_->name, foe) : roll_->name;
    }

    void ask_defence() {
        guards_ = guards_against(scene_, due_, detail_);
        const int car = scene_.car_of(due_.mark);
        prompt_.who = due_.mark.is_person() ? due_.mark.piece : scene_.car(car).driver;
        prompt_.dice = guards_.empty() ? 0 : 3;
        if (guards_.empty())
            return;
        prompt_.chosen = std::clamp(due_.choice, 0, static_cast<int>(guards_.size()) - 1);
        number_ = Tally<int>(detail_, guard().target);
        if (detail_ == Detail::figures)
            return;
        for (const Guard& each : guards_)
            prompt_.choices.push_back(fmt::format("{} {}", guard_name(scene_, due_, each), each.target.value));
        entitle("{}, {} against {}", scene_.name_of(whole(due_.mark)), guard_name(scene_, due_, guard()), due_.label);
    }

    void ask_harm() {
        // Nobody throws for a crash, so the dice are those of whoever suffers it.
        if (due_.who == nobody)
            prompt_.who = due_.mark.is_person() ? due_.mark.piece : scene_.car(due_.mark.piece).driver;
        if (due_.ask == Ask::damage) {
            take_dice({{due_.dice}, Unit::plain, {}});
        } else {
            prompt_.kind = Prompt::Kind::injury;
            prompt_.dice = 0;
            number_ = Tally<int>(detail_, injury_of(scene_, due_, detail_));
        }
        if (detail_ == Detail::working)
            entitle("{} to {}",
                    due_.ask == Ask::wound ? "Injury" : fmt::format("{}, {} damage", due_.label, keyword(due_.type)),
                    scene_.name_of(due_.mark));
    }

    void ask_plain() {
        if (due_.ask >= Ask::runaway) {
            const Rig& rig = scene_.rig(due_.car);
            prompt_.who = scene_.car(due_.car).driver;
            if (due_.ask == Ask::tiring && !rig.team.empty())
                number_.add(std::ranges::min(rig.team, {}, [](const Rig::Beast& each) { return each.stats->ht.value; })
                                .stats->ht,
                            "HT of the weakest animal");
            else
                take_dice({{{1}}, Unit::plain, {}});
            return entitle("The team of {}, {}", scene_.car(due_.car).name,
                           due_.ask == Ask::tiring ? "against tiring" : "with nobody steering");
        }
        const Fighter& one = scene_.fighter(due_.who);
        if (due_.ask == Ask::skill || due_.ask == Ask::fast_draw) {
            const std::string_view name = due_.ask == Ask::skill ? std::string_view(due_.label) : "Fast-Draw";
            number_.add({due_.ask == Ask::skill ? due_.amount : scene_.persona(due_.who).fast_draw.value_or(0)}, "{}",
                        name);
            if (one.shock > 0)
                number_.add({-one.shock, scene_.number("shock-most").basis}, "Shock");
            return entitle("{}, {}", one.name, name);
        }
        number_.add({scene_.stats(due_.who).score(Attribute::ht)}, "HT");
        entitle("{}, HT {}", one.name,
                due_.ask == Ask::knockdown   ? "to stay up"
                : due_.ask == Ask::death     ? "to stay alive"
                : due_.ask == Ask::conscious ? "to stay conscious"
                                             : "to shake off the stun");
    }

    [[nodiscard]] const Guard& guard() const { return guards_[static_cast<std::size_t>(prompt_.chosen)]; }
    [[nodiscard]] static Mark whole(const Mark& mark) {
        return mark.aim == Aim::animal ? mark : Mark{mark.is_person() ? Aim::torso : Aim::body, mark.piece};
    }

    static void drop(Referee& referee, int count) {
        std::vector<Due>& agenda = referee.now.agenda;
        agenda.resize(agenda.size() - std::min(agenda.size(), static_cast<std::size_t>(std::max(count, 0))));
    }

    void resolve_check(Referee& referee, int shown) {
        if (due_.ask == Ask::defence && guards_.empty()) {
            if (referee.is_telling())
                referee.say(prompt_.side, "{} has no defence against {}{}.", scene_.name_of(whole(due_.mark)),
                            due_.label, due_.arc == Arc::rear ? ", from behind" : "");
            return;
        }
        const int target = prompt_.number.value;
        const Outcome outcome = outcome_of(target, shown);
        const bool made = succeeded(outcome);
        const auto tell = [&](std::string_view result) {
            referee.say(prompt_.side, "{}: needs {}, rolls {}. {}", prompt_.title, target, shown, result);
        };
        if (due_.ask == Ask::plan) {
            actions::Check check = std::get<actions::Check>(roll_->what);
            check.target.value = target;
            const actions::Branch& branch = check.after(shown);
            tell(branch.effect == actions::Effect::hit     ? "A hit."
                 : branch.effect == actions::Effect::bucks ? "It bucks and rears."
                                                           : branch.text);
            return follow_branch(referee, due_, branch, std::max(shown - target, 1));
        }
        tell(made ? "Made it." : "Failed.");
        if (due_.ask == Ask::defence) {
            if (guard().kind != Guard::Kind::dodge)
                (guard().kind == Guard::Kind::parry ? referee.change(guard().who).parried
                                                    : referee.change(guard().who).blocked) = true;
            drop(referee, made ? due_.amount : 0);
        } else if (due_.ask == Ask::skill) {
            // A critical success allows no defence.
            drop(referee, !made ? due_.choice : outcome == Outcome::critical_success ? due_.choice / 2 : 0);
        } else if (due_.ask == Ask::tiring) {
            referee.change_car(due_.car).tired += made ? 0 : 1;
        } else {
            resolve_own(referee, made);
        }
    }

    void resolve_own(Referee& referee, bool made) const {
        Fighter& one = referee.change(due_.who);
        if (due_.ask == Ask::fast_draw) {
            one.unready = std::max(one.unready - (made ? 1 : 0), 0);
        } else if (due_.ask == Ask::recovery) {
            one.stunned = !made;
        } else if (!made && due_.ask == Ask::knockdown) {
            one.stunned = one.prone = true;
            referee.say_of(due_.who, "is knocked down and stunned");
        } else if (!made) {
            put_out(referee, due_.who, due_.ask == Ask::death ? Fate::dead : Fate::unconscious);
        }
    }

    void resolve_dice(Referee& referee, int shown) {
        const int total = shown + prompt_.number.value;
        const auto tell = [&](const auto& result) {
            referee.say(prompt_.side, "{}: {}, dice show {}. {}", prompt_.title,
                        Dice{prompt_.dice, prompt_.number.value}, shown, result);
        };
        if (due_.ask >= Ask::runaway)
            return run_away(referee, due_.car, total);
        if (const auto* chart = roll_ != nullptr ? std::get_if<actions::Chart>(&roll_->what) : nullptr) {
            const actions::Branch& result = chart->after(total - chart->dice.value.adds);
            tell(result.text);
            return follow_branch(referee, due_, result, 0);
        }
        const actions::Harm* const harm = roll_ != nullptr ? &std::get<actions::Harm>(roll_->what) : nullptr;
        Due wound = due_;
        wound.ask = Ask::wound;
        wound.change = 0;
        wound.contact = false;
        wound.amount = harm != nullptr ? harm->amount(total - harm->dice.value.adds) : std::max(total, 0);
        tell(referee.is_telling() ? fmt::format("Does {}.", wound.amount) : "");
        if (harm != nullptr) {
            wound.type = harm->type;
            if (harm->to_self)
                wound = {.ask = Ask::wound, .who = due_.who, .mark = {Aim::torso, due_.who}, .amount = wound.amount};
            if (wound.amount >= harm->threshold && harm->then.effect != actions::Effect::none)
                follow_branch(referee, due_, harm->then, 0);
        } else if (due_.amount > 0 && due_.mark.is_person()) {
            referee.change(due_.mark.piece).prone = true;
        }
        if (wound.amount > 0 && wound.mark.piece != nobody)
            referee.push(std::move(wound));
    }

    void apply_injury(Referee& referee) const {
        const int injury = std::max(prompt_.number.value, 0);
        if (due_.type == DamageType::fatigue && due_.mark.is_person())
            return tire(referee, due_.mark.piece, injury);
        if (referee.is_telling())
            referee.say(scene_.side_of(due_.mark), "{}: {}.", prompt_.title,
                        injury == 0 ? "none gets through"
                                    : fmt::format("{} {}", injury, scene_.cast.rules.terms().hit_points));
        injure(referee, due_.mark, injury);
    }

    const Scene& scene_;
    Detail detail_;
    Due due_;
    Tally<int> number_;
    Prompt prompt_;
    actions::Plan plan_;
    const actions::Roll* roll_ = nullptr;
    std::vector<Guard> guards_;
};

// Whoever was to roll it has been put out of the fight since it fell due.
bool is_moot(const Scene& scene, const Due& due) {
    if (due.ask == Ask::death)
        return scene.fighter(due.who).fate == Fate::dead;
    if (due.ask == Ask::plan && due.action == Action::fall)
        return false;
    const bool own = due.ask == Ask::plan || (due.ask >= Ask::knockdown && due.ask <= Ask::fast_draw);
    return own && scene.fighter(due.who).fate != Fate::up;
}

} // namespace

std::optional<Prompt> prompt_of(const Scene& scene, Detail detail) {
    return scene.fight.agenda.empty() ? std::nullopt : std::optional(Pending(scene, detail).prompt());
}

void resolve(Referee& referee, const std::function<int(int)>& throw_dice) {
    if (referee.fight.agenda.empty())
        return;
    Pending pending(referee, referee.detail);
    const int dice = pending.prompt().dice;
    pending.resolve(referee, dice > 0 ? throw_dice(dice) : 0);
}

void waive(Referee& referee) {
    if (const std::optional<Prompt> prompt = prompt_of(referee, referee.detail)) {
        referee.say(prompt->side, "{}: passed over.", prompt->title);
        referee.now.agenda.pop_back();
    }
}

void overrule(Referee& referee, int number) {
    if (const std::optional<Prompt> prompt = prompt_of(referee, Detail::figures))
        referee.now.agenda.back().change += number - prompt->number.value;
}

bool settle_next(Referee& referee) {
    const Due& next = referee.fight.agenda.back();
    if (next.ask != Ask::move && !is_moot(referee, next))
        return false;
    const Due due = next;
    referee.now.agenda.pop_back();
    if (due.ask == Ask::move)
        move_car(referee, due);
    return true;
}

} // namespace chariot::fight
