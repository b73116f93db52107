#include "files/older_formats.hpp"

#include "files/design_writer.hpp"
#include "model/access.hpp"
#include "model/conditions.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/saved_fight.hpp"
#include "stats/skills.hpp"

#include <deque>
#include <map>

namespace chariot {
namespace {

// What can be seen of something, from the surest sign to the least. An empty sign tells nothing.
struct Signs {
    Uid uid;
    /// Its chariot, if it is in one.
    Uid holder;
    std::vector<std::string> all;
    /// How many of the first of them count only among those of the same holder.
    std::size_t local = 0;
};

template <class Thing>
std::string figures_of(Thing thing) {
    forget_ids(thing);
    thing.name.clear();
    if constexpr (!std::is_same_v<Thing, Character>)
        each_condition(thing,
                       [](Condition& condition) { std::erase_if(condition.faults, std::mem_fn(&Fault::hidden)); });
    if constexpr (std::is_same_v<Thing, Chariot>) {
        thing.weariness.reset();
        std::erase_if(thing.house_rules, [](const HouseRule& rule) { return rule.kind == RuleKind::fault; });
    }
    return xml_note(thing, Edition::third);
}

Signs signs_of(const Chariot& chariot, const Uid& holder) {
    const std::string figures = figures_of(chariot);
    std::string names;
    each_being(chariot, [&](const auto& being) {
        if (being.uid != chariot.uid && !being.name.empty())
            names += being.name + '\n';
    });
    return {chariot.uid,
            holder,
            {chariot.name + figures, chariot.side + '\n' + chariot.name + '\n' + names,
             chariot.side + '\n' + chariot.name, chariot.name + '\n' + names, figures, names}};
}

Signs signs_of(const Animal& animal, const Uid& holder) {
    const std::string figures = figures_of(animal);
    const std::string named = animal.id + '\n' + animal.name;
    return {animal.uid, holder, {animal.name + figures, named, figures, animal.name.empty() ? "" : named}, 3};
}

Signs signs_of(const Character& character, const Uid& holder) {
    const std::string figures = figures_of(character);
    return {character.uid, holder, {character.name + figures, character.name + '\n', figures, character.name}, 3};
}

Signs signs_of(const Place& place, const Uid& holder) {
    const std::string role(keyword(place.role));
    return {place.uid, holder, {place.name + '\n' + role, role}, 2};
}

template <class Thing>
std::vector<Signs> signs_in(const Campaign& campaign) {
    std::vector<Signs> all;
    const auto add_whole = [&](const auto& whole) {
        Uid holder;
        each_being(whole, [&]<class Being>(const Being& being) {
            if constexpr (std::is_same_v<Being, Thing>)
                all.push_back(signs_of(being, holder));
            if constexpr (std::is_same_v<Being, Chariot>)
                holder = being.uid;
        });
    };
    std::ranges::for_each(campaign.chariots, add_whole);
    add_whole(campaign.roster);
    for (const Market& market : campaign.markets)
        std::ranges::for_each(market.listings, add_whole);
    return all;
}

void pair_off(std::span<const Signs> older, std::span<const Signs> known, Likely likely,
              std::unordered_map<Uid, Uid>& pairs) {
    Uids taken;
    const std::size_t signs = older.empty() ? 0 : likely == Likely::enough ? older.front().all.size() : 1;
    for (std::size_t sign = 0; sign < signs; ++sign) {
        const bool local = sign < older.front().local;
        std::map<std::pair<Uid, std::string_view>, std::deque<Uid>> free;
        for (const Signs& each : known)
            if (!taken.contains(each.uid) && !each.all[sign].empty())
                free[{local ? each.holder : Uid(), each.all[sign]}].push_back(each.uid);
        for (const Signs& each : older) {
            const auto holder = pairs.find(each.holder);
            const Uid& same_holder = holder != pairs.end() ? holder->second : each.holder;
            const auto found = free.find({local ? same_holder : Uid(), each.all[sign]});
            if (pairs.contains(each.uid) || found == free.end() || found->second.empty())
                continue;
            taken.insert(pairs[each.uid] = found->second.front());
            found->second.pop_front();
        }
    }
}

void link_fight(Campaign& campaign) {
    Campaign forces{.name = "In the fight", .chariots = fight::forces_of(campaign.fight).chariots};
    forces.roster.characters = fight::forces_of(campaign.fight).foot;
    forces.roster.animals = fight::forces_of(campaign.fight).beasts;
    if (has_ids(forces))
        return;
    give_ids(forces);
    rename_ids(forces, counterparts(forces, {.chariots = campaign.chariots, .roster = campaign.roster}));
    fight::set_forces(campaign.fight, {std::move(forces.chariots), std::move(forces.roster.characters),
                                       std::move(forces.roster.animals)});
}

void link_bills(Campaign& campaign) {
    std::unordered_map<std::string_view, const Chariot*> by_name;
    for (const Chariot& chariot : campaign.chariots)
        by_name.emplace(chariot.name, &chariot);
    for (LedgerEntry& entry : campaign.ledger)
        if (auto* const billed = entry.bill ? std::get_if<Chariot>(&entry.bill->wares) : nullptr;
            billed != nullptr && billed->uid.empty() && entry.kind != Dealing::sale && by_name.contains(billed->name))
            billed->uid = by_name[billed->name]->uid;
}

// The vehicles rolled in their order.
void link_rolls(Journey& journey, std::span<const Chariot> chariots) {
    auto roll = journey.today.begin();
    for (const Chariot& chariot : chariots)
        if (chariot.weariness && roll != journey.today.end() && roll->chariot.empty())
            roll++->chariot = chariot.uid;
}

} // namespace

Uid uid_for_ref(int ref) {
    return {ref == 0 ? "" : fmt::format("ref-{}", ref)};
}

std::unordered_map<Uid, Uid> counterparts(const Campaign& older, const Campaign& known, Likely likely) {
    std::unordered_map<Uid, Uid> pairs;
    pair_off(signs_in<Chariot>(older), signs_in<Chariot>(known), likely, pairs);
    pair_off(signs_in<Animal>(older), signs_in<Animal>(known), likely, pairs);
    pair_off(signs_in<Character>(older), signs_in<Character>(known), likely, pairs);
    pair_off(signs_in<Place>(older), signs_in<Place>(known), likely, pairs);
    return pairs;
}

void rename_ids(Campaign& campaign, const std::unordered_map<Uid, Uid>& new_ids) {
    const auto rename = [&](auto& being) {
        if (const auto found = new_ids.find(being.uid); found != new_ids.end())
            being.uid = found->second;
    };
    each_being(campaign, rename);
    for (LedgerEntry& entry : campaign.ledger)
        if (entry.bill)
            each_being(entry.bill->wares, rename);
}

void keep_imported_levels(Character& character, const Rules& rules) {
    Character before = character;
    for (Trait& trait : before.traits)
        for (const std::string_view id :
             {"voice", "empathy", "callous", "gullibility", "overweight", "skinny", "double-jointed"})
            if (trait.id == id)
                trait.figures.try_emplace("bonuses", "");
    for (Skill& skill : before.skills) {
        skill.figures.try_emplace("encumbrance", "0");
        if (is_wildcard(skill))
            skill.name += '.';
    }
    const std::vector<SkillStats> were = SkillBook(before, rules).lines(Detail::figures);
    const std::vector<SkillStats> are = SkillBook(character, rules).lines(Detail::figures);
    for (std::size_t index = 0; index < are.size(); ++index) {
        Skill& skill = character.skills[index];
        const int gap =
            were[index].level.value_or(Figure<int>()).value - are[index].level.value_or(Figure<int>()).value;
        if (skill.level)
            skill.level = std::min(*skill.level + gap, limits::skill_level.most);
        else
            skill.bonus = std::clamp(skill.bonus + gap, limits::skill_bonus.least, limits::skill_bonus.most);
    }
}

void link_by_id(Campaign& campaign) {
    if (campaign.fight.position)
        link_fight(campaign);
    if (!campaign.ledger.empty())
        link_bills(campaign);
    if (campaign.journey)
        link_rolls(*campaign.journey, campaign.chariots);
}

} // namespace chariot
