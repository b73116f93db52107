#include "market/pairing.hpp"

#include "core/refusal.hpp"
#include "files/design_writer.hpp"
#include "model/access.hpp"
#include "model/secrets.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace chariot::market {
namespace {

// What something is, apart from its secrets, its name and its ref.
template <class Thing>
std::string likeness(Thing thing) {
    XmlWriter writer;
    const XmlOut out = writer.root("thing");
    thing.name.clear();
    thing.ref = 0;
    if constexpr (std::is_same_v<Thing, Chariot>) {
        each_referent(thing, [](auto& each) { each.ref = 0; });
        thing.weariness.reset();
        Campaign holder{.chariots = {std::move(thing)}};
        withhold_secrets(holder);
        write_chariot(out, holder.chariots.front());
    } else if constexpr (std::is_same_v<Thing, Animal>) {
        thing.condition = as_known(std::move(thing.condition));
        write_animal(out, thing);
    } else {
        write_character(out, thing);
    }
    return writer.bytes();
}

// What tells a thing from its fellows when its figures have changed.
std::string label(const Chariot& chariot) {
    return chariot.side + '\n' + chariot.name;
}
std::string label(const Animal& animal) {
    return animal.id + '\n' + animal.name;
}
std::string label(const Character& character) {
    return character.name;
}

template <class Thing>
class Pairer {
public:
    using Held = Referents::Held<Thing>;
    using List = Referents::List<Thing>;

    explicit Pairer(const List& ours) : ours_(ours) {}

    // The surest likeness goes first. Only what was sent can have been moved, and only a name can show that.
    int run(const List& sent, const List& theirs) {
        const auto place = [](const Held& held) { return std::to_string(held.holder()) + '\n'; };
        const auto exact = [&](const Held& held) { return place(held) + label(*held.thing) + likeness(*held.thing); };
        const auto named = [&](const Held& held) { return place(held) + label(*held.thing); };
        pass(sent, exact);
        pass(theirs, exact);
        pass(sent, named);
        pass(theirs, named);
        pass(sent, [](const Held& held) { return held.thing->name.empty() ? "" : label(*held.thing); });
        pass(sent, [&](const Held& held) { return place(held) + likeness(*held.thing); });
        return static_cast<int>(taken_.size());
    }

private:
    // An empty key matches nothing.
    void pass(const List& others, const auto& key) {
        std::map<std::string, std::deque<int>> free;
        for (const Held& other : others)
            if (!taken_.contains(other.thing->ref))
                free[key(other)].push_back(other.thing->ref);
        free.erase("");
        for (const Held& held : ours_) {
            const auto found = held.thing->ref != 0 || free.empty() ? free.end() : free.find(key(held));
            if (found == free.end() || found->second.empty())
                continue;
            taken_.insert(held.thing->ref = found->second.front());
            found->second.pop_front();
        }
    }

    const List& ours_;
    std::set<int> taken_;
};

} // namespace

Referents::Referents(Campaign& campaign) {
    const auto add = [&]<class Thing>(Thing& thing, const Chariot* within, bool listed) {
        std::get<List<Thing>>(lists).push_back({&thing, within, listed});
    };
    const auto add_whole = [&]<class Thing>(Thing& whole, bool listed) {
        if constexpr (std::is_same_v<Thing, Chariot>)
            each_referent(whole, [&]<class Part>(Part& part) {
                add(part, std::is_same_v<Part, Chariot> ? nullptr : &whole, listed);
            });
        else
            add(whole, nullptr, listed);
    };
    for (Chariot& chariot : campaign.chariots)
        add_whole(chariot, false);
    for (Character& character : campaign.roster.characters)
        add_whole(character, false);
    for (Animal& animal : campaign.roster.animals)
        add_whole(animal, false);
    for (Market& market : campaign.markets)
        for (Listing& listing : market.listings)
            std::visit([&](auto& wares) { add_whole(wares, true); }, listing.wares);
}

void give_refs(Campaign& campaign) {
    int last = 0;
    Referents(campaign).each_list([&](const auto& list) {
        for (const auto& held : list)
            held.thing->ref = ++last;
    });
}

void clear_refs(Campaign& campaign) {
    Referents(campaign).each_list([](const auto& list) {
        for (const auto& held : list)
            held.thing->ref = 0;
    });
}

int pair_up(Campaign& ours, Campaign& sent, Campaign& theirs) {
    clear_refs(ours);
    const Referents mine(ours);
    const Referents before(sent);
    const Referents after(theirs);
    std::set<int> refs{0};
    before.each_list([&](const auto& list) {
        for (const auto& held : list)
            if (!refs.insert(held.thing->ref).second)
                refuse("its <sent> has been damaged, so its changes cannot be told: a ref is missing or repeated");
    });
    int last = *refs.rbegin();
    int paired = 0;
    mine.each_list([&]<class Thing>(const Referents::List<Thing>& list) {
        const auto& were = std::get<Referents::List<Thing>>(before.lists);
        const auto& are = std::get<Referents::List<Thing>>(after.lists);
        std::set<int> unclaimed;
        for (const auto& held : were)
            unclaimed.insert(held.thing->ref);
        for (const auto& held : are)
            if (unclaimed.erase(held.thing->ref) == 0)
                held.thing->ref = ++last;
        paired += Pairer<Thing>(list).run(were, are);
    });
    return paired;
}

Condition as_known(Condition condition) {
    std::erase_if(condition.faults, [](const Fault& fault) { return fault.hidden; });
    return condition;
}

} // namespace chariot::market
