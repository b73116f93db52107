#include "stats/combat.hpp"

#include "core/format.hpp"
#include "core/roll.hpp"
#include "core/text.hpp"
#include "stats/armour.hpp"

namespace chariot {
namespace {

// Whatever attacks: gear, a trait or a spell.
struct Weapon {
    std::string name;
    std::vector<HeldAttack> attacks;
    Quality quality = Quality::good;
};

class CombatWork {
public:
    CombatWork(CrewStats& stats, std::span<const Gear> gear, const SkillBook& skills, const Rules& rules, Detail detail)
        : stats_(stats), skills_(skills), scores_(skills.scores()), rules_(rules), detail_(detail),
          st_(scores_.st_for(&TraitRule::striking)), shield_(add_armour(stats, gear, scores_, rules, detail)) {}

    void add_defences(Tally<int>& dodge) {
        add_own_bonuses(dodge, &TraitRule::dodge, "dodge");
        stats_.dodge = defence(dodge, true);
        if (const auto level = shield_ == nullptr ? std::nullopt : skills_.level("shield", Detail::figures)) {
            Tally<int> block = half_of(level->value, "Shield");
            add_own_bonuses(block.rests_on(level->basis), &TraitRule::block, "block");
            stats_.block = defence(block, true);
        }
    }

    void add_attacks(const Weapon& weapon) {
        const bool couched =
            std::ranges::any_of(weapon.attacks, [&](const HeldAttack& each) { return can_be_couched(*each.rule); });
        int needed = 0;
        for (const HeldAttack& held : weapon.attacks) {
            AttackStats& added = stats_.attacks.emplace_back(attack(weapon, held));
            added.charges =
                couched && !added.missile && added.max_reach >= whole_constant(rules_, "charge-reach").value;
            needed = std::max(needed, held.rule->min_st.value);
            if (held.own != nullptr && !added.level && skills_.name_of(added.skill).empty())
                warn(FindingCode::prerequisite,
                     fmt::format("{}'s weapon “{}” is used with {}, which is not one of their skills. Add that skill, "
                                 "or choose another.",
                                 display_name(scores_.character()), weapon.name, in_quotes(added.skill)));
        }
        if (needed > st_)
            warn(FindingCode::too_weak,
                 fmt::format("{} has ST {}, and the weapon “{}” needs {}. Raise ST or choose a lighter weapon.",
                             display_name(scores_.character()), st_, weapon.name, needed));
    }

private:
    void warn(FindingCode code, std::string message) {
        if (stats_.findings.empty() || stats_.findings.back().message != message)
            stats_.findings.push_back({code, Severity::warning, {PartKind::crew}, std::move(message)});
    }

    // It takes a long enough point, and no limit to its damage.
    [[nodiscard]] bool can_be_couched(const AttackRule& rule) const {
        return rule.base != DamageBase::swing && rule.type == DamageType::impaling && rule.most.value == Dice() &&
               !rule.is_missile() && rule.max_reach.value >= whole_constant(rules_, "charge-reach").value;
    }

    void add_own_bonuses(Tally<int>& tally, Sourced<int> TraitRule::*bonus, std::string_view figure) const {
        scores_.add_traits(tally, bonus);
        add_bonus(tally, scores_.character().bonuses, figure, scores_.bonus_label());
    }

    [[nodiscard]] Tally<int> half_of(int level, std::string_view skill) const {
        Tally<int> tally(detail_);
        tally.add({round_down(Number(level) / 2), rules_.terms().book}, "Half of {} {}", skill, level);
        if (const Sourced<int> base = whole_constant(rules_, "defence-base"); base.value != 0)
            tally.add(base, "For any Parry or Block");
        return tally;
    }

    [[nodiscard]] Defence defence(Tally<int>& bare, bool with_shield) const {
        scores_.add_traits(bare, &TraitRule::defence);
        Tally<int> passive = bare;
        if (stats_.torso.pd.value != 0)
            passive.add(stats_.torso.pd, "PD of torso armour");
        if (with_shield && shield_ != nullptr)
            passive.add(rules_.terms().has_pd ? stats_.shield_pd : stats_.db, "{} of {}", rules_.terms().passive,
                        shield_name());
        return {bare.take(), passive.take()};
    }

    [[nodiscard]] std::string_view shield_name() const {
        return shield_->rule().name.empty() ? shield_->item().name : shield_->rule().name;
    }

    [[nodiscard]] Figure<Dice> damage(const AttackRule& rule, Quality quality, const Bonuses& bonuses) const {
        const int st = weapon_st(rule, st_, rules_);
        const Sourced<Dice> base = scores_.damage(rule.base, st);
        Tally<int> why(detail_);
        Dice dice = base.value;
        if (rule.base != DamageBase::none)
            why.remark(base.basis, "{} for ST {} is {}", rule.base == DamageBase::swing ? "Swing" : "Thrust", st, dice);
        if (rule.dice.value != 0) {
            dice.count += rule.dice.value;
            why.remark(rule.dice.basis, "The weapon does {}d", rule.dice.value);
        }
        if ((dice.count > 0 || rule.base == DamageBase::none) && rule.adds.value != 0) {
            dice.adds += rule.adds.value;
            why.remark(rule.adds.basis, "The weapon adds {:+}", rule.adds.value);
        }
        if (rule.most.value.count > 0 && twice_average(dice) > twice_average(rule.most.value)) {
            dice = rule.most.value;
            why.remark(rule.most.basis, "It does {} at most", dice);
        }
        if (quality >= Quality::fine && (rule.type == DamageType::cutting || rule.type == DamageType::impaling)) {
            const Sourced<int> edge = whole_constant(rules_, quality == Quality::fine ? ConstantId("fine-damage")
                                                                                      : ConstantId("very-fine-damage"));
            dice.adds += edge.value;
            why.remark(edge.basis, "Its quality adds {:+}", edge.value);
        }
        if (const Dice more{round_down(bonus_to(bonuses, "damage-dice")), round_down(bonus_to(bonuses, "damage"))};
            more != Dice()) {
            dice = {std::max(dice.count + more.count, 0), dice.adds + more.adds};
            why.remark(Basis::design, "{}: {}{:+}", scores_.bonus_label(),
                       more.count == 0 ? "" : fmt::format("{:+}d", more.count), more.adds);
        }
        return why.rests_on(rule.adds.basis).take_as(dice);
    }

    [[nodiscard]] Figure<Number> range(const AttackRule& rule, bool longest, bool fine, const Bonuses& bonuses) const {
        const Sourced<Number>& per_st = longest ? rule.max_range : rule.half_range;
        const Sourced<int>& fixed = longest ? rule.max_yards : rule.half_yards;
        const int st = weapon_st(rule, rule.rated_st.value > 0 ? st_ : scores_[Attribute::st], rules_);
        Tally<Number> yards(detail_, Unit::yards);
        if (rule.max_yards.value > 0)
            yards.add({Number(fixed.value), fixed.basis}, "The weapon's own");
        else
            yards.add(per_st * st, "{} × ST {}", per_st.value, st);
        if (fine)
            yards.multiply(constant(rules_, "fine-bow-range"), "Its quality");
        if (const Number more = bonus_to(bonuses, longest ? "max-range" : "half-range"); more != Number())
            yards.add({more}, "{}", scores_.bonus_label());
        return yards.take();
    }

    // A catalogue attack never takes a skill of the user's own, though it has the same name.
    [[nodiscard]] std::optional<Figure<int>> skill_for(const HeldAttack& held) const {
        if (held.own == nullptr)
            return skills_.level(held.rule->skill, detail_);
        return skills_.level_named(held.rule->skill, detail_);
    }

    [[nodiscard]] AttackStats attack(const Weapon& weapon, const HeldAttack& held) const {
        static const Bonuses none;
        const AttackRule& rule = *held.rule;
        const Bonuses& bonuses = held.own != nullptr ? held.own->bonuses : none;
        // A fine bow shoots farther, and a fine blade cuts deeper, thrown or not.
        const bool fine_bow = weapon.quality >= Quality::fine &&
                              std::ranges::all_of(weapon.attacks, &AttackRule::is_missile, &HeldAttack::rule);
        AttackStats result{.id = rule.id,
                           .item = rule.item,
                           .skill = rule.skill,
                           .weapon = weapon.name,
                           .usage = rule.name,
                           .level = {},
                           .damage = damage(rule, fine_bow ? Quality::good : weapon.quality, bonuses),
                           .type = rule.type,
                           .min_reach = rule.min_reach.value,
                           .max_reach = rule.max_reach.value,
                           .parry = {},
                           .missile = {},
                           .armour_divisor = rule.divisor.value,
                           .unbalanced = rule.unbalanced};
        if (rule.is_missile())
            result.missile = {rules_.terms().has_snap_shot ? rule.snap_shot.value : 0,
                              rule.accuracy.value,
                              range(rule, false, fine_bow, bonuses),
                              range(rule, true, fine_bow, bonuses),
                              rule.bulk.value,
                              rule.shots};

        auto skill = skill_for(held);
        if (!skill)
            return result;
        Tally<int> level(detail_, std::move(*skill));
        if (const int lacking = rule.min_st.value - st_; lacking > 0)
            level.add(whole_constant(rules_, "weak-penalty") * lacking, "ST under the minimum of {}", rule.min_st.value)
                .rests_on(rule.min_st.basis);
        add_bonus(level, bonuses, "level", scores_.bonus_label());

        // A shield is slung while both hands are on the weapon, and neither helps nor hinders.
        const ItemRule* const shield = shield_ != nullptr && rule.hands.value == 1 ? &shield_->rule() : nullptr;
        if (!result.missile && !rule.no_parry) {
            Tally<int> parry = half_of(level.value(), "skill");
            if (rule.parry.value != 0)
                parry.add(rule.parry, "{}", result.weapon);
            if (shield != nullptr && shield->parry.value != 0)
                parry.add(shield->parry, "{}", shield_name());
            add_bonus(parry, bonuses, "parry", scores_.bonus_label());
            result.parry = defence(parry, shield != nullptr);
        }
        if (shield != nullptr && shield->skill.value != 0)
            level.add(shield->skill, "{}", shield_name());
        result.level = level.take();
        return result;
    }

    CrewStats& stats_;
    const SkillBook& skills_;
    const Scores& scores_;
    const Rules& rules_;
    Detail detail_;
    int st_;
    const Gear* shield_;
};

} // namespace

int weapon_st(const AttackRule& attack, int st, const Rules& rules) {
    const int used = attack.rated_st.value > 0 ? attack.rated_st.value : st;
    const int most = whole_constant(rules, "weapon-st-cap").value * attack.min_st.value;
    return most > 0 ? std::min(used, most) : used;
}

std::string attack_name(const AttackStats& attack) {
    return attack.usage.empty() ? attack.weapon : attack.weapon + ", " + attack.usage;
}

void add_combat_stats(CrewStats& stats, Tally<int> dodge, std::span<const Gear> gear, const SkillBook& skills,
                      const Rules& rules, Detail detail) {
    CombatWork work(stats, gear, skills, rules, detail);
    work.add_defences(dodge);
    stats.attacks.reserve(gear.size());
    for (const Gear& each : gear) {
        const Item& item = each.item();
        const auto same = [&](const Gear& other) {
            const Item& earlier = other.item();
            return earlier.equipped && earlier.id == item.id && earlier.name == item.name &&
                   earlier.quality == item.quality && earlier.attacks == item.attacks;
        };
        if (std::vector<HeldAttack> attacks = each.attacks();
            item.equipped && !attacks.empty() && std::none_of(gear.data(), &each, same))
            work.add_attacks({each.name(), std::move(attacks), item.quality});
    }
    const auto add_own = [&](const auto& rows, const auto& lines) {
        for (std::size_t index = 0; index < rows.size(); ++index)
            if (const OwnAttacks own(rows[index].attacks, lines[index].name); !rows[index].attacks.empty())
                work.add_attacks({lines[index].name, own.held()});
    };
    add_own(skills.scores().character().traits, stats.traits);
    add_own(skills.scores().character().spells, stats.spells);
}

} // namespace chariot
