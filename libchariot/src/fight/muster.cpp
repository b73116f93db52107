#include "fight/muster.hpp"

#include "core/refusal.hpp"
#include "fight/checks.hpp"
#include "fight/encounters.hpp"
#include "fight/players_view.hpp"
#include "fight/tactics.hpp"
#include "model/access.hpp"
#include "model/herds.hpp"
#include "model/identity.hpp"
#include "model/limits.hpp"
#include "model/picks.hpp"
#include "model/sides.hpp"
#include "stats/animal.hpp"
#include "stats/condition.hpp"
#include "stats/creature.hpp"
#include "stats/driving.hpp"
#include "stats/individuals.hpp"
#include "stats/riding.hpp"

#include <fmt/format.h>

namespace chariot::fight {
namespace {

// A spell is not held, so a caster starts with their best weapon in hand too.
int first_in_hand(const Scene& scene, int who) {
    const int best = main_weapon(scene, who);
    const WeaponUse* const use = scene.combatant(who).use(best);
    return std::max(use != nullptr && use->kind == WeaponUse::Kind::spell ? main_weapon(scene, who, false) : best, 0);
}

// Adds contingents to a fight, each side in a line that faces the middle.
class Marshal {
public:
    Marshal(Fight& fight, const Campaign& campaign)
        : fight_(fight), campaign_(campaign), rules_(rules_of(campaign)), forces_(*fight.forces),
          first_car_(static_cast<int>(fight.cars.size())), first_fighter_(static_cast<int>(fight.fighters.size())) {
        for (const Car& car : fight.cars) {
            names_.take(car.name);
            if (!car.is_mount())
                in_fight_.insert(copy_uid(forces_.chariots[static_cast<std::size_t>(car.force)].uid, car.copy));
        }
        for (const Fighter& fighter : fight.fighters) {
            if (fighter.source == Source::team)
                continue;
            names_.take(fighter.name);
            in_fight_.insert(uid_of(forces_, fighter));
        }
    }

    void add(std::span<const Contingent> forces) {
        const auto places = whereabouts_in(campaign_);
        on_paper_ = squadron_names(campaign_, forces);
        for (const Contingent& force : forces) {
            if (force.count <= 0)
                continue;
            const Whereabouts where = place_of(force, places);
            // Whoever has since been given a place in a chariot or a team comes as a part of that, if it comes.
            if (where.list != Whereabouts::List::chariots && is_brought_by_another(where, forces, campaign_))
                continue;
            visit_at(campaign_, where, [&]<class Thing>(const Thing& thing) {
                if constexpr (!std::is_same_v<Thing, Place>)
                    add_force(thing, force, side_for(thing, force));
            });
        }
        for (const Team& team : teams_)
            harness_team(fight_, team.car, team.stats, team.wounds);
        fight_.forces = Shared(forces_);
    }

    void deploy(int distance) {
        Spot middle;
        const ForceStats force_stats(forces_, rules_);
        const Scene scene(fight_, force_stats);
        for (int who = 0; who < first_fighter_; ++who)
            middle = middle + (scene.pose_of(who).at * (1.0 / first_fighter_));
        const int sides = static_cast<int>(fight_.sides.size());
        for (int side = 0; side < sides; ++side) {
            const bool chase = fight_.quarry != nobody;
            const int heading = chase ? 0 : side * headings / sides;
            const double out = distance * (first_fighter_ > 0 ? 1 : 0.5) * (side == fight_.quarry ? -1 : 1);
            line_up(scene, side, {middle - (ahead(heading) * out), heading});
        }
        for (int who = first_fighter_; who < std::ssize(fight_.fighters); ++who)
            fight_.fighters[static_cast<std::size_t>(who)].in_hand = first_in_hand(scene, who);
        for (const auto& [piece, start] : starts_)
            put_at(scene, piece, start);
    }

private:
    struct Team {
        int car = nobody;
        TeamStats stats;
        std::vector<int> wounds;
    };

    [[nodiscard]] int side_for(const auto& thing, const Contingent& force) {
        const std::string_view name = trimmed(force.side).empty() ? thing.side : force.side;
        if (trimmed(name).empty())
            refuse("everyone in a fight needs a side; give one to {}", thing.name.empty() ? force.name : thing.name);
        const int side = side_called(name);
        // Someone with no side of their own may be set against the party for one fight.
        const Sides sides(campaign_);
        const bool is_foe =
            !sides.mark_of(name).players && std::ranges::any_of(known_sides_, [&](const std::string& each) {
                return equal_ignoring_case(each, trimmed(name));
            });
        if (sides.is_party(thing) && !is_foe && !is_party(fight_, side))
            fight_.party.push_back(side);
        return side;
    }

    void note_start(const Target& piece, const Contingent& force, int number) {
        if (number < std::ssize(force.starts))
            starts_.emplace_back(piece, force.starts[static_cast<std::size_t>(number)]);
    }

    void put_at(const Scene& scene, const Target& piece, const Start& start) {
        const Pose pose{kept(Spot{start.x.to_double(), start.y.to_double()}),
                        turned_by((start.facing + (degrees_a_step / 2)) / degrees_a_step, 0), start.height};
        set_hidden(fight_, scene, piece, start.hidden);
        if (scene.car_of(piece) == nobody) {
            fight_.fighters[static_cast<std::size_t>(piece.piece)].pose = pose;
            return;
        }
        Car& car = fight_.cars[static_cast<std::size_t>(scene.car_of(piece))];
        std::tie(car.pose, car.from, car.speed) = std::tuple(pose, pose.at, start.speed.value_or(car.speed));
    }

    [[nodiscard]] int side_called(std::string_view name) {
        const auto found = std::ranges::find_if(
            fight_.sides, [&](const std::string& each) { return equal_ignoring_case(each, trimmed(name)); });
        const auto side = static_cast<int>(found - fight_.sides.begin());
        if (found == fight_.sides.end())
            fight_.sides.emplace_back(trimmed(name));
        return side;
    }

    [[nodiscard]] std::string own_name(const std::string& name) {
        if (names_.has(name))
            return names_.after(name);
        names_.take(name);
        return name;
    }

    // The first copy is the individual itself, which cannot be in the fight twice. The rest are the others of its
    // squadron, and after those, extras.
    [[nodiscard]] int unused_copy(const Uid& whole, int copy) {
        while (!whole.empty() && ((copy > 0 && in_campaign_.contains(copy_uid(whole, copy))) ||
                                  !in_fight_.insert(copy_uid(whole, copy)).second))
            ++copy;
        return copy;
    }

    void enlist(Fighter fighter, const CrewMember& member) {
        const auto named = fighter.source == Source::crew ? on_paper_.find(chariot::uid_of(member)) : on_paper_.end();
        fighter.name = own_name(named != on_paper_.end() ? named->second : display_name(member));
        std::visit(
            [&](const auto& each) {
                std::tie(fighter.wounds, fighter.fate, fighter.crippled_arm, fighter.crippled_leg) =
                    std::tie(each.wounds, each.fate, each.crippled_arm, each.crippled_leg);
            },
            member);
        if (fighter.fate != Fate::up || (fighter.crippled_leg && fighter.station.is_on_foot()))
            fighter.posture = Posture::lying;
        if (const auto* character = std::get_if<Character>(&member))
            fighter.fatigue = character->fatigue;
        // A newcomer is run by whoever runs the rest of the side.
        const auto comrade = std::ranges::find(fight_.fighters, fighter.side, &Fighter::side);
        fighter.computer = comrade != fight_.fighters.end() && comrade->computer;
        fight_.fighters.push_back(std::move(fighter));
        if (++people_ > most_fighters)
            validate(fight_);
    }

    void add_force(const Animal& animal, const Contingent& force, int side) {
        const int rank = force.count > 1 ? static_cast<int>(fight_.fighters.size()) : nobody;
        forces_.beasts.push_back(animal);
        for (int number = 0, copy = 0; number < force.count; ++number, ++copy) {
            copy = unused_copy(animal.uid, copy);
            note_start(torso_of(static_cast<int>(fight_.fighters.size())), force, number);
            const Fighter beast{.side = side,
                                .source = Source::beast,
                                .member = static_cast<int>(forces_.beasts.size()) - 1,
                                .copy = copy,
                                .rank = rank};
            enlist(beast, as_creature(animal_of(forces_, beast), rules_));
        }
    }

    void add_riders(const Character& character, const Contingent& force, int side) {
        const auto member = static_cast<int>(forces_.foot.size());
        forces_.foot.push_back(character);
        for (int number = 0, copy = 0; number < force.count; ++number, ++copy) {
            copy = unused_copy(character.uid, copy);
            const auto rider = std::get<Character>(as_joined(character, copy));
            const auto who = static_cast<int>(fight_.fighters.size());
            const auto which = static_cast<int>(fight_.cars.size());
            note_start(torso_of(who), force, number);
            enlist({.side = side, .member = member, .copy = copy, .station = {Station::Kind::mounted, which}}, rider);
            TeamStats team = in_the_saddle(rider, rules_, Detail::figures).stats.team;
            const std::string name = rider.mount->name.empty() ? fmt::format("{} of {}", team.animals.front().breed,
                                                                             fight_.fighters.back().name)
                                                               : rider.mount->name;
            fight_.cars.push_back({.name = own_name(name),
                                   .kind = Car::Kind::mount,
                                   .side = side,
                                   .force = member,
                                   .copy = copy,
                                   .driver = who});
            teams_.push_back({which, std::move(team), {wounds_of(*rider.mount)}});
            if (fight_.cars.size() > most_cars)
                validate(fight_);
        }
    }

    void add_force(const Character& character, const Contingent& force, int side) {
        if (character.mount && character.fate == Fate::up && !is_down(*character.mount, rules_))
            return add_riders(character, force, side);
        const auto is_alike = [&](const Fighter& other) {
            if (other.source != Source::foot || other.side != side || !other.station.is_on_foot())
                return false;
            Character unnamed = forces_.foot[static_cast<std::size_t>(other.member)];
            unnamed.name = character.name;
            return are_alike(unnamed, character);
        };
        const auto alike = std::find_if(fight_.fighters.begin() + first_fighter_, fight_.fighters.end(), is_alike);
        const auto first = static_cast<int>(alike - fight_.fighters.begin());
        const bool ranked = alike != fight_.fighters.end() || force.count > 1;
        if (alike != fight_.fighters.end())
            alike->rank = first;
        forces_.foot.push_back(character);
        for (int number = 0, copy = 0; number < force.count; ++number, ++copy) {
            copy = unused_copy(character.uid, copy);
            note_start(torso_of(static_cast<int>(fight_.fighters.size())), force, number);
            enlist({.side = side,
                    .member = static_cast<int>(forces_.foot.size()) - 1,
                    .copy = copy,
                    .rank = ranked ? first : nobody},
                   as_joined(character, copy));
        }
    }

    void add_force(const Chariot& squadron, const Contingent& force, int side) {
        const Chariot& design = forces_.chariots.emplace_back(squadron);
        for (int number = 0, copy = 0; number < force.count; ++number, ++copy) {
            copy = unused_copy(design.uid, copy);
            const Evaluated subject = evaluated(one_of(design, copy), rules_, Detail::figures);
            const Chariot& chariot = subject.chariot;
            const VehicleStats& vehicle = subject.stats.vehicle;
            const std::optional<std::size_t> driver = driver_of(subject);
            Car car{.name = own_name(display_name(chariot)),
                    .side = side,
                    .force = static_cast<int>(forces_.chariots.size()) - 1,
                    .copy = copy,
                    .driver = driver ? static_cast<int>(fight_.fighters.size() + *driver) : nobody,
                    .reins = vehicle.reins_wounds >= vehicle.reins_ht.value ? Reins::broken : Reins::held,
                    .wounds = vehicle.wounds,
                    .reins_wounds = vehicle.reins_wounds,
                    .wrecked = vehicle.wounds >= vehicle.hp.value};
            const auto which = static_cast<int>(fight_.cars.size());
            note_start({HitLocation::body, which}, force, number);
            fight_.cars.push_back(car);
            for (int member = 0; const CrewMember& each : chariot.crew)
                enlist({.side = car.side,
                        .source = Source::crew,
                        .force = car.force,
                        .member = member++,
                        .copy = copy,
                        .station = {Station::Kind::aboard, which}},
                       each);
            std::vector<int> wounds;
            for (const AnimalStats& line : subject.stats.team.animals)
                wounds.insert(wounds.end(), line.wounds.begin(), line.wounds.end());
            teams_.push_back({which, subject.stats.team, std::move(wounds)});
            if (fight_.cars.size() > most_cars)
                validate(fight_);
        }
    }

    // Chariots go in front at a trot, or in a chase at a gallop, with the foot in lines behind.
    void line_up(const Scene& scene, int side, Pose front) {
        const auto place = [&](int number, int count, int abreast, double gap) {
            const int row = number / abreast;
            const double across = (number % abreast) - ((std::min(count - (row * abreast), abreast) - 1) / 2.0);
            return Pose{kept(front.at + (ahead(front.heading + (headings / 4)) * (across * gap)) -
                             (ahead(front.heading) * (row * gap * 1.5))),
                        front.heading};
        };
        std::vector<int> cars;
        for (int car = first_car_; car < std::ssize(fight_.cars); ++car)
            if (scene.car(car).side == side)
                cars.push_back(car);
        constexpr int cars_abreast = 12;
        for (int number = 0; const int which : cars) {
            Car& car = fight_.cars[static_cast<std::size_t>(which)];
            car.pose = place(number++, static_cast<int>(cars.size()), cars_abreast, 8);
            car.from = car.pose.at;
            car.speed = scene.is_steered(which) ? scene.top_speed(which) / (fight_.quarry == nobody ? 2 : 1) : 0;
        }
        const int rows = (static_cast<int>(cars.size()) + cars_abreast - 1) / cars_abreast;
        front.at = front.at - (ahead(front.heading) * (10.0 * rows));
        const auto is_ours = [&](const Fighter& one) { return one.side == side && one.station.is_on_foot(); };
        const std::span<Fighter> newcomers =
            std::span(fight_.fighters).subspan(static_cast<std::size_t>(first_fighter_));
        const auto count = static_cast<int>(std::ranges::count_if(newcomers, is_ours));
        for (int number = 0; Fighter & one : newcomers | std::views::filter(is_ours))
            one.pose = place(number++, count, 20, 1.5);
    }

    Fight& fight_;
    const Campaign& campaign_;
    Rules rules_;
    Forces forces_;
    CopyNames names_;
    std::unordered_map<Uid, std::string> on_paper_;
    Uids in_campaign_ = uids_in(campaign_);
    Uids in_fight_;
    int first_car_;
    int first_fighter_;
    std::size_t people_ = static_cast<std::size_t>(std::ranges::count_if(
        fight_.fighters, [](const Fighter& one) { return one.source != Source::team && one.source != Source::mount; }));
    /// Of each new car. The animals join after all the people.
    std::vector<Team> teams_;
    std::vector<std::pair<Target, Start>> starts_;
    std::vector<std::string> known_sides_ = sides_of(campaign_);
};

// A rank draws as one.
void draw_lots_from(Fight& fight, std::size_t first, Random& random) {
    for (std::size_t who = first; who < fight.fighters.size(); ++who) {
        const auto leader = static_cast<std::size_t>(fight.fighters[who].rank);
        fight.fighters[who].lot = fight.fighters[who].station.is_harnessed() ? 0
                                  : leader < who                             ? fight.fighters[leader].lot
                                                                             : random.between(0, 999'999);
    }
}

} // namespace

void harness_team(Fight& fight, int which, const TeamStats& team, std::span<const int> wounds) {
    Car& car = fight.cars[static_cast<std::size_t>(which)];
    const auto comrade = std::ranges::find(fight.fighters, car.side, &Fighter::side);
    const bool computer = comrade != fight.fighters.end() && comrade->computer;
    for (const AnimalStats& line : team.animals) {
        for (int number = 0; number < line.count; ++number) {
            const int lost = wounds[car.team.size()];
            const bool down = lost >= line.hp.value || line.fate != Fate::up;
            fight.fighters.push_back(
                {.name = car.is_mount() ? car.name : fmt::format("{} of {}", animal_name(line, number), car.name),
                 .side = car.side,
                 .source = car.is_mount() ? Source::mount : Source::team,
                 .force = car.is_mount() ? nobody : car.force,
                 .member = car.is_mount() ? car.force : static_cast<int>(car.team.size()),
                 .copy = car.copy,
                 .station = {Station::Kind::harnessed, which},
                 .wounds = lost,
                 .fate = down ? std::max(line.fate, Fate::unconscious) : Fate::up,
                 .posture = down ? Posture::lying : Posture::standing,
                 .computer = computer,
                 .gone = car.gone});
            car.team.push_back(static_cast<int>(fight.fighters.size()) - 1);
        }
    }
}

Animal animal_of(const Forces& forces, const Fighter& fighter) {
    const auto member = static_cast<std::size_t>(fighter.member);
    if (fighter.source == Source::team) {
        std::vector<Animal> team;
        for (const Animal& herd :
             one_of(forces.chariots[static_cast<std::size_t>(fighter.force)], fighter.copy).team.animals)
            std::ranges::move(individuals_of(herd), std::back_inserter(team));
        return team.at(member);
    }
    Animal animal = fighter.source == Source::beast ? forces.beasts[member] : forces.foot[member].mount.value();
    animal.uid = copy_uid(animal.uid, fighter.copy);
    if (fighter.copy > 0)
        heal(animal);
    return animal;
}

Uid uid_of(const Forces& forces, const Fighter& fighter) {
    if (!fighter.is_person())
        return animal_of(forces, fighter).uid;
    const auto member = static_cast<std::size_t>(fighter.member);
    if (fighter.source == Source::foot)
        return copy_uid(forces.foot[member].uid, fighter.copy);
    const Chariot& chariot = forces.chariots[static_cast<std::size_t>(fighter.force)];
    return copy_uid(chariot::uid_of(chariot.crew[member]), chariot.uid, fighter.copy);
}

CrewMember as_joined(CrewMember member, int copy) {
    if (copy > 0)
        heal(member);
    return member;
}

Fight muster(const Campaign& campaign, const Encounter& encounter, Random& random) {
    check_range(Number(encounter.distance), limits::fight_distance, "the distance");
    Fight fight{.ground = encounter.ground, .patches = Shared(patches_of(encounter)), .backdrop = encounter.backdrop};
    Marshal marshal(fight, campaign);
    marshal.add(encounter.forces);
    if (fight.sides.size() < 2)
        refuse("a fight needs two sides, and this has {}; give each chariot and person a side",
               fight.sides.empty() ? "none" : "only " + in_quotes(fight.sides.front()));
    if (!encounter.quarry.empty()) {
        const auto found = std::ranges::find_if(
            fight.sides, [&](const std::string& each) { return equal_ignoring_case(each, trimmed(encounter.quarry)); });
        if (found == fight.sides.end())
            refuse("no side is called {}{}", in_quotes(encounter.quarry),
                   hint(encounter.quarry, std::vector<std::string_view>(fight.sides.begin(), fight.sides.end())));
        check_range(Number(encounter.escape), {encounter.distance + 1, limits::fight_distance.most * 2},
                    "the lead that escapes");
        fight.quarry = static_cast<int>(found - fight.sides.begin());
        fight.escape = encounter.escape;
    }
    marshal.deploy(encounter.distance);
    for (Fighter& one : fight.fighters)
        one.computer = !encounter.played.empty() &&
                       !equal_ignoring_case(fight.sides[static_cast<std::size_t>(one.side)], trimmed(encounter.played));
    // Nobody who plays one side is shown the figures of the rest.
    if (fight.party.size() > 1 && !encounter.played.empty())
        std::erase_if(fight.party, [&](int side) {
            return !equal_ignoring_case(fight.sides[static_cast<std::size_t>(side)], trimmed(encounter.played));
        });
    draw_lots(fight, random);
    return fight;
}

void reinforce(Fight& fight, const Campaign& campaign, std::span<const Contingent> forces, int distance,
               Random& random) {
    const std::size_t first = fight.fighters.size();
    Marshal marshal(fight, campaign);
    marshal.add(forces);
    marshal.deploy(distance);
    draw_lots_from(fight, first, random);
}

bool follow_names(Fight& fight, const Campaign& part) {
    std::unordered_map<Uid, const std::string*> names;
    each_being(part, [&](const auto& being) { names[being.uid] = &being.name; });
    const auto is_renamed = [&](const auto& being) {
        const auto now = names.find(being.uid);
        return now != names.end() && !being.uid.empty() && !now->second->empty() && *now->second != being.name;
    };
    // What each was called.
    std::unordered_map<Uid, std::string> renamed;
    each_being(*fight.forces, [&](const auto& being) {
        if (is_renamed(being))
            renamed.emplace(being.uid, being.name);
    });
    if (renamed.empty())
        return false;
    Forces forces = *fight.forces;
    each_being(forces,
               [&](auto& being) { being.name = renamed.contains(being.uid) ? *names.at(being.uid) : being.name; });
    // A copy keeps its number, unless it has a name of its own.
    const auto follow = [&](std::string& name, const Uid& first, int copy) {
        const auto was = renamed.find(first);
        if (was != renamed.end() && copy == 0)
            name = *names.at(first);
        else if (was != renamed.end() && name.starts_with(was->second + " "))
            name.replace(0, was->second.size(), *names.at(first));
    };
    for (Fighter& one : fight.fighters)
        follow(one.name, uid_of(forces, {.source = one.source, .force = one.force, .member = one.member}), one.copy);
    for (Car& car : fight.cars) {
        const std::string ending = " of " + car.name;
        if (car.is_mount())
            car.name = fight.fighters[static_cast<std::size_t>(car.team.front())].name;
        else
            follow(car.name, forces.chariots[static_cast<std::size_t>(car.force)].uid, car.copy);
        for (const int animal : car.team)
            if (std::string& name = fight.fighters[static_cast<std::size_t>(animal)].name; name.ends_with(ending))
                name.replace(name.size() - ending.size(), ending.size(), " of " + car.name);
    }
    fight.forces = Shared(std::move(forces));
    return true;
}

void draw_lots(Fight& fight, Random& random) {
    draw_lots_from(fight, 0, random);
}

} // namespace chariot::fight
