#include "fight/encounters.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "fight/players_view.hpp"
#include "model/access.hpp"
#include "model/validate.hpp"
#include "stats/individuals.hpp"

namespace chariot::fight {
namespace {

Number exact_yards(double yards) {
    return Number::from_ticks(std::llround(kept(yards) * Number::scale));
}

template <class Thing>
void add_copies(std::vector<Thing>& list, const Thing& thing, int count, CopyNames& names) {
    for (int number = 0; number < count; ++number) {
        Thing& one = list.emplace_back(thing);
        if (number > 0) {
            if constexpr (std::is_same_v<Thing, Character>) {
                CrewMember fresh = std::move(one);
                heal(fresh);
                one = std::get<Character>(std::move(fresh));
            } else {
                heal(one);
            }
            forget_ids(one);
        }
        one.name = names.has(thing.name) ? names.after(thing.name) : thing.name;
        names.take(one.name);
    }
}

} // namespace

Encounter everyone_with_a_side(const Campaign& campaign) {
    Encounter encounter;
    const auto bring = [&](const auto& thing, int count) {
        if (!thing.side.empty())
            encounter.forces.push_back({thing.uid, thing.name, thing.side, count});
    };
    for (const Chariot& chariot : campaign.chariots)
        bring(chariot, chariot.quantity);
    for (const Character& character : campaign.roster.characters)
        bring(character, 1);
    for (const Animal& animal : campaign.roster.animals)
        bring(animal, 1);
    return encounter;
}

const Encounter& encounter_called(const Campaign& campaign, std::string_view typed) {
    std::vector<std::string_view> names;
    for (const Encounter& each : campaign.encounters) {
        if (equal_ignoring_case(trimmed(each.name), trimmed(typed)))
            return each;
        names.push_back(each.name);
    }
    if (names.empty())
        refuse(
            "there is no encounter here; the players are never given one, and the GM prepares them on the Fight tab");
    refuse("no encounter is called {}{}", in_quotes(typed), hint(typed, names));
}

Whereabouts place_of(const Contingent& force, const std::unordered_map<Uid, Whereabouts>& places) {
    const auto found = places.find(force.who);
    if (found == places.end())
        refuse("the encounter needs {}, which is not in the campaign; put it back, or take it out of the encounter",
               in_quotes(force.name));
    return found->second;
}

bool is_brought_by_another(Whereabouts where, std::span<const Contingent> forces, const Campaign& campaign) {
    if (!where.is_with_chariot() && !where.ridden)
        return false;
    const Uid& holder =
        where.is_with_chariot() ? campaign.chariots[where.index].uid : campaign.roster.characters[where.index].uid;
    return std::ranges::any_of(forces, [&](const Contingent& each) { return each.who == holder && each.count > 0; });
}

std::vector<Patch> patches_of(const Encounter& encounter) {
    std::vector<Patch> patches;
    patches.reserve(encounter.patches.size());
    for (const GroundPatch& each : encounter.patches)
        patches.push_back(
            {kept(Spot{each.x.to_double(), each.y.to_double()}), kept(each.radius.to_double()), each.ground});
    return patches;
}

void take_layout(Encounter& encounter, const Scene& scene) {
    const Fight& fight = scene.fight;
    encounter.backdrop = fight.backdrop;
    encounter.patches.clear();
    for (const Patch& each : *fight.patches)
        encounter.patches.push_back(
            {exact_yards(each.at.x), exact_yards(each.at.y), exact_yards(each.radius), each.ground});
    std::unordered_map<Uid, std::vector<Start>> starts;
    const auto note = [&](const Uid& who, const Target& piece) {
        const Pose pose = scene.pose_of(piece);
        const int car = scene.car_of(piece);
        starts[who].push_back({exact_yards(pose.at.x), exact_yards(pose.at.y), pose.heading * degrees_a_step,
                               pose.height, car == nobody ? std::nullopt : std::optional(scene.car(car).speed),
                               !is_seen(scene, piece)});
    };
    for (const int car : scene.cars())
        if (!scene.car(car).is_mount())
            note(fight.forces->chariots[static_cast<std::size_t>(scene.car(car).force)].uid, scene.bulk_of(car));
    for (const int who : scene.fighters()) {
        const auto member = static_cast<std::size_t>(scene.fighter(who).member);
        if (const Source source = scene.fighter(who).source; source == Source::foot || source == Source::beast)
            note(source == Source::foot ? fight.forces->foot[member].uid : fight.forces->beasts[member].uid,
                 torso_of(who));
    }
    for (Contingent& force : encounter.forces) {
        std::vector<Start>& left = starts[force.who];
        const auto end = left.begin() + std::min<std::ptrdiff_t>(force.count, std::ssize(left));
        force.starts.assign(left.begin(), end);
        left.erase(left.begin(), end);
    }
}

Campaign cast_of(const Campaign& campaign, const Encounter& encounter) {
    validate(encounter);
    Campaign cast{.name = encounter.name,
                  .house_rules = campaign.house_rules,
                  .edition = campaign.edition,
                  .gm_note = encounter.gm_note,
                  .sides = campaign.sides};
    const auto places = whereabouts_in(campaign);
    CopyNames names;
    for (const Contingent& force : encounter.forces) {
        if (force.count <= 0)
            continue;
        const Whereabouts where = place_of(force, places);
        if (where.list != Whereabouts::List::chariots && is_brought_by_another(where, encounter.forces, campaign))
            continue;
        visit_at(campaign, where, [&]<class Thing>(const Thing& original) {
            if constexpr (!std::is_same_v<Thing, Place>) {
                Thing thing = original;
                thing.side = trimmed(force.side).empty() ? thing.side : force.side;
                if constexpr (std::is_same_v<Thing, Chariot>)
                    cast.chariots.emplace_back(std::move(thing)).quantity = force.count;
                else if constexpr (std::is_same_v<Thing, Character>)
                    add_copies(cast.roster.characters, thing, force.count, names);
                else
                    add_copies(cast.roster.animals, thing, force.count, names);
            }
        });
    }
    give_ids(cast);
    return cast;
}

std::unordered_map<Uid, std::string> squadron_names(const Campaign& campaign, std::span<const Contingent> forces) {
    const auto places = whereabouts_in(campaign);
    Encounter encounter;
    for (const Contingent& force : forces)
        if (force.count > 0) {
            const bool told_apart =
                place_of(force, places).list == Whereabouts::List::chariots && force.count <= most_told_apart;
            encounter.forces.push_back({.who = force.who, .count = told_apart ? force.count : 1});
        }
    std::unordered_map<Uid, std::string> names;
    if (std::ranges::any_of(encounter.forces, [](const Contingent& force) { return force.count > 1; }))
        for (const Chariot& chariot : in_individuals(cast_of(campaign, encounter)).chariots)
            for (const CrewMember& member : chariot.crew)
                names.emplace(chariot::uid_of(member), display_name(member));
    return names;
}

} // namespace chariot::fight
