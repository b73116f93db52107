#include "market/merge_things.hpp"

#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "market/pairing.hpp"
#include "model/access.hpp"
#include "rules/overlay.hpp"

#include <algorithm>
#include <set>

namespace chariot::market {
namespace {

// One copy of the campaign, by ref.
class Version {
public:
    explicit Version(Campaign campaign) : campaign_(std::move(campaign)) {
        Referents(campaign_).each_list([&]<class Thing>(const Referents::List<Thing>& list) {
            for (const auto& held : list)
                if (held.thing->ref != 0)
                    things_[held.thing->ref] = {held.thing, held.holder()};
        });
    }
    Version(const Version&) = delete;
    Version& operator=(const Version&) = delete;

    template <class Thing>
    [[nodiscard]] const Thing* find(int ref) const {
        const auto found = things_.find(ref);
        return found == things_.end() ? nullptr : std::get<const Thing*>(found->second.thing);
    }
    /// 0 if it is not there.
    [[nodiscard]] int holder(int ref) const {
        const auto found = things_.find(ref);
        return found == things_.end() ? 0 : found->second.holder;
    }
    [[nodiscard]] const Campaign& campaign() const { return campaign_; }

private:
    struct Found {
        std::variant<const Chariot*, const Animal*, const Character*> thing;
        int holder = 0;
    };

    Campaign campaign_;
    std::map<int, Found> things_;
};

// Takes their changes to one thing, a part at a time, and remembers which parts.
template <class Thing>
struct Parts {
    Thing& ours;
    const Thing& sent;
    const Thing& theirs;
    std::string changed{};
    bool clash = false;

    template <class Part>
    void take(std::string_view name, Part Thing::*part) {
        take(name, ours.*part, sent.*part, theirs.*part);
    }
    template <class Part>
    void take(std::string_view name, Part& own, const Part& was, const Part& now) {
        if (now == was || now == own)
            return;
        clash = clash || own != was;
        own = now;
        if (!changed.contains(name))
            append(changed, name);
    }
    void take_condition() {
        Condition known = as_known(ours.condition);
        const Condition before = known;
        const auto has = [](const Condition& condition, const Fault& fault) {
            return std::ranges::count(condition.faults, fault.id, &Fault::id) > 0;
        };
        take("age", known.age, sent.condition.age, theirs.condition.age);
        take("wear", known.wear, sent.condition.wear, theirs.condition.wear);
        std::erase_if(known.faults,
                      [&](const Fault& fault) { return has(sent.condition, fault) && !has(theirs.condition, fault); });
        for (const Fault& fault : theirs.condition.faults)
            if (!has(sent.condition, fault) && !has(known, fault))
                known.faults.push_back({fault.id});
        if (known == before)
            return;
        if (known.faults != before.faults)
            append(changed, "faults");
        std::ranges::copy_if(ours.condition.faults, std::back_inserter(known.faults),
                             [&](const Fault& fault) { return fault.hidden && !has(known, fault); });
        ours.condition = std::move(known);
    }
};

int ref_of(const CrewMember& member) {
    const auto* const character = std::get_if<Character>(&member);
    return character == nullptr ? 0 : character->ref;
}

class Merger {
public:
    Merger(const Campaign& ours, Campaign sent, Campaign theirs, std::vector<std::string>& told)
        : ours_(ours), sent_(std::move(sent)), theirs_(std::move(theirs)), told_(told) {}

    void run(Campaign& campaign) {
        for (Market& market : campaign.markets)
            std::erase_if(market.listings, [&](const Listing& listing) {
                return std::visit([&](const auto& wares) { return leaves(wares, for_sale); }, listing.wares);
            });
        merge_list(campaign.chariots, theirs_.campaign().chariots, owned);
        merge_list(campaign.roster.characters, theirs_.campaign().roster.characters, owned);
        merge_list(campaign.roster.animals, theirs_.campaign().roster.animals, owned);
    }

private:
    [[nodiscard]] bool moved(int ref) const { return theirs_.holder(ref) != sent_.holder(ref); }

    static std::string title(const Chariot& chariot) { return display_name(chariot); }
    static std::string title(const Character& character) { return display_name(character); }
    static std::string title(const Animal& animal) {
        std::string breed = capitalised(animal.id);
        std::ranges::replace(breed, '-', ' ');
        return fmt::format("{}", Times{animal.name.empty() ? breed : animal.name, animal.count});
    }

    // Where something went is told when it gets there.
    template <class Thing>
    bool leaves(const Thing& thing, int holder) {
        if (!moved(thing.ref) || theirs_.holder(thing.ref) == holder)
            return false;
        if (theirs_.holder(thing.ref) == 0)
            told_.push_back(title(thing) + (holder == for_sale ? " is off the market." : " is gone."));
        return true;
    }

    template <class Thing>
    Thing arrival(const Thing& theirs, int holder) {
        const Chariot* const within = holder == owned ? nullptr : theirs_.find<Chariot>(holder);
        const auto* const own = ours_.find<Thing>(theirs.ref);
        const bool bought = sent_.holder(theirs.ref) == for_sale;
        if (bought || holder == owned || sent_.holder(holder) != 0 || own != nullptr)
            told_.push_back(fmt::format("{} {}{}.", title(theirs),
                                        bought                          ? "is bought"
                                        : sent_.holder(theirs.ref) == 0 ? "is new"
                                        : within != nullptr             ? "has moved"
                                                                        : "has moved to the roster",
                                        within != nullptr          ? ", and is with " + title(*within)
                                        : bought && own == nullptr ? ", though you no longer have it on sale"
                                                                   : ""));
        Thing thing = own != nullptr ? *own : theirs;
        if constexpr (std::is_same_v<Thing, Chariot>)
            if (own == nullptr) {
                // Its team and crew may be old acquaintances.
                thing.team.animals.clear();
                for (const Animal& animal : theirs.team.animals)
                    thing.team.animals.push_back(arrival(animal, thing.ref));
                for (CrewMember& member : thing.crew)
                    if (auto* const character = std::get_if<Character>(&member))
                        *character = arrival(*character, thing.ref);
                return thing;
            }
        update(thing);
        return thing;
    }

    template <class Thing>
    void merge_list(std::vector<Thing>& own, const std::vector<Thing>& theirs, int holder) {
        std::erase_if(own, [&](const Thing& thing) { return leaves(thing, holder); });
        for (Thing& thing : own)
            update(thing);
        for (const Thing& thing : theirs)
            if (moved(thing.ref) && ours_.holder(thing.ref) != holder)
                own.push_back(arrival(thing, holder));
    }

    // Seats matter, so if they have changed any, theirs stand, and whoever the GM has added sits behind.
    void merge_crew(Parts<Chariot>& parts) {
        const auto seats = [](std::vector<CrewMember> crew) {
            for (CrewMember& member : crew)
                if (const int ref = ref_of(member); ref != 0)
                    member.emplace<Character>().ref = ref;
            return crew;
        };
        const int holder = parts.ours.ref;
        std::vector<CrewMember>& crew = parts.ours.crew;
        const std::vector<CrewMember> wanted = seats(parts.theirs.crew);
        const bool reseated = wanted != seats(parts.sent.crew) && wanted != seats(crew);
        std::vector<CrewMember> next;
        if (reseated) {
            append(parts.changed, "crew");
            for (const CrewMember& member : parts.theirs.crew) {
                const int ref = ref_of(member);
                if (ref != 0 && ours_.holder(ref) == holder)
                    update(std::get<Character>(next.emplace_back(*ours_.find<Character>(ref))));
                else if (ref != 0 && moved(ref))
                    next.emplace_back(arrival(std::get<Character>(member), holder));
                else
                    next.push_back(ref == 0 ? member : Place{role_of(member)});
            }
        }
        for (CrewMember& member : crew) {
            auto* const character = std::get_if<Character>(&member);
            if (character != nullptr && !leaves(*character, holder) &&
                (!reseated || theirs_.holder(character->ref) != holder))
                update(std::get<Character>(next.emplace_back(std::move(*character))));
            else if (!reseated)
                next.push_back(character == nullptr ? member : Place{character->role});
        }
        crew = std::move(next);
    }

    void take_parts(Parts<Chariot>& parts) {
        // Buying gives it the advert's history, which is no news.
        if (sent_.holder(parts.ours.ref) == for_sale && parts.ours.description.empty())
            parts.ours.description = parts.theirs.description;
        parts.take("description", &Chariot::description);
        parts.take("TL", &Chariot::tl);
        parts.take("quantity", &Chariot::quantity);
        parts.take("side", &Chariot::side);
        parts.take("body", &Chariot::body);
        parts.take("armour", &Chariot::armour);
        parts.take("fittings", &Chariot::fittings);
        parts.take("fittings", &Chariot::extras);
        parts.take("cargo", &Chariot::cargo);
        parts.take("harness", parts.ours.team.harness, parts.sent.team.harness, parts.theirs.team.harness);
        if (parts.theirs.house_rules != parts.sent.house_rules) {
            HouseRules rules;
            std::ranges::copy_if(parts.ours.house_rules, std::back_inserter(rules), [&](const HouseRule& rule) {
                return std::ranges::count(parts.sent.house_rules, rule) == 0;
            });
            const HouseRules before = parts.ours.house_rules;
            parts.take("house rules", parts.ours.house_rules, before,
                       merged(std::move(rules), parts.theirs.house_rules));
        }
        parts.take_condition();
        merge_list(parts.ours.team.animals, parts.theirs.team.animals, parts.ours.ref);
        merge_crew(parts);
    }

    static void take_parts(Parts<Animal>& parts) {
        parts.take("wounds", &Animal::wounds);
        parts.take("barding", &Animal::barding);
        parts.take("training", &Animal::war_trained);
        parts.take("number", &Animal::count);
        parts.take("breed", &Animal::id);
        for (const auto score : {&Animal::st, &Animal::dx, &Animal::iq, &Animal::ht, &Animal::move})
            parts.take("scores", score);
        parts.take("scores", &Animal::enhanced_move);
        parts.take("scores", &Animal::bonuses);
        parts.take("looks", &Animal::coat);
        parts.take("looks", &Animal::markings);
        parts.ours.wounds.resize(std::min(parts.ours.wounds.size(), static_cast<std::size_t>(parts.ours.count)));
        parts.take_condition();
    }

    // The named parts are taken one by one, and whatever is left as a whole.
    static void take_parts(Parts<Character>& parts) {
        Character rest = parts.ours;
        Character was = parts.sent;
        Character now = parts.theirs;
        const auto apart = [&](std::string_view name, auto part) {
            parts.take(name, part);
            was.*part = now.*part = rest.*part = parts.ours.*part;
        };
        apart("name", &Character::name);
        apart("wounds", &Character::wounds);
        apart("fatigue", &Character::fatigue);
        apart("state", &Character::fate);
        apart("role", &Character::role);
        apart("side", &Character::side);
        apart("wage", &Character::wage);
        for (const Attribute attribute : all_attributes)
            apart("attributes", score_member(attribute));
        apart("traits", &Character::traits);
        apart("skills", &Character::skills);
        apart("techniques", &Character::techniques);
        apart("spells", &Character::spells);
        apart("gear", &Character::items);
        parts.take("particulars", parts.ours, was, now);
    }

    template <class Thing>
    void update(Thing& own) {
        const auto* const now = theirs_.find<Thing>(own.ref);
        if (now == nullptr)
            return;
        // What is new to both has been merged before.
        const auto* const sent = sent_.find<Thing>(own.ref);
        const Thing was = sent != nullptr ? *sent : own;
        const std::string name = title(own);
        const std::size_t line = told_.size();
        Parts<Thing> parts{own, was, *now};
        parts.take("name", &Thing::name);
        take_parts(parts);
        if (!parts.changed.empty())
            told_.insert(told_.begin() + static_cast<std::ptrdiff_t>(line),
                         fmt::format("{}{}: changed {}{}.", title(own), title(own) == name ? "" : " (was " + name + ")",
                                     parts.changed, parts.clash ? ", in place of a change of yours" : ""));
    }

    Version ours_;
    Version sent_;
    Version theirs_;
    std::vector<std::string>& told_;
};

} // namespace

void merge_things(Campaign& ours, Campaign sent, Campaign theirs, std::vector<std::string>& told) {
    Merger(ours, std::move(sent), std::move(theirs), told).run(ours);
}

} // namespace chariot::market
