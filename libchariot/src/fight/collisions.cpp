#include "fight/driving.hpp"

#include "fight/attacks.hpp"

namespace chariot::fight {
namespace {

void push_impact(Referee& referee, const Target& target, int hp, int speed, std::string name) {
    referee.push(DamageRoll{{.facts = {.speed = speed},
                             .target = target,
                             .delivery = Delivery::crash,
                             .name = std::move(name),
                             .dice = collision_dice(referee, hp, speed)}});
}

// The fall of anyone who loses their hold is at the speed of the impact.
void shake_crew(Referee& referee, int car, int speed) {
    for (const int who : referee.fighters() | std::views::reverse) {
        if (!referee.station(who).is_aboard(car) || !referee.is_up(who))
            continue;
        if (referee.car(car).is_mount())
            referee.push(RidingRoll{who, car, RidingRoll::Purpose::knocked_back, 1}, car);
        else
            referee.push(
                ActionRoll{{.who = who, .car = car, .action = Action::hang_on, .speed = speed, .impact = speed}}, car);
    }
}

// A driver's roll to bring the chariot's own blades or spears to bear.
void push_ram(Referee& referee, int car, Action action, const Target& victim, const Contact& contact) {
    if (!referee.is_steered(car))
        return;
    const Arc arc = arc_of(referee.pose_of(victim), contact.at - (ahead(referee.car(car).pose.heading) * team_lead));
    referee.now.last_attack = referee.fight.second;
    referee.push(AttackRoll{{.facts = {referee.car(car).driver, car, action, contact.speed},
                             .target = victim,
                             .delivery = Delivery::sweep,
                             .arc = arc}},
                 car);
}

int hp_of(const Scene& scene, int car) {
    return scene.car(car).is_mount() ? scene.stats(scene.bulk_of(car).piece).hp.value
                                     : scene.outfit(car).vehicle().hp.value;
}

void collide(Referee& referee, int car, const Contact& contact) {
    const bool solid = contact.kind == Contact::Kind::obstacle;
    const std::string what = solid ? "an obstacle" : referee.car(contact.piece).name;
    Car& own = referee.change_car(car);
    own.speed = std::max(own.speed - contact.speed, 0);
    if (contact.speed <= referee.number("harmless-speed").value)
        return referee.say(own.side, "{} is brought up short by {}.", own.name, what);
    referee.say(own.side, "{} crashes into {} at {}.", own.name, what, contact.speed);
    const int hp = hp_of(referee, car);
    shake_crew(referee, car, contact.speed);
    if (solid) {
        const int times = referee.number("solid-collision").value;
        if (!own.team.empty() && !own.is_mount())
            push_impact(referee, torso_of(own.team.front()), referee.stats(own.team.front()).hp.value * times,
                        contact.speed, "The crash");
        return push_impact(referee, referee.bulk_of(car), hp * times, contact.speed, "The crash");
    }
    Car& other = referee.change_car(contact.piece);
    // One that is struck from behind carries on.
    const bool from_behind = dot(ahead(own.pose.heading), ahead(other.pose.heading)) >= 0.5;
    if (!from_behind)
        other.speed = 0;
    shake_crew(referee, contact.piece, contact.speed);
    push_impact(referee, referee.bulk_of(car), hp_of(referee, contact.piece), contact.speed, "The collision");
    push_impact(referee, referee.bulk_of(contact.piece), hp, contact.speed, "The collision");
    if (referee.outfit(car).spears && (!from_behind || other.is_mount()) && !other.team.empty())
        push_ram(referee, car, Action::fixed_spears, torso_of(other.team.front()), contact);
}

void trample(Referee& referee, int car, const Contact& contact) {
    const Car& own = referee.car(car);
    if (own.team.empty())
        return;
    const int leader = own.team.front();
    const Fighter& victim = referee.fighter(contact.piece);
    const Arc arc = arc_of(victim.pose, contact.at - (ahead(own.pose.heading) * team_lead));
    referee.now.last_attack = referee.fight.second;
    referee.push(DefenceRoll{{.facts = {.car = car, .speed = contact.speed},
                              .target = torso_of(contact.piece),
                              .delivery = Delivery::sweep,
                              .arc = arc,
                              .name = "Trampling",
                              .dice = collision_dice(referee, referee.stats(leader).hp.value, contact.speed),
                              .rammer = leader,
                              .recoil = collision_dice(referee, referee.stats(contact.piece).hp.value, contact.speed)}},
                 car);
    if (referee.outfit(car).spears)
        push_ram(referee, car, Action::fixed_spears, torso_of(contact.piece), contact);
    if (victim.stance == Stance::braced && arc == Arc::front && !victim.stunned && victim.side != own.side)
        strike_braced(referee, contact.piece, torso_of(leader), contact.speed);
}

} // namespace

void run_into(Referee& referee, int car, const Contact& contact) {
    if (contact.kind != Contact::Kind::obstacle) {
        give_away(referee, referee.bulk_of(car));
        give_away(referee,
                  contact.kind == Contact::Kind::car ? referee.bulk_of(contact.piece) : torso_of(contact.piece));
    }
    if (contact.kind == Contact::Kind::obstacle || contact.kind == Contact::Kind::car)
        collide(referee, car, contact);
    else if (contact.kind == Contact::Kind::trampled)
        trample(referee, car, contact);
    else
        push_ram(
            referee, car, Action::scythe,
            {referee.combatant(contact.piece).animal != nullptr ? HitLocation::leg : HitLocation::torso, contact.piece},
            contact);
}

} // namespace chariot::fight
