#include "stats/quick_crew.hpp"

#include "core/random.hpp"
#include "model/access.hpp"
#include "model/limits.hpp"
#include "rules/keywords.hpp"
#include "rules/lookup.hpp"
#include "stats/crew.hpp"
#include "stats/crew_templates.hpp"
#include "stats/training.hpp"

#include <algorithm>
#include <ranges>

namespace chariot {
namespace {

class Recruiter {
public:
    Recruiter(Calling calling, int points, Style style, int tl, std::uint64_t seed, const Rules& rules)
        : plan_(crew_template(calling)), points_(std::clamp(points, limits::points.least, limits::points.most)),
          style_(style), tl_(tl), random_(seed, static_cast<std::uint64_t>(calling)), rules_(rules),
          skills_(plan_.skills) {}

    Character recruit() {
        character_.name = random_.pick(name_parts(style_).first);
        character_.name += " " + random_.pick(name_parts(style_).second);
        character_.role = plan_.role;
        character_.budget = Points(points_);
        character_.wage = plan_.wage + plan_.wage_per_point * std::max(points_, 0);

        take_flaws();
        lower_attributes();
        const Points purse = left();
        const Points after_attributes = purse - purse * plan_.attribute_percent / 100;
        raise_attributes(std::max(after_attributes, Points(plan_.least_skills)));
        take_traits(std::max(after_attributes - purse * plan_.trait_percent / 100, Points(plan_.least_skills)));
        weigh_in();
        for (const CrewTemplate::Kit& kit : plan_.kits)
            issue(kit);
        random_.shuffle(skills_);
        for (CrewTemplate::SkillShare& skill : skills_)
            skill.share = varied(skill.share);
        train(character_, skills_, std::max(left(), Points()), rules_);
        return std::move(character_);
    }

private:
    [[nodiscard]] Points left() const {
        return Points(points_) - character_stats(character_, rules_, Detail::figures).points.value;
    }

    // No two recruits weigh their needs quite alike.
    int varied(int share) { return share * random_.between(8, 12); }

    void take_flaws() {
        std::vector<Trait> flaws = plan_.flaws;
        random_.shuffle(flaws);
        const int wanted = random_.between(0, plan_.most_flaws);
        for (const Trait& flaw : flaws)
            if (const TraitRule* const rule = rules_.traits.find(flaw.id);
                rule != nullptr && rule->points.value < Points() &&
                (std::ssize(character_.traits) < wanted || left() < Points(plan_.least_points)))
                character_.traits.push_back(flaw);
    }

    // Only a total under zero, or a house rule that charges for an average score, calls for this.
    void lower_attributes() {
        for (int score = character_.st - 1; score >= limits::attribute.least; --score)
            for (const CrewTemplate::AttributeShare& each : std::views::reverse(plan_.attributes))
                if (left() < Points(plan_.least_skills))
                    character_.*score_member(each.attribute) = score;
    }

    void raise_attributes(Points keep) {
        const Character start = character_;
        std::vector<CrewTemplate::AttributeShare> open = plan_.attributes;
        for (CrewTemplate::AttributeShare& each : open)
            each.share = varied(each.share);
        while (!open.empty()) {
            const auto neediest = std::ranges::min_element(open, {}, [&](const CrewTemplate::AttributeShare& each) {
                const auto member = score_member(each.attribute);
                return Number(character_.*member - start.*member + 1) / each.share;
            });
            int& score = character_.*score_member(neediest->attribute);
            ++score;
            if (score > limits::attribute.most || left() < keep) {
                --score;
                open.erase(neediest);
            }
        }
    }

    void take_traits(Points keep) {
        std::vector<Trait> traits = plan_.traits;
        std::erase_if(traits, [&](const Trait& trait) { return rules_.traits.find(trait.id) == nullptr; });
        random_.shuffle(traits);
        for (Trait& trait : traits) {
            trait.level = entry(rules_.traits, trait.id).levelled ? random_.between(1, trait.level) : 1;
            character_.traits.insert(character_.traits.begin(), trait);
            if (left() < keep)
                character_.traits.erase(character_.traits.begin());
        }
    }

    void weigh_in() {
        const int build =
            plan_.weight_per_st * std::max(character_.st - Character().st, 0) + random_.between(0, plan_.weight_spread);
        character_.weight = Weight(std::min(plan_.least_weight + build, plan_.most_weight));
    }

    [[nodiscard]] bool can_use(const Item& item) const {
        return entry(rules_.items, item.id).tl.value <= tl_ &&
               std::ranges::none_of(rules_.attacks.entries(), [&](const AttackRule& attack) {
                   return attack.item == item.id && attack.min_st.value > character_.st;
               });
    }

    [[nodiscard]] bool can_carry(const std::vector<Item>& items) const {
        Character laden = character_;
        laden.items.insert(laden.items.end(), items.begin(), items.end());
        const CrewStats stats = character_stats(laden, rules_, Detail::figures);
        return stats.encumbrance.value <= Encumbrance::light &&
               stats.loaded_weight.value <= constant_as<Weight>(rules_, "place-weight").value;
    }

    void issue(const CrewTemplate::Kit& kit) {
        std::vector<CrewTemplate::Choice> choices = kit.choices;
        random_.shuffle(choices);
        std::erase_if(choices, [&](const CrewTemplate::Choice& choice) {
            return choice.tl > tl_ || (!choice.styles.empty() && std::ranges::count(choice.styles, style_) == 0) ||
                   !std::ranges::all_of(choice.items, [&](const Item& item) { return can_use(item); }) ||
                   (!kit.essential && !can_carry(choice.items));
        });
        // Gear above or beneath one's station is better than none, and a people's own is best.
        const auto chosen = std::ranges::min_element(choices, {}, [&](const CrewTemplate::Choice& choice) {
            return std::pair(std::max({choice.from - points_, points_ - choice.to, 0}), choice.styles.empty());
        });
        if (chosen == choices.end())
            return;
        for (const Item& item : chosen->items) {
            character_.items.push_back(item);
            learn_to_use(item, kit.share);
        }
    }

    // A weapon's second skill, such as throwing it, gets half the attention.
    void learn_to_use(const Item& item, int share) {
        const auto want = [&](const Id& id) {
            if (share > 0 && std::ranges::count(skills_, id, &CrewTemplate::SkillShare::id) == 0) {
                skills_.push_back({id, share});
                share /= 2;
            }
        };
        if (entry(rules_.items, item.id).covers == Coverage::shield)
            want("shield");
        for (const AttackRule& attack : rules_.attacks.entries())
            if (attack.item == item.id)
                want(attack.skill);
    }

    const CrewTemplate& plan_;
    int points_;
    Style style_;
    int tl_;
    Random random_;
    const Rules& rules_;
    std::vector<CrewTemplate::SkillShare> skills_;
    Character character_;
};

} // namespace

Character quick_crew(Calling calling, int points, Style style, int tl, std::uint64_t seed, const Rules& rules) {
    return Recruiter(calling, points, style, tl, seed, rules).recruit();
}

} // namespace chariot
