#pragma once

#include <chariot/stats/crew_stats.hpp>

#include "rules/tables.hpp"

#include <span>
#include <vector>

namespace chariot {

/// Gear or cargo, line by line and in total.
struct ItemTotals {
    std::vector<ItemStats> lines;
    Figure<Money> price;
    Figure<Weight> weight;
};

[[nodiscard]] ItemTotals total_items(std::span<const Item> items, const Rules& rules, Detail detail);

[[nodiscard]] CrewStats character_stats(const Character& character, const Rules& rules, Detail detail);
/// Works a member out into blank figures, where they are to stay.
void fill_member(CrewStats& stats, const CrewMember& member, const Rules& rules, Detail detail);

/// What a member is called in a working.
[[nodiscard]] inline std::string_view label_of(const CrewStats& member) {
    return member.name.empty() ? "Unnamed" : std::string_view(member.name);
}

/// The cost of an attribute score, and the damage that it does as ST.
[[nodiscard]] const ScoreRow& score_row(const Rules& rules, int score);

} // namespace chariot
