#include "stats/training.hpp"

#include "model/limits.hpp"
#include "rules/lookup.hpp"
#include "stats/skill_costs.hpp"
#include "stats/skills.hpp"

#include <algorithm>

namespace chariot {
namespace {

class Trainer {
public:
    Trainer(Character& character, Points points, const Rules& rules)
        : character_(character), left_(points), rules_(rules) {}

    // Takes a skill one step up the cost table, or changes nothing if that cannot be paid for.
    bool raise(const Id& id) {
        const std::vector<Skill> skills = character_.skills;
        const Points left = left_;
        if (step_up(id, 0))
            return true;
        character_.skills = skills;
        left_ = left;
        return false;
    }

    [[nodiscard]] Points next_points(const Id& id) const {
        const SkillRule& rule = entry(rules_.skills, id);
        // A house rule may make a level free, but a skill with no points is not learned.
        return std::max(next_skill_points(rules_, {rule.attribute, rule.difficulty}, points_in(id), true),
                        points_in(id) + Points(1) / 2);
    }

    // A house rule may leave points that buy no level.
    void spend_the_rest() {
        for (Skill& skill : character_.skills) {
            const Points added = std::min(left_, Points(limits::skill_points.most) - skill.points);
            skill.points += added;
            left_ -= added;
        }
    }

private:
    [[nodiscard]] Points points_in(const Id& id) const {
        const auto known = std::ranges::find(character_.skills, id, &Skill::id);
        return known == character_.skills.end() ? Points() : known->points;
    }

    [[nodiscard]] bool is_ready_for(const SkillRule& rule) const {
        if (rule.needs.empty())
            return true;
        const SkillStats needed = SkillBook(character_, rules_).line(rule.needs, Detail::figures);
        return needed.learned && needed.level && needed.level->value >= rule.needs_level.value;
    }

    bool step_up(const Id& id, std::size_t depth) {
        const SkillRule& rule = entry(rules_.skills, id);
        // A chain longer than the list of skills is a circle.
        while (!is_ready_for(rule))
            if (depth > rules_.skills.entries().size() || !step_up(rule.needs, depth + 1))
                return false;
        const Points points = next_points(id);
        if (points - points_in(id) > left_ || points > Points(limits::skill_points.most))
            return false;
        left_ -= points - points_in(id);
        const auto known = std::ranges::find(character_.skills, id, &Skill::id);
        (known != character_.skills.end() ? *known : character_.skills.emplace_back(id)).points = points;
        return true;
    }

    Character& character_;
    Points left_;
    const Rules& rules_;
};

} // namespace

void train(Character& character, std::span<const CrewTemplate::SkillShare> wanted, Points points, const Rules& rules) {
    Trainer trainer(character, points, rules);
    std::vector<CrewTemplate::SkillShare> open;
    std::ranges::copy_if(wanted, std::back_inserter(open), [](const auto& skill) { return skill.share > 0; });
    while (!open.empty()) {
        const auto neediest = std::ranges::min_element(
            open, {}, [&](const auto& skill) { return trainer.next_points(skill.id) / skill.share; });
        if (!trainer.raise(neediest->id))
            open.erase(neediest);
    }
    for (const auto& skill : wanted)
        for (bool raised = skill.share == 0; raised;)
            raised = trainer.raise(skill.id);
    trainer.spend_the_rest();
    std::ranges::stable_sort(character.skills, std::greater<>(), &Skill::points);
}

} // namespace chariot
