#pragma once

#include <chariot/stats/crew_stats.hpp>

#include "core/tally.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"

#include <forward_list>

namespace chariot {

inline constexpr std::string_view from_gcs = "From GCS";

/// Adds one of `bonuses` to a tally, if there is such a one.
void add_bonus(Tally<int>& tally, const Bonuses& bonuses, std::string_view figure, std::string_view label);

/// The cost of an attribute score, and the damage that it does as ST. One off the table counts as its nearest row.
[[nodiscard]] const ScoreRow& score_row(const Rules& rules, int score);

/// A character's scores, with whatever their traits and bonuses add. Both arguments must outlive it.
class Scores {
public:
    struct HeldTrait {
        const TraitRule* rule = nullptr;
        int level = 1;
        /// Its position among the character's traits.
        std::size_t index = 0;
    };

    Scores(const Character& character, const Rules& rules);
    Scores(const Scores&) = delete;
    Scores& operator=(const Scores&) = delete;

    [[nodiscard]] const Character& character() const { return character_; }
    [[nodiscard]] int operator[](Attribute attribute) const;
    /// ST with what traits add for lifting only, or for striking only.
    [[nodiscard]] int st_for(Sourced<int> TraitRule::*use) const { return (*this)[Attribute::st] + from_traits(use); }

    /// What a score is if it is neither bought up nor down, before bonuses.
    [[nodiscard]] Number usual(Secondary score) const { return followed(score, Detail::figures).value(); }
    [[nodiscard]] Figure<Number> figure(Secondary score, Detail detail) const;
    [[nodiscard]] Figure<int> whole(Secondary score, Detail detail) const;
    /// Thrust or swing at some ST.
    [[nodiscard]] Sourced<Dice> damage(DamageBase base, int st) const;
    /// All that traits and bonuses add to Dodge.
    [[nodiscard]] int dodge_bonus() const;

    /// Those of the character's traits that add to anything.
    [[nodiscard]] std::span<const HeldTrait> traits() const { return traits_; }
    [[nodiscard]] int from_traits(Sourced<int> TraitRule::*bonus) const;
    void add_traits(Tally<int>& tally, Sourced<int> TraitRule::*bonus) const;
    /// What the character's bonuses are called in a working.
    [[nodiscard]] std::string_view bonus_label() const { return character_.gcs_id.empty() ? "Own bonus" : from_gcs; }

private:
    [[nodiscard]] Tally<Number> followed(Secondary score, Detail detail) const;

    const Character& character_;
    const Rules& rules_;
    std::forward_list<TraitRule> own_rules_;
    std::vector<HeldTrait> traits_;
};

// Each of these needs the thresholds filled in.
[[nodiscard]] inline bool is_reeling(const CrewStats& stats) {
    return stats.wounds > 0 && stats.hp.value - stats.wounds <= stats.thresholds.reeling;
}
[[nodiscard]] inline bool is_tired(const CrewStats& stats) {
    return stats.fatigue > 0 && stats.fp.value - stats.fatigue <= stats.thresholds.tired;
}

} // namespace chariot
