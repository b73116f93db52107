#include "model/fight_checks.hpp"

#include "core/refusal.hpp"

namespace chariot {

bool SavedFight::operator==(const SavedFight& other) const {
    return position == other.position || (position && other.position && *position == *other.position);
}

namespace fight {
namespace {

void check_place(int place, std::size_t among, std::string_view what, bool optional = false) {
    if (place >= static_cast<int>(among) || place < (optional ? nobody : 0))
        refuse("the fight has no {} {}", what, place);
}

void check_mark(const Fight& fight, const Mark& mark, bool optional) {
    check_place(mark.piece, mark.is_person() ? fight.fighters.size() : fight.cars.size(), "piece",
                optional && mark.is_person());
    if (mark.aim == Aim::animal)
        check_place(mark.which, fight.cars[static_cast<std::size_t>(mark.piece)].team_wounds.size(), "animal");
}

void check_due(const Fight& fight, const Due& due) {
    const bool of_car = due.ask >= Ask::runaway;
    const bool of_mark = due.ask == Ask::defence || due.ask == Ask::damage || due.ask == Ask::wound;
    check_place(due.who, fight.fighters.size(), "fighter", of_car || of_mark);
    check_place(due.car, fight.cars.size(), "car", !of_car);
    check_mark(fight, due.mark, !of_mark);
}

} // namespace

void validate(const Fight& fight) {
    if (fight.cars.size() > most_cars || fight.fighters.size() > most_fighters)
        refuse("a fight holds {} chariots and {} people at most; bring fewer", most_cars, most_fighters);
    const auto& [chariots, foot] = *fight.forces;
    for (const Car& car : fight.cars) {
        check_place(car.side, fight.sides.size(), "side");
        check_place(car.force, chariots.size(), "chariot");
        check_place(car.driver, fight.fighters.size(), "fighter", true);
        if (std::ssize(car.team_wounds) != chariots[static_cast<std::size_t>(car.force)].team.size())
            refuse("{} must have a figure in team-wounds for each of its animals", car.name);
    }
    for (const Fighter& fighter : fight.fighters) {
        check_place(fighter.side, fight.sides.size(), "side");
        check_place(fighter.force, chariots.size(), "chariot", true);
        check_place(fighter.member,
                    fighter.force == nobody ? foot.size()
                                            : chariots[static_cast<std::size_t>(fighter.force)].crew.size(),
                    "member");
        check_place(fighter.car, fight.cars.size(), "car", true);
        check_place(fighter.covering, fight.fighters.size(), "fighter", true);
        check_mark(fight, fighter.aimed_at, true);
    }
    for (const Due& due : fight.agenda)
        check_due(fight, due);
    check_place(fight.quarry, fight.sides.size(), "side", true);
    check_place(fight.turn, fight.fighters.size(), "fighter", true);
}

} // namespace fight
} // namespace chariot
