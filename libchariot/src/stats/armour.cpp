#include "stats/armour.hpp"

#include "stats/formulas.hpp"

namespace chariot {
namespace {

auto worth_of(const ItemRule& item) {
    return std::tuple(item.dr.value, item.pd.value, item.db.value);
}

std::string_view worn_name(const Gear& gear) {
    return gear.rule().name.empty() ? gear.item().name : gear.rule().name;
}

// Where armour does not layer, the best piece over a place is the one that counts.
Protection protection_of(Location location, std::span<const Gear* const> worn, const Scores& scores, const Rules& rules,
                         Detail detail) {
    Tally<int> pd(detail);
    Tally<int> dr(detail);
    const auto wear = [&](const Gear& piece) {
        add_pd(pd, piece.rule().pd, worn_name(piece), rules);
        dr.add(piece.rule().dr, "{}", worn_name(piece));
    };
    const Gear* best = nullptr;
    for (const Gear* const piece : worn) {
        if (!locations_of(piece->rule())[static_cast<std::size_t>(location)])
            continue;
        if (constant(rules, "armour-layers").value != Number())
            wear(*piece);
        else if (best == nullptr || worth_of(piece->rule()) > worth_of(best->rule()))
            best = piece;
    }
    if (best != nullptr)
        wear(*best);
    if (location == Location::skull)
        if (const Sourced<int> bone = whole_constant(rules, "skull-dr"); bone.value != 0)
            dr.add(bone, "The skull itself");
    if (location != Location::eye)
        scores.add_traits(dr, &TraitRule::dr);
    if (const Bonuses& bonuses = scores.character().bonuses; !bonuses.empty())
        add_bonus(dr, bonuses, "dr-" + std::string(keyword(location)), scores.bonus_label());
    return {pd.take(), dr.take()};
}

// A tail or a wing has only the DR that a bonus gives it.
void add_other_parts(CrewStats& stats, const Scores& scores, Detail detail) {
    for (const auto& [figure, amount] : scores.character().bonuses)
        if (figure.starts_with("dr-") && std::ranges::count(Keywords<Location>::words, figure.substr(3)) == 0)
            stats.locations.push_back(
                {{{}, Tally<int>(detail).add({round_down(amount)}, "{}", scores.bonus_label()).take()},
                 figure.substr(3)});
}

} // namespace

const Gear* add_armour(CrewStats& stats, std::span<const Gear> gear, const Scores& scores, const Rules& rules,
                       Detail detail) {
    std::vector<const Gear*> worn;
    const Gear* shield = nullptr;
    for (const Gear& each : gear) {
        if (!each.item().equipped)
            continue;
        if (locations_of(each.rule()).any())
            worn.push_back(&each);
        if (each.rule().covers == Coverage::shield &&
            (shield == nullptr || worth_of(each.rule()) > worth_of(shield->rule())))
            shield = &each;
    }

    stats.locations.reserve(rules.terms().locations);
    for (std::size_t index = 0; index < rules.terms().locations; ++index)
        stats.locations.push_back({protection_of(static_cast<Location>(index), worn, scores, rules, detail),
                                   Id(Keywords<Location>::words.at(index))});
    const auto at = [&](Location location) -> const Protection& {
        return stats.locations[static_cast<std::size_t>(location)];
    };
    stats.head = at(Location::skull);
    stats.torso = at(Location::torso);
    stats.back = at(Location::back);
    stats.limbs = at(at(Location::leg).dr.value < at(Location::arm).dr.value ? Location::leg : Location::arm);
    add_other_parts(stats, scores, detail);

    if (shield != nullptr) {
        const bool has_pd = rules.terms().has_pd;
        (has_pd ? stats.shield_pd : stats.db) =
            Tally<int>(detail).add(has_pd ? shield->rule().pd : shield->rule().db, "{}", worn_name(*shield)).take();
    }
    return shield;
}

} // namespace chariot
