#include "stats/combat.hpp"

#include "core/format.hpp"
#include "core/roll.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"

#include <algorithm>
#include <tuple>

namespace chariot {
namespace {

class CombatWork {
public:
    CombatWork(CrewStats& stats, const Character& character, const SkillBook& skills, const Rules& rules, Detail detail)
        : stats_(stats), character_(character), skills_(skills), rules_(rules), detail_(detail) {
        for (const Item& item : character.items)
            if (const ItemRule* rule = rules.items.find(item.id))
                wear(*rule);
    }

    void add_protection() {
        stats_.head = protection(head_);
        stats_.torso = protection(torso_);
        stats_.back = protection(back_);
        stats_.limbs = protection(limbs_);
        Tally<int> shield_pd(detail_);
        if (shield_ != nullptr)
            shield_pd.add(shield_->pd, "{}", shield_->name);
        stats_.shield_pd = shield_pd.take();
    }

    void add_defences() {
        Tally<int> dodge(detail_);
        dodge.add({stats_.move.value, Basis::basic}, "Move").rests_on(stats_.move.basis);
        stats_.dodge = defence(dodge, true);
        if (shield_ == nullptr)
            return;
        if (const auto level = skills_.level("shield", Detail::figures)) {
            Tally<int> block(detail_);
            block.add({half(level->value), Basis::basic}, "Half of Shield {}", level->value).rests_on(level->basis);
            stats_.block = defence(block, true);
        }
    }

    void add_attacks() {
        stats_.attacks.reserve(character_.items.size());
        for (auto item = character_.items.begin(); item != character_.items.end(); ++item) {
            const auto same = [&](const Item& other) { return other.id == item->id && other.name == item->name; };
            if (item->id.empty() || std::any_of(character_.items.begin(), item, same))
                continue;
            int needed = 0;
            for (const AttackRule& rule : rules_.attacks.entries()) {
                if (rule.item == item->id) {
                    stats_.attacks.push_back(attack(*item, rule));
                    needed = std::max(needed, rule.min_st.value);
                }
            }
            if (needed > character_.st)
                stats_.findings.push_back(
                    {FindingCode::too_weak,
                     Severity::warning,
                     {PartKind::crew},
                     fmt::format("{} has ST {}, and the weapon “{}” needs {}. Raise ST or choose a lighter weapon.",
                                 display_name(character_), character_.st, stats_.attacks.back().weapon, needed)});
        }
    }

private:
    static int half(int level) { return round_down(Number(level) / 2); }

    // Armour does not layer: the best piece over a place is the one that counts.
    void wear(const ItemRule& item) {
        const auto put_on = [&](const ItemRule*& best) {
            if (best == nullptr || std::tie(item.dr.value, item.pd.value) > std::tie(best->dr.value, best->pd.value))
                best = &item;
        };
        // clang-format off
        switch (item.covers) {
        case Coverage::suit:        put_on(limbs_); [[fallthrough]];
        case Coverage::torso:       put_on(back_); [[fallthrough]];
        case Coverage::torso_front: put_on(torso_); break;
        case Coverage::head:        put_on(head_); break;
        case Coverage::shield:      put_on(shield_); break;
        case Coverage::none:        break;
        }
        // clang-format on
    }

    void add_trait_bonuses(Tally<int>& tally, Sourced<int> TraitRule::*bonus) const {
        for (const auto& [rule, level] : skills_.bonus_traits())
            if ((rule->*bonus).value != 0)
                tally.add(rule->*bonus * level, "{}", rule->name);
    }

    [[nodiscard]] Protection protection(const ItemRule* worn) const {
        Tally<int> pd(detail_);
        Tally<int> dr(detail_);
        if (worn != nullptr) {
            pd.add(worn->pd, "{}", worn->name);
            dr.add(worn->dr, "{}", worn->name);
        }
        add_trait_bonuses(dr, &TraitRule::dr);
        return {pd.take(), dr.take()};
    }

    [[nodiscard]] Defence defence(Tally<int>& bare, bool with_shield) const {
        add_trait_bonuses(bare, &TraitRule::defence);
        Tally<int> with_pd = bare;
        if (stats_.torso.pd.value != 0)
            with_pd.add(stats_.torso.pd, "PD of torso armour");
        if (with_shield && shield_ != nullptr)
            with_pd.add(shield_->pd, "PD of {}", shield_->name);
        return {bare.take(), with_pd.take()};
    }

    [[nodiscard]] Figure<Dice> damage(const AttackRule& rule) const {
        const bool swung = rule.base == DamageBase::swing;
        const Sourced<Dice> base = swung ? stats_.swing : stats_.thrust;
        Tally<int> why(detail_);
        Dice dice = base.value;
        why.remark(base.basis, "{} for ST {} is {}", swung ? "Swing" : "Thrust", character_.st, dice);
        if (dice.count > 0 && rule.adds.value != 0) {
            dice.adds += rule.adds.value;
            why.remark(rule.adds.basis, "The weapon adds {:+}", rule.adds.value);
        }
        if (rule.most.value.count > 0 && twice_average(dice) > twice_average(rule.most.value)) {
            dice = rule.most.value;
            why.remark(rule.most.basis, "It does {} at most", dice);
        }
        return why.rests_on(rule.adds.basis).take_as(dice);
    }

    [[nodiscard]] Figure<Number> range(const Sourced<Number>& per_st) const {
        return Tally<Number>(detail_, Unit::yards)
            .add(per_st * character_.st, "{} × ST {}", per_st.value, character_.st)
            .take();
    }

    [[nodiscard]] AttackStats attack(const Item& item, const AttackRule& rule) const {
        AttackStats result{.id = rule.id,
                           .item = rule.item,
                           .skill = rule.skill,
                           .weapon = item.name.empty() ? entry(rules_.items, item.id).name : item.name,
                           .usage = rule.name,
                           .level = {},
                           .damage = damage(rule),
                           .type = rule.type,
                           .min_reach = rule.min_reach.value,
                           .max_reach = rule.max_reach.value,
                           .parry = {},
                           .missile = {}};
        if (rule.max_range.value > Number())
            result.missile = {rule.snap_shot.value, rule.accuracy.value, range(rule.half_range), range(rule.max_range)};

        auto skill = skills_.level(rule.skill, detail_);
        if (!skill)
            return result;
        Tally<int> level(detail_, std::move(*skill));
        if (const int lacking = rule.min_st.value - character_.st; lacking > 0)
            level.add(whole_constant(rules_, "weak-penalty") * lacking, "ST under the minimum of {}", rule.min_st.value)
                .rests_on(rule.min_st.basis);
        // A shield is slung while both hands are on the weapon, and neither helps nor hinders.
        const bool shielded = shield_ != nullptr && rule.hands.value == 1;
        if (!result.missile) {
            Tally<int> parry(detail_);
            parry.add({half(level.value()), Basis::basic}, "Half of skill {}", level.value());
            if (rule.parry.value != 0)
                parry.add(rule.parry, "{}", result.weapon);
            if (shielded && shield_->parry.value != 0)
                parry.add(shield_->parry, "{}", shield_->name);
            result.parry = defence(parry, shielded);
        }
        if (shielded && shield_->skill.value != 0)
            level.add(shield_->skill, "{}", shield_->name);
        result.level = level.take();
        return result;
    }

    CrewStats& stats_;
    const Character& character_;
    const SkillBook& skills_;
    const Rules& rules_;
    Detail detail_;
    const ItemRule* head_ = nullptr;
    const ItemRule* torso_ = nullptr;
    const ItemRule* back_ = nullptr;
    const ItemRule* limbs_ = nullptr;
    const ItemRule* shield_ = nullptr;
};

} // namespace

std::string attack_name(const AttackStats& attack) {
    return attack.usage.empty() ? attack.weapon : attack.weapon + ", " + attack.usage;
}

void add_combat_stats(CrewStats& stats, const Character& character, const SkillBook& skills, const Rules& rules,
                      Detail detail) {
    CombatWork work(stats, character, skills, rules, detail);
    work.add_protection();
    work.add_defences();
    work.add_attacks();
}

} // namespace chariot
