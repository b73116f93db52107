#include "fight/preview.hpp"

#include "fight/action_rolls.hpp"
#include "fight/driving.hpp"
#include "fight/question.hpp"
#include "fight/spells.hpp"
#include "fight/tactics.hpp"

namespace chariot::fight {

std::vector<Reach> fan_of(const Scene& scene, int car) {
    constexpr int risky_steps = 3;
    constexpr int most_speeds = 12;
    const Range speeds = speeds_within_reach(scene, car);
    const int stride = ((speeds.most - speeds.least) / most_speeds) + 1;
    const int driver = scene.car(car).driver;
    int hindrance = driver == nobody ? 0 : shock_of(scene, driver).modifier;
    for (const actions::Circumstance& each : modifiers_on(scene, driver, Occasion::stunt))
        hindrance += each.modifier;
    const Traffic traffic = traffic_near(scene, car, speeds.most);
    std::vector<Reach> fan;
    for (int speed = speeds.most; speed >= speeds.least; speed -= stride) {
        const int sharpest = speed == 0 ? 0 : std::min(scene.safe_turn(car, speed) + risky_steps, headings / 4);
        for (int turn = -sharpest; turn <= sharpest; ++turn) {
            const Course course{speed, turn};
            const Sweep sweep = sweep_of(scene, car, course, scene.car(car).pose, traffic);
            Reach& reach =
                fan.emplace_back(course, end_of(scene.car(car).pose, course), std::nullopt, !sweep.contacts.empty());
            const std::optional<ActionFacts> roll = control_roll(scene, car, course, sweep);
            if (roll && scene.car(car).is_mount()) {
                reach.needs = scene.combatant(roll->who).riding + hindrance +
                              (scene.combatant(scene.bulk_of(car).piece).animal->war_trained
                                   ? 0
                                   : scene.number("untrained-control").value);
            } else if (roll) {
                const actions::Plan plan = plan_for(scene, *roll, nullptr, Detail::figures);
                reach.needs = plan.check(plan.main) != nullptr ? plan.check(plan.main)->target.value + hindrance : 0;
            }
        }
    }
    return fan;
}

std::optional<Prompt> first_roll_of(const Scene& scene, const Order& order) {
    Fight trial = scene.fight;
    Referee referee(trial, scene.force_stats, Detail::figures);
    give_order(referee, order);
    if (trial.agenda.empty() || std::holds_alternative<CarMove>(trial.agenda.back().roll))
        return std::nullopt;
    // A foe who was waiting may come first, and that roll is not the one to show.
    const std::optional<Prompt> first = prompt_of(referee);
    const bool own =
        first && first->dice > 0 && first->side == scene.fighter(scene.fight.turn).side && first->choices.empty();
    return own ? first : std::nullopt;
}

Order suggested_order(const Scene& scene) {
    Fight trial = scene.fight;
    Referee referee(trial, scene.force_stats, Detail::figures);
    const Fighter& one = scene.fighter(scene.fight.turn);
    const int foe = scene.foe_to_face(one.side, scene.pose_of(scene.fight.turn).at);
    // A suggestion must not give away an ambush.
    const bool unseen = foe != nobody && scene.fighter(foe).hidden;
    Order order = unseen ? usual_order(scene, scene.fight.turn) : computer_order(referee);
    // These are there if the maneuver is changed to one that needs them.
    if (order.target.piece == nobody && !unseen)
        order.target = torso_of(foe);
    // Where to strike, and how, is for a person to choose. One who has aimed is offered the shot.
    order.choices = {};
    order.target = order.target.whole();
    if (const WeaponUse* const use =
            scene.combatant(scene.fight.turn).use(order.weapon == nobody ? one.in_hand : order.weapon);
        order.maneuver != Maneuver::drive && (one.aim_seconds > 0 || one.evaluate_bonus > 0) && use != nullptr &&
        scene.has_ready(scene.fight.turn, *use) && one.watching.piece != nobody &&
        (!one.watching.is_fighter() || scene.is_up(one.watching.piece)))
        std::tie(order.maneuver, order.target) = std::pair(Maneuver::attack, one.watching);
    if (order.maneuver != Maneuver::change_posture)
        order.posture = one.posture == Posture::standing ? Posture::kneeling : posture_above(one.posture);
    order.defence = all_out_defences(scene, scene.fight.turn).front().value;
    if (order.spell == nobody && !scene.combatant(scene.fight.turn).spells.empty()) {
        const Order casting = casting_order(scene, scene.fight.turn, 0, order.target);
        std::tie(order.spell, order.energy, order.resistance) =
            std::tie(casting.spell, casting.energy, casting.resistance);
    }
    order.weapon = order.weapon == nobody ? one.in_hand : order.weapon;
    order.to = order.maneuver == Maneuver::move ? order.to : one.pose.at;
    if (order.maneuver != Maneuver::drive && one.station.is_aboard())
        order.course = steady_course(scene, one.station.car);
    order.whole_rank = !rank_with(scene, scene.fight.turn).empty();
    return order;
}

} // namespace chariot::fight
