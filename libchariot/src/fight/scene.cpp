#include "fight/scene.hpp"

#include "fight/field_index.hpp"
#include "fight/keywords.hpp"
#include "model/limits.hpp"

#include <fmt/format.h>
#include <utility>

namespace chariot::fight {

const Combatant& Scene::combatant(int who) const {
    const Fighter& one = fighter(who);
    const auto member = static_cast<std::size_t>(one.member);
    if (one.source == Source::foot)
        return force_stats.foot[member];
    if (one.source == Source::beast)
        return force_stats.beasts[member];
    if (one.source == Source::mount)
        return *force_stats.mounts.at(one.member).team.front();
    const Outfit& own = force_stats.outfits[static_cast<std::size_t>(one.force)];
    return one.source == Source::crew ? own.crew[member] : *own.team[member];
}

bool Scene::is_reeling(int who) const {
    if (fighter(who).wounds <= 0)
        return false;
    const Combatant& one = combatant(who);
    return hp_left(who) <= (one.animal != nullptr ? one.animal->lame_at : one.stats().thresholds.reeling);
}

const Combatant::Legs& Scene::legs(int who) const {
    const int fatigue = fighter(who).fatigue;
    const bool tired = fatigue > 0 && stats(who).fp.value - fatigue <= stats(who).thresholds.tired;
    return combatant(who).legs.at((is_reeling(who) ? 1U : 0U) + (tired ? 2U : 0U));
}

int Scene::move_of(int who) const {
    const Fighter& one = fighter(who);
    const Combatant& own = combatant(who);
    const int flight = is_reeling(who) ? own.air_move / 2 : own.air_move;
    const int walk = ground_at(one.pose.at) != Ground::water ? legs(who).move
                     : own.water_move > 0                    ? own.water_move
                                                             : std::min(legs(who).move, number("wading-move").value);
    const int move = std::max(walk, flight);
    if (one.posture == Posture::sitting)
        return 0;
    if (one.posture == Posture::lying || one.crippled_leg)
        return std::min(move, 1);
    if (one.posture == Posture::standing)
        return move;
    const Number share =
        factor(one.posture == Posture::crouching ? ConstantId("crouching-move") : ConstantId("kneeling-move")).value;
    return std::max(round_down(share * move), std::min(move, 1));
}

int Scene::supply_left(int who, const WeaponUse& use) const {
    const Fighter& one = fighter(who);
    if (use.kind == WeaponUse::Kind::spell) {
        const KnownSpell* const spell = combatant(who).spell(one.casting.spell);
        return one.casting.held && spell != nullptr && spell->name == combatant(who).weapon(use).weapon ? 1 : 0;
    }
    if (one.spent.empty())
        return use.supply;
    const auto spent = [&](const std::string& name) {
        const auto found = one.spent.find(name);
        return found == one.spent.end() ? 0 : found->second;
    };
    return use.shoots && spent(combatant(who).weapon(use).weapon) >= use.count
               ? 0
               : std::max(use.supply - spent(use.store), 0);
}

bool Scene::holds(int who, const WeaponUse& use) const {
    if (use.kind != WeaponUse::Kind::held)
        return use.kind != WeaponUse::Kind::shield || has_shield_up(who);
    const Combatant& person = combatant(who);
    const WeaponUse* const held = person.use(fighter(who).in_hand);
    return held == &use || (held != nullptr && person.weapon(*held).weapon == person.weapon(use).weapon);
}

bool Scene::has_ready(int who, const WeaponUse& use) const {
    return holds(who, use) && supply_left(who, use) > 0 &&
           (use.kind != WeaponUse::Kind::held || fighter(who).unready == 0);
}

bool Scene::has_shield_up(int who) const {
    const Combatant& person = combatant(who);
    if (!person.stats().block)
        return false;
    const WeaponUse* const held = person.use(fighter(who).in_hand);
    if (held == nullptr || held->kind != WeaponUse::Kind::held || fighter(who).dropped ||
        (!held->shoots && supply_left(who, *held) == 0))
        return true;
    return person.weapon(*held).hands < (person.traits.one_hand > 0 || fighter(who).has_bad_arm() ? 1 : 2);
}

bool Scene::goes_before(int left, int right) const {
    const bool by_move = has_rule("turns-by-move");
    const auto merit = [&](int who) {
        const Combatant& one = combatant(who);
        return std::tuple(by_move ? one.legs.front().move : 0, one.stats().basic_speed.value,
                          one.stats().score(Attribute::dx), fighter(who).lot, -who);
    };
    return merit(left) > merit(right);
}

bool Scene::is_steered(int which) const {
    const Car& one = car(which);
    return one.driver != nobody && station(one.driver).is_aboard(which) && is_up(one.driver) &&
           !fighter(one.driver).stunned && one.reins != Reins::broken;
}

bool Scene::is_checked(int which) const {
    return car(which).mood == Mood::bucking ||
           std::ranges::any_of(car(which).team, [&](int animal) { return fighter(animal).stunned; });
}

int Scene::top_speed(int which) const {
    const Car& one = car(which);
    const TeamStats& team = outfit(which).subject->stats.team;
    const Ground ground = ground_at(one.pose.at);
    const int land =
        std::min((ground == Ground::road ? team.road : team.off_road).move.value, limits::fight_speed.most);
    const int water =
        outfit(which).water_move > 0 ? outfit(which).water_move : std::min(land, number("wading-move").value);
    int fresh = std::max(ground == Ground::water ? water : land, outfit(which).air_move);
    // Those that are left when one is cut free pull it lopsided, and slowly.
    if (const auto whole = static_cast<int>(outfit(which).team.size()); std::ssize(one.team) < whole)
        fresh = round_down(factor("short-team-pace").value * fresh * static_cast<int>(one.team.size()) / whole);
    Number top(std::max(fresh - one.tired, (fresh + 1) / 2));
    bool lame = false;
    for (const int animal : one.team) {
        if (fighter(animal).fate != Fate::up || fighter(animal).is_down())
            return 0;
        lame = lame || is_reeling(animal);
    }
    if (lame)
        top = top * factor("lame-pace").value;
    return one.wrecked ? 0 : round_down(one.cracked ? top * outfit(which).control.axle_pace : top);
}

std::vector<int> Scene::aboard(int which) const {
    std::vector<int> crew = fighters_near(car(which).pose.at, 1);
    std::erase_if(crew, [&](int who) { return !station(who).is_aboard(which); });
    return crew;
}

int Scene::safe_turn(int which, int speed) const {
    // A team at a standstill can sidle round as far as one at a walk.
    constexpr int sharpest = headings / 4;
    if (car(which).is_mount()) {
        // It may turn a hex side after each so many yards.
        const int straight = std::max(speed / outfit(which).gain, 1);
        return std::min((headings / 6) * std::max(speed, 2) / straight, sharpest);
    }
    const Rules& rules = outfit(which).subject->rules;
    int steps = std::min(whole_constant(rules, "safe-turn").value / degrees_a_step, sharpest);
    const int pace = std::max(speed, 3);
    while (steps < sharpest &&
           Number(pace) <= safe_speed(radius_of_turn(pace, (steps + 1) * degrees_a_step), false, rules))
        ++steps;
    return steps;
}

bool Scene::same_piece(const Target& left, const Target& right) const {
    return left.piece != nobody && right.piece != nobody && car_of(left) == car_of(right) &&
           (car_of(left) != nobody || left.piece == right.piece);
}

std::string Scene::name_of(const Target& target) const {
    if (target.is_fighter())
        return target.part == HitLocation::torso || target.part == HitLocation::random ? fighter(target.piece).name
               : combatant(target.piece).animal != nullptr
                   ? fmt::format("the {} of {}", keyword(target.part), fighter(target.piece).name)
                   : fmt::format("{}’s {}", fighter(target.piece).name, keyword(target.part));
    const std::string& name = car(target.piece).name;
    return target.part == HitLocation::body
               ? name
               : fmt::format("{} of {}", target.part == HitLocation::wheel ? "a wheel" : "the reins", name);
}

Approach Scene::approach(int who, const Target& target) const {
    const auto last_move = [&](int which, Spot at) {
        return Span{which == nobody || car(which).speed == 0 ? at : at + (car(which).from - car(which).pose.at), at};
    };
    const int own = station(who).car;
    const int other = car_of(target);
    const Span here = last_move(own, pose_of(who).at);
    const Span there = last_move(other, pose_of(target).at);
    if (own != nobody && own == other)
        return {here.to, there.to, 1};
    const double share = nearest_share(Spot(), {there.from - here.from, there.to - here.to});
    Approach nearest{along(here, share), along(there, share)};
    // Reach is counted from the rail, or from the flank of the team.
    const auto margin = [&](int which) { return which == nobody ? 0 : outfit(which).half_width; };
    nearest.gap = std::max(distance(nearest.own, nearest.other) - margin(own) - margin(other), 0.0);
    nearest.gap = length({nearest.gap, static_cast<double>(pose_of(who).height - pose_of(target).height)});
    return nearest;
}

Ground Scene::ground_at(Spot spot) const {
    for (const Patch& patch : *fight.patches | std::views::reverse)
        if (const Spot off = spot - patch.at; dot(off, off) <= patch.radius * patch.radius)
            return patch.ground;
    return fight.ground;
}

int Scene::nearest_foe(int side, Spot spot) const {
    return nearest_foe(side, spot, [](const Scene& scene, int who) { return scene.is_fighting(who); });
}

int Scene::foe_to_face(int side, Spot spot) const {
    const int seen = nearest_foe(
        side, spot, [](const Scene& scene, int who) { return scene.is_fighting(who) && !scene.fighter(who).hidden; });
    return seen != nobody ? seen : nearest_foe(side, spot);
}

int Scene::nearest_foe(int side, Spot spot, Nearest::Test will_do) const {
    Nearest nearest{*this, spot, will_do};
    if (index != nullptr) {
        for (const int other : sides())
            if (other != side)
                index->search(other, nearest);
    } else {
        for (const int who : fighters())
            if (fighter(who).side != side && !fighter(who).gone)
                nearest.offer(who, pose_of(who).at);
    }
    return nearest.who;
}

std::vector<int> Scene::fighters_near(Spot spot, double yards) const {
    std::vector<int> found;
    if (index != nullptr) {
        index->add_near(spot, yards, found);
        std::ranges::sort(found);
    } else {
        std::ranges::copy_if(fighters(), std::back_inserter(found),
                             [&](int who) { return !fighter(who).gone && is_within(pose_of(who).at, spot, yards); });
    }
    return found;
}

Headcount Scene::count_of(int who) const {
    const Fighter& one = fighter(who);
    Headcount count{.waiting = one.stance == Stance::waiting ? 1 : 0, .hidden = one.hidden ? 1 : 0};
    if (is_warrior(who)) {
        count.warriors = 1;
        count.out = is_up(who) ? 0 : 1;
        count.standing = is_up(who) && (!one.fleeing || one.side == fight.quarry) ? 1 : 0;
        count.escaped = one.side == fight.quarry && one.gone && one.fate == Fate::up ? 1 : 0;
    }
    return count;
}

Headcount Scene::headcount(int side) const {
    if (index != nullptr)
        return index->headcount(side);
    Headcount all;
    for (const int who : fighters())
        if (fighter(who).side == side)
            all.add(count_of(who));
    return all;
}

Headcount Scene::headcount() const {
    Headcount all;
    for (const int side : sides())
        all.add(headcount(side));
    return all;
}

Verdict Scene::verdict() const {
    int standing = nobody;
    for (const int side : sides())
        if (headcount(side).standing > 0 && std::exchange(standing, side) != nobody)
            return {};
    return {true, headcount().escaped > 0 ? fight.quarry : standing};
}

} // namespace chariot::fight
