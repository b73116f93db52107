#pragma once

#include <chariot/stats/crew_stats.hpp>

#include "core/tally.hpp"
#include "rules/tables.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace chariot {

inline constexpr std::string_view charioteer_skill = "charioteer";
inline constexpr std::string_view chariot_warrior_skill = "chariot-warrior";

/// The level at which a character rolls any skill, learned or not.
class SkillBook {
public:
    struct HeldTrait {
        const TraitRule* rule = nullptr;
        int level = 1;
    };

    /// Both arguments must outlive this.
    SkillBook(const Character& character, const Rules& rules);

    /// A catalogue skill; empty when it cannot be rolled.
    [[nodiscard]] std::optional<Figure<int>> level(std::string_view id, Detail detail) const;
    /// A line for a catalogue skill, whether or not the character has it.
    [[nodiscard]] SkillStats line(std::string_view id, Detail detail) const;
    /// A line for each of the character's skills, in order.
    [[nodiscard]] std::vector<SkillStats> lines(Detail detail) const;
    [[nodiscard]] bool has_learned(std::string_view id) const;
    /// Those of the character's traits that add to a skill, a defence or DR.
    [[nodiscard]] std::span<const HeldTrait> bonus_traits() const { return bonus_traits_; }

private:
    struct Known {
        /// Null for a catalogue skill that the character lacks.
        const Skill* skill = nullptr;
        /// Null for the user's own skill.
        const SkillRule* rule = nullptr;
        Attribute attribute = Attribute::dx;
        Difficulty difficulty = Difficulty::average;
        Points points{};
        /// What its points alone buy. Only this feeds defaults.
        std::optional<int> own{};
        /// The level that half a point buys.
        Sourced<int> start{};
    };
    struct Level {
        std::optional<Figure<int>> figure;
        bool routine_only = false;
    };
    struct BuyUp {
        int levels = 0;
        Points credit;
        const Known* parent = nullptr;
    };

    [[nodiscard]] Known unlearned(const SkillRule& rule) const;
    [[nodiscard]] const Known* find(std::string_view id) const;
    [[nodiscard]] Sourced<int> half_point_level(const Known& known) const;
    [[nodiscard]] std::optional<BuyUp> buy_up(const Known& known) const;
    [[nodiscard]] int bonus(const Known& known, Tally<int>* tally = nullptr) const;
    void cost_stated_level(Known& known) const;
    void add_learned(const Known& known, Tally<int>& tally) const;
    [[nodiscard]] Level level_of(const Known& known, Detail detail) const;
    [[nodiscard]] SkillStats line_for(const Known& known, Detail detail) const;
    [[nodiscard]] std::optional<Figure<int>> from_default(const SkillDefault& source, Basis basis, Detail detail) const;

    const Character& character_;
    const Rules& rules_;
    std::vector<HeldTrait> bonus_traits_;
    std::vector<Known> known_;
};

/// The level at which any crew member rolls a catalogue skill; empty when it cannot be rolled.
[[nodiscard]] std::optional<Figure<int>> skill_level(const CrewMember& member, std::string_view id, const Rules& rules,
                                                     Detail detail = Detail::working);

/// The total cost of a skill `levels` above its half-point level; nothing below that.
[[nodiscard]] Sourced<Points> skill_cost(const Rules& rules, Attribute attribute, int levels);

/// The next number of points, up or down, that is a step of the cost table.
[[nodiscard]] Points next_skill_points(const Rules& rules, Attribute attribute, Points points, bool up);

} // namespace chariot
