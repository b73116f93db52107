#pragma once

#include <chariot/stats/crew_stats.hpp>

#include "core/tally.hpp"
#include "rules/tables.hpp"
#include "stats/scores.hpp"
#include "stats/skill_costs.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace chariot {

inline constexpr std::string_view charioteer_skill = "charioteer";
inline constexpr std::string_view chariot_warrior_skill = "chariot-warrior";

/// What each level of a trait adds to a skill: as an animal skill, as its one skill, and as one of its list.
[[nodiscard]] std::array<Sourced<int>, 3> skill_bonuses(const TraitRule& trait, const SkillRule& skill);

/// The level at which a character rolls any skill, learned or not.
class SkillBook {
public:
    /// Both arguments must outlive this.
    SkillBook(const Character& character, const Rules& rules);

    /// A catalogue skill; empty when it cannot be rolled.
    [[nodiscard]] std::optional<Figure<int>> level(std::string_view id, Detail detail) const;
    /// The same for what an attack or technique names, which may also be an attribute or one of the character's lines.
    [[nodiscard]] std::optional<Figure<int>> level_named(std::string_view id, Detail detail) const;
    /// What that is called; empty if there is no such thing.
    [[nodiscard]] std::string name_of(std::string_view id) const;
    /// A line for a catalogue skill, whether or not the character has it.
    [[nodiscard]] SkillStats line(std::string_view id, Detail detail) const;
    /// A line for each of the character's skills, in order.
    [[nodiscard]] std::vector<SkillStats> lines(Detail detail) const;
    [[nodiscard]] bool has_learned(std::string_view id) const;
    /// What skills such as Running add to Basic Speed for Move.
    [[nodiscard]] Sourced<Number> move_bonus() const;
    [[nodiscard]] const Scores& scores() const { return scores_; }

private:
    struct Known {
        /// Null for a catalogue skill that the character lacks.
        const Skill* skill = nullptr;
        /// Null for the user's own skill.
        const SkillRule* rule = nullptr;
        SkillType type{};
        Points points{};
        /// What its points alone buy.
        std::optional<int> own{};
        /// The level of the cost table's first row.
        Sourced<int> start{};
        /// The level that defaults are taken from: `own`, or in fourth edition as it is bought up.
        int feeds = 0;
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
    [[nodiscard]] const Known* find_line(std::string_view id) const;
    [[nodiscard]] Id line_id(const Known& known) const;
    [[nodiscard]] std::string line_name(const Known& known) const;
    void settle_feeding();
    [[nodiscard]] std::optional<BuyUp> buy_up(const Known& known) const;
    [[nodiscard]] int bonus(const Known& known, Tally<int>* tally = nullptr) const;
    void cost_stated_level(Known& known) const;
    void add_learned(const Known& known, Tally<int>& tally) const;
    [[nodiscard]] Level level_of(const Known& known, Detail detail) const;
    [[nodiscard]] SkillStats line_for(const Known& known, Detail detail) const;
    [[nodiscard]] std::optional<Figure<int>> from_default(const SkillDefault& source, Basis basis, Detail detail) const;

    const Rules& rules_;
    Scores scores_;
    std::vector<Known> known_;
};

/// The level at which any crew member rolls a catalogue skill, or the one that serves in its place if that is higher.
/// Empty when it cannot be rolled.
[[nodiscard]] std::optional<Figure<int>> skill_level(const CrewMember& member, std::string_view id, const Rules& rules,
                                                     Detail detail = Detail::working);

/// The catalogue skill that `skill_level` takes the level from.
[[nodiscard]] const SkillRule& skill_rolled(const CrewMember& member, std::string_view id, const Rules& rules);

} // namespace chariot
