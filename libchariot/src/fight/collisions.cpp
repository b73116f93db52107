#include "fight/driving.hpp"

#include "fight/attacks.hpp"

namespace chariot::fight {
namespace {

void push_impact(Referee& referee, const Mark& mark, int hp, int speed, std::string label, int contact = nobody) {
    referee.push({.ask = Ask::damage,
                  .car = contact,
                  .mark = mark,
                  .label = std::move(label),
                  .dice = collision_dice(referee, hp, speed),
                  .contact = contact != nobody});
}

// The fall of anyone who loses their hold is at the speed of the impact.
void shake_crew(Referee& referee, int car, int speed) {
    for (const int who : referee.fighters() | std::views::reverse)
        if (referee.fighter(who).car == car && referee.is_up(who))
            referee.push({.who = who,
                          .car = car,
                          .action = Action::hang_on,
                          .speed = speed,
                          .change = -speed / referee.number("impact-step").value,
                          .contact = true});
}

void collide(Referee& referee, int car, const Contact& contact) {
    const bool solid = contact.kind == Contact::Kind::obstacle;
    const std::string what = solid ? "an obstacle" : referee.car(contact.piece).name;
    Car& own = referee.change_car(car);
    own.speed = std::max(own.speed - contact.speed, 0);
    if (contact.speed <= referee.number("harmless-speed").value)
        return referee.say(own.side, "{} is brought up short by {}.", own.name, what);
    referee.say(own.side, "{} crashes into {} at {}.", own.name, what, contact.speed);
    const int hp = referee.rig(car).vehicle().hp.value;
    shake_crew(referee, car, contact.speed);
    if (solid) {
        const int times = referee.number("solid-collision").value;
        if (!referee.rig(car).team.empty())
            push_impact(referee, {Aim::animal, car}, referee.beast({Aim::animal, car}).stats->hp.value * times,
                        contact.speed, "The crash");
        return push_impact(referee, {Aim::body, car}, hp * times, contact.speed, "The crash");
    }
    Car& other = referee.change_car(contact.piece);
    // One that is struck from behind carries on.
    if (dot(ahead(own.pose.heading), ahead(other.pose.heading)) < 0.5)
        other.speed = 0;
    shake_crew(referee, contact.piece, contact.speed);
    push_impact(referee, {Aim::body, car}, referee.rig(contact.piece).vehicle().hp.value, contact.speed,
                "The collision");
    push_impact(referee, {Aim::body, contact.piece}, hp, contact.speed, "The collision");
}

void trample(Referee& referee, int car, const Contact& contact, const Due& swipe) {
    const Mark leader{Aim::animal, car};
    if (referee.rig(car).team.empty())
        return;
    push_impact(referee, leader, referee.stats(contact.piece).hp.value, contact.speed, "The impact", car);
    push_impact(referee, swipe.mark, referee.beast(leader).stats->hp.value, contact.speed, "Trampling", car);
    // Whoever is trampled is knocked flat.
    referee.now.agenda.back().amount = 1;
    referee.push({.ask = Ask::defence,
                  .car = car,
                  .mark = swipe.mark,
                  .label = "the team of " + referee.car(car).name,
                  .arc = swipe.arc,
                  .amount = 2,
                  .contact = true});
    if (referee.rig(car).spears && swipe.who != nobody) {
        referee.push(swipe);
        referee.now.agenda.back().action = Action::fixed_spears;
    }
    const Fighter& victim = referee.fighter(contact.piece);
    if (victim.stance == Stance::braced && swipe.arc == Arc::front && !victim.stunned &&
        victim.side != referee.car(car).side)
        strike_braced(referee, contact.piece, leader, contact.speed);
}

} // namespace

void run_into(Referee& referee, int car, const Contact& contact) {
    if (contact.kind == Contact::Kind::obstacle || contact.kind == Contact::Kind::car)
        return collide(referee, car, contact);
    const Due swipe{.who = referee.is_steered(car) ? referee.car(car).driver : nobody,
                    .car = car,
                    .mark = {Aim::torso, contact.piece},
                    .action = Action::scythe,
                    .arc = arc_of(referee.fighter(contact.piece).pose,
                                  contact.at - (ahead(referee.car(car).pose.heading) * team_lead)),
                    .speed = contact.speed,
                    .contact = true};
    if (contact.kind == Contact::Kind::trampled)
        trample(referee, car, contact, swipe);
    else if (swipe.who != nobody)
        referee.push(swipe);
}

} // namespace chariot::fight
