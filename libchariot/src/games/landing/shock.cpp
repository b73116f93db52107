#include "games/landing/shock.hpp"

#include "core/text.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"

namespace chariot::games::landing {

bool is_shock_unit(const Counter& counter) {
    return counter.in_field() && counter.steady() && !counter.mounted() && !counter.is(Arm::skirmishers);
}

bool may_shock(const Battle& battle, const Counter& attacker, const Counter& defender) {
    return is_shock_unit(attacker) && !attacker.done.shocked && defender.opposes(attacker) &&
           battle.faces(attacker, defender);
}

int shore_shift(const Charts& charts, Terrain attacker, Terrain defender) {
    const auto level = [](Terrain terrain) { return is_dry(terrain) ? Terrain::clear : terrain; };
    const auto found = charts.shifts.find({level(attacker), level(defender)});
    return found == charts.shifts.end() ? 0 : found->second;
}

Clash clash(const Battle& battle, const Counter& attacker, const Counter& defender, std::optional<Aspect> aspect) {
    const Charts& charts = *battle.charts;
    const Card& ours = *attacker.card;
    const Card& theirs = *defender.card;
    Clash found{.aspect = aspect.value_or(charts.shore.aspect(defender.hex, defender.facing, attacker.hex))};
    const int size_shift = ours.size >= theirs.size ? ours.size / theirs.size - 1 : 1 - theirs.size / ours.size;
    found.column = std::clamp(charts.columns.at({ours.arm, theirs.arm})[std::to_underlying(found.aspect)] + size_shift +
                                  shore_shift(charts, battle.ground(attacker), battle.ground(defender)),
                              1, static_cast<int>(charts.results.size()));
    const bool attacker_superior =
        found.aspect != Aspect::front || defender.is(Arm::crew) || defender.is(Arm::skirmishers);
    const bool defender_superior = !attacker_superior && attacker.is(Arm::crew);
    const ShockColumn& column = charts.results[static_cast<std::size_t>(found.column - 1)];
    for (std::size_t roll = 0; roll < die_faces; ++roll) {
        const int suffered = column.attacker[roll] * (defender_superior ? charts.superior_defender : 1);
        found.attacker_hits[roll] =
            defender.is(Arm::skirmishers) ? std::min(suffered, charts.skirmisher_hits) : suffered;
        found.defender_hits[roll] = column.defender[roll] * (attacker_superior ? charts.superior_attacker : 1);
    }
    return found;
}

void shock(Play play, Counter& attacker, Counter& defender) {
    Battle& battle = play.battle;
    const Hex prize = defender.hex;
    attacker.done.shocked = true;
    if (defender.steady()) {
        const Clash fight = clash(battle, attacker, defender);
        const auto roll = static_cast<std::size_t>(play.cup.d10());
        play.log.say("shock", attacker.side(), "{} attacks the {} of {}: {} on column {}. It deals {} and takes {}.",
                     attacker.name(), aspect_name(fight.aspect), defender.name(), roll, fight.column,
                     counted(fight.defender_hits[roll], "hit", "hits"), fight.attacker_hits[roll]);
        take_hits(play, defender, fight.defender_hits[roll]);
        take_hits(play, attacker, fight.attacker_hits[roll]);
    } else {
        play.log.say("shock", attacker.side(), "{} falls on {}.", attacker.name(), defender.name());
        take_hits(play, defender, 1);
    }
    if (!attacker.steady() || !battle.vacant(prize))
        return;
    battle.place(attacker, prize, battle.best_facing(attacker, prize));
    play.log.say("advance", attacker.side(), "{} advances into {}.", attacker.name(), battle.shore().name(prize));
    overrun_chariots(play, attacker, prize);
}

std::string_view aspect_name(Aspect aspect) {
    constexpr auto names = std::to_array<std::string_view>({"front", "flank", "rear"});
    return names[std::to_underlying(aspect)];
}

} // namespace chariot::games::landing
