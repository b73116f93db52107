#include "fight/orders.hpp"

#include "fight/attacks.hpp"
#include "fight/driving.hpp"

namespace chariot::fight {
namespace {

using Warnings = std::vector<std::string>;

void warn_of_course(const Scene& scene, int car, Course course, Warnings& warnings) {
    const Range speeds = speeds_within_reach(scene, car);
    if (course.speed < speeds.least || course.speed > speeds.most)
        warnings.push_back(scene.car(car).mood == Mood::bucking
                               ? fmt::format("The team is bucking, and will slow to {}.", speeds.least)
                               : fmt::format("It can make only {} to {} this second.", speeds.least, speeds.most));
    for (const Contact& contact :
         scene.fight.mapped ? sweep_of(scene, car, course, scene.car(car).pose).contacts : std::vector<Contact>())
        warnings.push_back(contact.kind == Contact::Kind::obstacle ? "It will hit an obstacle."
                           : contact.kind == Contact::Kind::car
                               ? fmt::format("It will hit {}.", scene.car(contact.piece).name)
                               : fmt::format("It will {} {}.",
                                             contact.kind == Contact::Kind::scythed ? "sideswipe" : "run down",
                                             scene.fighter(contact.piece).name));
}

void warn_of_attack(const Scene& scene, int who, const Order& order, const Arm& arm, Warnings& warnings) {
    const AttackStats& weapon = scene.persona(who).weapon(arm);
    const Fighter& one = scene.fighter(who);
    if (scene.supply_left(who, arm) == 0)
        warnings.emplace_back(arm.store.empty() ? "There is nothing left to shoot." : "That weapon is gone.");
    else if (!scene.holds(who, arm))
        warnings.emplace_back("That weapon is not in hand.");
    else if (one.unready > 0)
        warnings.push_back(fmt::format("It needs {} more to ready.", counted(one.unready, "second", "seconds")));
    if (scene.is_driving(who) && scene.speed_of(who) > 0 && scene.car(one.car).reins != Reins::at_belt)
        warnings.emplace_back("The driver’s hands are full of the reins.");
    if (scene.side_of(order.mark) == one.side)
        warnings.emplace_back("That is a friend.");
    const double range = order.range ? *order.range : distance(scene.pose_of(who).at, scene.pose_of(order.mark).at);
    if (weapon.missile ? range > weapon.missile->max_range.value.to_double()
                       : scene.fight.mapped &&
                             yards_short(scene, who, order.mark, weapon) > (one.car == nobody ? scene.move_of(who)
                                                                            : order.deed == Deed::attack ? 0
                                                                                                         : 3))
        warnings.emplace_back(weapon.missile ? "That is out of range." : "That is out of reach.");
}

} // namespace

std::string_view deed_name(Deed deed) {
    static constexpr auto names = std::to_array<std::string_view>({"Wait",
                                                                   "Drive",
                                                                   "Move",
                                                                   "Attack",
                                                                   "Aim",
                                                                   "Ready",
                                                                   "All-out defence",
                                                                   "Brace",
                                                                   "Hunker down",
                                                                   "Cover with a shield",
                                                                   "Stand up",
                                                                   "Get on",
                                                                   "Get off",
                                                                   "Jump off and attack",
                                                                   "Run the pole and attack",
                                                                   "Take the reins",
                                                                   "Tie the reins to a belt",
                                                                   "Calm a horse",
                                                                   "Run down",
                                                                   "Other action"});
    return names.at(static_cast<std::size_t>(deed));
}

bool needs_weapon(Deed deed) {
    return deed == Deed::attack || deed == Deed::aim || deed == Deed::ready || deed == Deed::leap ||
           deed == Deed::run_pole;
}

bool needs_mark(Deed deed) {
    return (needs_weapon(deed) && deed != Deed::ready) || deed == Deed::cover || deed == Deed::get_on ||
           deed == Deed::calm || deed == Deed::run_down;
}

std::vector<Deed> deeds_open_to(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    const Persona& persona = scene.persona(who);
    const bool aboard = one.car != nobody;
    const bool armed = !persona.arms.empty();
    const bool steers = scene.is_driving(who) && scene.is_steered(one.car) && !scene.car(one.car).moved;
    const bool hands_on =
        scene.is_driving(who) && (scene.car(one.car).reins == Reins::held || scene.car(one.car).reins == Reins::caught);
    using enum Deed;
    const std::array<std::pair<Deed, bool>, 20> all{
        {{drive, steers},
         {move, !aboard},
         {attack, armed},
         {aim,
          std::ranges::any_of(persona.arms, [&](const Arm& arm) { return persona.weapon(arm).missile.has_value(); })},
         {ready, armed},
         {defend, true},
         {brace, !aboard && armed},
         {hunker, aboard},
         {cover, persona.stats().block.has_value()},
         {stand, one.prone},
         {get_on, !aboard && !scene.fight.cars.empty()},
         {get_off, aboard},
         {leap, aboard && armed},
         {run_pole, aboard && armed},
         {take_reins, aboard && !hands_on},
         {belt_reins, hands_on},
         {calm, std::ranges::count(scene.fight.cars, Mood::bucking, &Car::mood) > 0},
         {run_down, steers && !scene.fight.mapped},
         {other, true},
         {wait, true}}};
    std::vector<Deed> open;
    open.reserve(all.size());
    for (const auto& [deed, applies] : all)
        if (applies)
            open.push_back(deed);
    return open;
}

Order usual_order(const Scene& scene, int who) {
    const Fighter& one = scene.fighter(who);
    if (one.prone && !one.crippled_leg)
        return {Deed::stand};
    if (scene.is_driving(who) && scene.is_steered(one.car) && !scene.car(one.car).moved)
        return {.deed = Deed::drive, .course = steady_course(scene, one.car)};

    if (const Arm* const arm = scene.persona(who).arm(one.in_hand);
        arm != nullptr && one.unready > 0 && scene.supply_left(who, *arm) > 0)
        return {.deed = Deed::ready, .weapon = one.in_hand};
    return {};
}

std::vector<std::string> warnings_of(const Scene& scene, int who, const Order& order) {
    const Fighter& one = scene.fighter(who);
    const Arm* const arm = scene.persona(who).arm(order.weapon);
    const bool marked = order.mark.piece != nobody;
    Warnings warnings;
    if (order.deed == Deed::drive && one.car != nobody)
        warn_of_course(scene, one.car, order.course, warnings);
    if (order.deed == Deed::move && whole_yards(distance(one.pose.at, order.to)) > scene.move_of(who))
        warnings.push_back(fmt::format("That is {} yards, and Move is {}.",
                                       whole_yards(distance(one.pose.at, order.to)), scene.move_of(who)));
    if (order.deed == Deed::move && scene.going_at(order.to) == Going::obstacle)
        warnings.emplace_back("An obstacle is there.");
    if (needs_weapon(order.deed) && needs_mark(order.deed) && marked && arm != nullptr)
        warn_of_attack(scene, who, order, *arm, warnings);
    if ((order.deed == Deed::get_on || order.deed == Deed::calm) && marked && scene.car_of(order.mark) == nobody)
        warnings.emplace_back("Choose a chariot.");
    else if ((order.deed == Deed::get_on || order.deed == Deed::cover) && marked && scene.fight.mapped &&
             scene.gap_between(who, order.mark) > 2)
        warnings.emplace_back("That is too far away.");
    return warnings;
}

} // namespace chariot::fight
