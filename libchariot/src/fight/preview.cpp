#include "fight/preview.hpp"

#include "fight/driving.hpp"
#include "fight/plans.hpp"
#include "fight/tactics.hpp"

namespace chariot::fight {

std::vector<Reach> fan_of(const Scene& scene, int car) {
    constexpr int risky_steps = 3;
    constexpr int most_speeds = 12;
    const Range speeds = speeds_within_reach(scene, car);
    const int stride = ((speeds.most - speeds.least) / most_speeds) + 1;
    std::vector<Reach> fan;
    for (int speed = speeds.most; speed >= speeds.least; speed -= stride) {
        const int sharpest = speed == 0 ? 0 : std::min(scene.safe_turn(car, speed) + risky_steps, headings / 4);
        for (int turn = -sharpest; turn <= sharpest; ++turn) {
            const Course course{speed, turn};
            const Sweep sweep = sweep_of(scene, car, course, scene.car(car).pose);
            Reach& reach =
                fan.emplace_back(course, end_of(scene.car(car).pose, course), std::nullopt, !sweep.contacts.empty());
            if (const std::optional<Due> roll = control_roll(scene, car, course, sweep)) {
                const actions::Plan plan = plan_for(scene, *roll, Detail::figures);
                reach.needs = plan.check(plan.main) != nullptr ? plan.check(plan.main)->target.value : 0;
            }
        }
    }
    return fan;
}

std::optional<Prompt> first_roll_of(const Scene& scene, const Order& order) {
    Fight trial = scene.fight;
    Referee referee(trial, scene.cast, Detail::figures);
    give_order(referee, order);
    if (trial.agenda.empty() || trial.agenda.back().ask == Ask::move)
        return std::nullopt;
    return prompt_of(referee).and_then(
        [](const Prompt& first) { return first.dice > 0 ? std::optional(first) : std::nullopt; });
}

Order suggested_order(const Scene& scene) {
    Fight trial = scene.fight;
    Referee referee(trial, scene.cast, Detail::figures);
    Order order = computer_order(referee);
    const Fighter& one = scene.fighter(scene.fight.turn);
    // These are there if the deed is changed to one that needs them.
    if (order.mark.piece == nobody)
        order.mark = {Aim::torso, scene.nearest_foe(one.side, scene.pose_of(scene.fight.turn).at)};
    order.weapon = order.weapon == nobody ? one.in_hand : order.weapon;
    order.to = order.deed == Deed::move ? order.to : one.pose.at;
    if (order.deed != Deed::drive && one.car != nobody)
        order.course = steady_course(scene, one.car);
    order.whole_rank = !rank_with(scene, scene.fight.turn).empty();
    return order;
}

} // namespace chariot::fight
