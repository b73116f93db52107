#include "stats/individuals.hpp"

#include "model/access.hpp"
#include "model/character_fields.hpp"
#include "model/identity.hpp"
#include "model/validate.hpp"
#include "stats/crew_templates.hpp"

namespace chariot {
namespace {

std::string& name_in(CrewMember& member) {
    return std::visit([](auto& each) -> std::string& { return each.name; }, member);
}

// Gives out the names of each people in a fixed order, passing over those in use.
class Namer {
public:
    Namer(const Campaign& campaign, std::span<const std::size_t> left_out) {
        for (std::size_t index = 0; index < campaign.chariots.size(); ++index) {
            if (std::ranges::binary_search(left_out, index))
                continue;
            chariots.take(campaign.chariots[index].name);
            for (const CrewMember& member : campaign.chariots[index].crew)
                people.take(std::visit([](const auto& each) { return each.name; }, member));
        }
        for (const Character& character : campaign.roster.characters)
            people.take(character.name);
    }

    [[nodiscard]] std::string fresh(Style style) {
        const auto& [first, second] = name_parts(style);
        std::string name;
        // Both halves change each time, so that a crew does not all hail from one town.
        for (std::size_t& drawn = drawn_[style]; name.empty() || people.has(name); ++drawn) {
            name = first[drawn % first.size()] + " " +
                   second[((drawn % first.size()) + (drawn / first.size())) % second.size()];
            if (drawn >= first.size() * second.size()) {
                ++drawn;
                return people.after(name);
            }
        }
        people.take(name);
        return name;
    }

    CopyNames chariots;
    CopyNames people;

private:
    std::map<Style, std::size_t> drawn_;
};

Chariot individual(const Chariot& squadron, int number, Namer& namer) {
    Chariot one = one_of(squadron, number);
    if (number > 0)
        one.name = namer.chariots.after(display_name(squadron));
    for (CrewMember& member : one.crew)
        if (number > 0 || name_in(member).empty())
            name_in(member) = namer.fresh(one.body.style);
    return one;
}

} // namespace

void follow_leaver(std::vector<Encounter>& encounters, const Uid& squadron, int left, const Chariot& leaver) {
    for (Encounter& encounter : encounters) {
        const auto force = std::ranges::find_if(
            encounter.forces, [&](const Contingent& each) { return each.who == squadron && each.count > left; });
        if (force == encounter.forces.end() || squadron.empty())
            continue;
        Contingent own{leaver.uid, leaver.name, force->side};
        if (left < std::ssize(force->starts)) {
            own.starts = {force->starts[static_cast<std::size_t>(left)]};
            force->starts.erase(force->starts.begin() + left);
        }
        --force->count;
        encounter.forces.insert(force + 1, std::move(own));
    }
}

Chariot one_of(const Chariot& squadron, int number) {
    Chariot one = squadron;
    one.quantity = 1;
    if (number == 0)
        return one;
    heal_all(one);
    each_being(one, [&]<class Being>(Being& being) {
        const Uid uid = copy_uid(being.uid, squadron.uid, number);
        if constexpr (std::is_same_v<Being, Character>)
            being.gcs_id = being.gcs_export = being.gcs_copy = being.portrait = "";
        being.uid = uid;
    });
    return one;
}

Picks split_squadrons(Campaign& campaign, const Picks& picks) {
    std::size_t total = campaign.chariots.size();
    for (const std::size_t index : picks.chariots)
        total += static_cast<std::size_t>(campaign.chariots.at(index).quantity - 1);
    validate_campaign_size(total);

    Namer namer(campaign, {});
    const Uids taken = uids_in(campaign);
    Picks made;
    std::vector<Chariot> all;
    all.reserve(total);

    for (std::size_t index = 0; Chariot & chariot : campaign.chariots) {
        const bool picked = std::ranges::binary_search(picks.chariots, index++);
        for (const int number : copy_numbers(chariot.uid, picked ? chariot.quantity : 1, taken)) {
            if (picked)
                made.chariots.push_back(all.size());
            all.push_back(picked && chariot.quantity > 1 ? individual(chariot, number, namer) : chariot);
        }
        for (int left = picked ? chariot.quantity - 1 : 0; left > 0; --left)
            follow_leaver(campaign.encounters, chariot.uid, left, *(all.end() - chariot.quantity + left));
    }
    campaign.chariots = std::move(all);
    return made;
}

Campaign in_individuals(Campaign campaign) {
    Picks squadrons;
    for (std::size_t index = 0; index < campaign.chariots.size(); ++index)
        if (const int quantity = campaign.chariots[index].quantity; quantity > 1 && quantity <= most_told_apart)
            squadrons.chariots.push_back(index);
    split_squadrons(campaign, squadrons);
    return campaign;
}

void tell_apart(Campaign& campaign, const Picks& picks) {
    Namer namer(campaign, picks.chariots);
    for (const std::size_t index : picks.chariots) {
        Chariot& chariot = campaign.chariots.at(index);
        if (namer.chariots.has(chariot.name))
            chariot.name = namer.chariots.after(chariot.name);
        for (CrewMember& member : chariot.crew)
            if (std::string& name = name_in(member); !name.empty() && namer.people.has(name))
                name = namer.fresh(chariot.body.style);
    }
}

std::string unused_name(const Campaign& campaign, const std::string& wanted, Style style) {
    Namer namer(campaign, {});
    return namer.people.has(wanted) ? namer.fresh(style) : wanted;
}

void heal(Animal& animal) {
    animal.wounds.clear();
    std::tie(animal.fate, animal.treated) = std::tuple(Fate::up, 0);
}

void heal(CrewMember& member) {
    each_being(member, []<class Being>(Being& being) {
        if constexpr (std::is_same_v<Being, Animal>)
            heal(being);
        else
            copy_facet(Facet::condition, being, blank<Being>());
    });
}

void heal_all(Chariot& chariot) {
    for (CrewMember& member : chariot.crew)
        heal(member);
    for (Animal& animal : chariot.team.animals)
        heal(animal);
    chariot.body.wounds = 0;
    chariot.body.reins_wounds = 0;
}

} // namespace chariot
