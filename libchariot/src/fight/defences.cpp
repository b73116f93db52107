#include "fight/attacks.hpp"

#include "stats/driving.hpp"

namespace chariot::fight {
namespace {

using Kind = Guard::Kind;

Tally<int> start_from(const Figure<int>& figure, Detail detail) {
    return {detail, detail == Detail::working ? figure : Figure<int>{{figure.value, figure.basis}, Unit::plain, {}}};
}

Guard person_guard(const Scene& scene, int who, Kind kind, const Figure<int>& figure, const Due& blow, Detail detail) {
    const Fighter& one = scene.fighter(who);
    Tally<int> target = start_from(figure, detail);
    if (one.stance == Stance::all_out_defence)
        target.add(scene.number("all-out-defence"), "All-out defence");
    if (one.stance == Stance::stumbling)
        target.add(scene.number("leap-defence"), "Stumbling");
    if (one.stunned)
        target.add(scene.number("stunned-defence"), "Stunned");
    if (one.prone)
        target.add(scene.number("prone-defence"), "Lying down");
    if (one.car == nobody && blow.arc == Arc::side)
        target.add(scene.number("flank-defence"), "From the side");
    return {kind, who, target.take()};
}

std::vector<Guard> person_guards(const Scene& scene, const Due& blow, Detail detail) {
    const int who = blow.mark.piece;
    const auto can_defend = [&](int each) {
        return scene.is_up(each) && scene.fighter(each).stance != Stance::all_out_attack;
    };
    std::vector<Guard> guards;
    const auto add_block = [&](int bearer) {
        if (const std::optional<Defence>& block = scene.stats(bearer).block;
            block && blow.can_block && can_defend(bearer) && !scene.fighter(bearer).blocked)
            guards.push_back(person_guard(scene, bearer, Kind::block, block->with_pd, blow, detail));
    };
    if (can_defend(who)) {
        guards.push_back(person_guard(scene, who, Kind::dodge, scene.legs(who).dodge, blow, detail));
        const Persona& persona = scene.persona(who);
        const Defence* best = nullptr;
        for (const Arm& arm : persona.arms)
            if (const std::optional<Defence>& parry = persona.weapon(arm).parry;
                parry && scene.holds(who, arm) && scene.supply_left(who, arm) > 0 &&
                (best == nullptr || parry->with_pd.value > best->with_pd.value))
                best = &*parry;
        const bool hands_full = scene.is_driving(who) && scene.car(scene.fighter(who).car).reins == Reins::held;
        if (best != nullptr && blow.can_parry && !hands_full && !scene.fighter(who).parried &&
            scene.fighter(who).unready == 0)
            guards.push_back(person_guard(scene, who, Kind::parry, best->with_pd, blow, detail));
    }
    add_block(who);
    for (const int bearer : scene.fighters())
        if (scene.fighter(bearer).covering == who && bearer != who &&
            (!scene.fight.mapped || scene.gap_between(bearer, blow.mark) <= 2))
            add_block(bearer);
    return guards;
}

Guard car_guard(const Scene& scene, const Due& blow, Detail detail) {
    const int car = blow.mark.piece;
    const Rig& rig = scene.rig(car);
    Tally<int> target(detail);
    if (blow.mark.aim == Aim::animal) {
        const AnimalStats& animal = *scene.beast(blow.mark).stats;
        if (scene.beast_hp_left(car, blow.mark.which) > 0)
            target.add(animal.dodge, "Its Dodge");
        if (animal.protection.pd.value != 0)
            target.add(animal.protection.pd, "PD of its barding");
        return {Kind::dodge, nobody, target.take()};
    }
    const Sourced<Number> share = constant(scene.cast.rules, "vehicle-dodge");
    if (share.value > Number() && scene.is_steered(car) && scene.car(car).speed > 0) {
        const int skill = scene.persona(scene.car(car).driver).charioteer.value_or(0);
        add_handling(target.add({round_down(share.value * skill), share.basis}, "{} of the driver’s skill, {}",
                                share.value, skill),
                     rig.vehicle());
    }
    if (const PanelStats& panel = blow.arc == Arc::front ? rig.vehicle().front : rig.vehicle().sides;
        blow.mark.aim == Aim::body && panel.pd.value != 0)
        target.add(panel.pd, "PD of the panel");
    return {Kind::dodge, nobody, target.take()};
}

} // namespace

std::vector<Guard> guards_against(const Scene& scene, const Due& blow, Detail detail) {
    if (blow.arc == Arc::rear)
        return {};
    std::vector<Guard> guards =
        blow.mark.is_person() ? person_guards(scene, blow, detail) : std::vector{car_guard(scene, blow, detail)};
    std::erase_if(guards, [](const Guard& guard) { return !can_try(guard.target.value); });
    // Among equals a Dodge is best, since it leaves the others for the next blow.
    std::ranges::sort(guards, {},
                      [](const Guard& guard) { return std::tuple(-guard.target.value, guard.kind, guard.who); });
    return guards;
}

std::string guard_name(const Scene& scene, const Due& blow, const Guard& guard) {
    const std::string_view kind = guard.kind == Kind::dodge ? "Dodge" : guard.kind == Kind::parry ? "Parry" : "Block";
    return guard.who == nobody || guard.who == blow.mark.piece
               ? std::string(kind)
               : fmt::format("{} by {}", kind, scene.fighter(guard.who).name);
}

} // namespace chariot::fight
