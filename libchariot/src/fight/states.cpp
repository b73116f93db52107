#include "fight/states.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "fight/keywords.hpp"
#include "model/keywords.hpp"

#include <fmt/format.h>

namespace chariot::fight {

std::string those_that_apply(std::initializer_list<std::pair<bool, std::string_view>> states) {
    std::string text;
    for (const auto& [applies, words] : states)
        if (applies)
            append(text, words);
    return text;
}

std::string team_name(const Scene& scene, int car) {
    return scene.car(car).is_mount() ? scene.car(car).name : "the team of " + scene.car(car).name;
}

std::string state_text(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    if (!scene.is_up(who))
        return one.fate == Fate::up ? "gone" : spaced(keyword(one.fate));
    const int shock = scene.fight.turn == who ? one.shock : one.fresh_shock;
    const KnownSpell* const spell = scene.combatant(who).spell(one.casting.spell);
    std::string text = those_that_apply(
        {{one.stunned, "stunned"},
         {one.posture != Posture::standing, keyword(one.posture)},
         {scene.hp_left(who) <= 0, "may pass out"},
         {scene.is_reeling(who) && scene.hp_left(who) > 0, one.station.is_harnessed() ? "lame" : "reeling"},
         {shock > 0 && !one.station.is_harnessed(), fmt::format("shock -{}", shock)},
         {one.crippled_arm, "crippled arm or hand"},
         {one.strained_arm, "strained arm"},
         {one.crippled_leg, "crippled leg or foot"},
         {one.lost_eye, "blind in one eye"},
         {one.busy, "loses a turn"},
         {one.fleeing, "fleeing"},
         {one.pose.height > 0 && one.station.is_on_foot(), fmt::format("{} yd up", one.pose.height)},
         {one.hidden, "hidden"},
         {one.stance != Stance::ready, spaced(keyword(one.stance))},
         {one.aim_seconds > 0, "aiming"},
         {one.evaluate_bonus > 0, fmt::format("evaluating {:+}", one.evaluate_bonus)},
         {spell != nullptr, spell == nullptr ? "" : (one.casting.held ? "holding " : "casting ") + spell->name},
         {one.covering != nobody, "shielding a comrade"},
         {one.fatigue > 0, fmt::format("{} FP lost", one.fatigue)}});
    for (const Modifier& each : scene.fight.modifiers)
        if (each.who == who)
            append(text, modifier_text(each));
    return text;
}

std::string modifier_text(const Modifier& modifier) {
    return fmt::format("{}{}{}", modifier.name, modifier.amount == 0 ? "" : " " + with_sign(modifier.amount),
                       modifier.seconds == 0 ? "" : fmt::format(" for {} s", modifier.seconds));
}

std::string weapon_text(const Scene& scene, int who) {
    const Combatant& combatant = scene.combatant(who);
    const Fighter& one = scene.fighter(who);
    const WeaponUse* const use = combatant.use(one.in_hand);
    if (use == nullptr || use->kind != WeaponUse::Kind::held)
        return {};
    const int left = scene.supply_left(who, *use);
    return those_that_apply({{true, combatant.weapon(*use).weapon},
                             {left != 1 || use->shoots, left == 0 ? "none left" : fmt::format("{} left", left)},
                             {one.dropped, "dropped"},
                             {one.unready > 0 && left > 0, fmt::format("ready in {} s", one.unready)}});
}

std::string car_text(const Scene& scene, int car) {
    const Car& one = scene.car(car);
    if (one.wrecked || one.gone)
        return one.wrecked ? "wrecked" : "gone";
    return those_that_apply(
        {{one.reins == Reins::broken, "reins broken"},
         {one.reins != Reins::broken && !scene.is_steered(car), one.is_mount() ? "no rider" : "no driver"},
         {one.reins == Reins::caught, "caught reins"},
         {one.reins == Reins::at_belt, "reins at the belt"},
         {one.mood != Mood::calm && (one.mood != Mood::stopping || one.speed > 0), keyword(one.mood)},
         {one.pose.height > 0, fmt::format("{} yd up", one.pose.height)},
         {scene.top_speed(car) == 0, "cannot move"},
         {one.cracked, "cracked axle"},
         {one.tired > 0, "tired"}});
}

std::string team_text(const Scene& scene, int car) {
    std::string text;
    for (const int animal : scene.car(car).team)
        append(text, scene.fighter(animal).fate == Fate::up && !scene.fighter(animal).is_down()
                         ? std::to_string(scene.hp_left(animal))
                         : "down");
    return text;
}

std::string verdict_text(const Scene& scene, const Verdict& verdict) {
    if (verdict.winner == nobody)
        return "Nobody holds the field.";
    return fmt::format("{}: {}.", verdict.winner == scene.fight.quarry ? "Escaped" : "Holding the field",
                       scene.fight.sides[static_cast<std::size_t>(verdict.winner)]);
}

} // namespace chariot::fight
