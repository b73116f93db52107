#include "fight/aftermath.hpp"

#include "fight/muster.hpp"
#include "fight/scene.hpp"
#include "model/gear.hpp"
#include "model/herds.hpp"
#include "model/identity.hpp"
#include "model/limits.hpp"
#include "stats/individuals.hpp"

namespace chariot::fight {
namespace {

int with_more(int held, int before, int after) {
    return std::clamp(held + after - before, limits::wounds.least, limits::wounds.most);
}

// Takes as many as it can from a list, and returns how many are still to be found.
int use_up(std::vector<Item>& items, int count, const auto& wanted) {
    for (Item& item : items) {
        const int taken = wanted(item) ? std::min(item.count, count) : 0;
        item.count -= taken;
        count -= taken;
    }
    std::erase_if(items, [](const Item& item) { return item.count == 0; });
    return count;
}

// A fight knows what was spent by its name when it joined. If that has changed, its catalogue entry has not.
int use_up(std::vector<Item>& items, std::span<const Item> joined, const std::string& store, int count,
           const Rules& rules) {
    const auto is_store = [&](const Item& item) {
        if (!item.id.empty() && rules.items.find(item.id) == nullptr)
            return false;
        const Gear gear(item, rules);
        return gear.name() == store || is_ammunition_of(store, gear);
    };
    count = use_up(items, count, is_store);
    const auto was = std::ranges::find_if(joined, is_store);
    if (count == 0 || was == joined.end())
        return count;
    return use_up(items, count, [&](const Item& item) {
        const bool is_new =
            std::ranges::none_of(joined, [&](const Item& old) { return old.id == item.id && old.name == item.name; });
        return is_new && item.id == was->id && item.attacks == was->attacks;
    });
}

class Aftermath {
public:
    Aftermath(Campaign& campaign, const Scene& scene, Keeping keeping)
        : campaign_(campaign), scene_(scene), forces_(*scene.fight.forces), keeping_(keeping) {}

    std::vector<std::string> run() {
        const Uids before = uids_in(campaign_);
        split_touched_squadrons();
        where_ = whereabouts_in(campaign_);
        name_newcomers(before);
        for (const int car : chariots())
            keep_car(car);
        for (const int who : scene_.fighters())
            if (scene_.fighter(who).is_person())
                keep_fighter(who);
            else
                keep_animal(scene_.fighter(who));
        return std::move(absent_);
    }

private:
    using List = Whereabouts::List;

    [[nodiscard]] std::vector<int> chariots() const {
        std::vector<int> all;
        std::ranges::copy_if(scene_.cars(), std::back_inserter(all),
                             [&](int car) { return !scene_.car(car).is_mount(); });
        return all;
    }

    [[nodiscard]] const Chariot& design_of(int force) const {
        return forces_.chariots[static_cast<std::size_t>(force)];
    }

    [[nodiscard]] CrewMember joined(const Fighter& one) const {
        const auto member = static_cast<std::size_t>(one.member);
        return as_joined(one.source == Source::foot ? CrewMember(forces_.foot[member])
                                                    : design_of(one.force).crew[member],
                         one.copy);
    }

    template <class Person>
    void wound(Person& person, const Fighter& one) const {
        const CrewMember was = joined(one);
        std::visit(
            [&](const auto& then) {
                person.treated = std::min(person.treated, person.wounds);
                person.wounds = with_more(person.wounds, then.wounds, one.wounds);
                if (one.fate != then.fate && (person.fate == then.fate || one.fate > person.fate))
                    person.fate = one.fate;
                if (one.crippled_arm != then.crippled_arm)
                    person.crippled_arm = one.crippled_arm;
                if (one.crippled_leg != then.crippled_leg)
                    person.crippled_leg = one.crippled_leg;
            },
            was);
        if constexpr (std::is_same_v<Person, Character>) {
            const auto* const before = std::get_if<Character>(&was);
            person.fatigue = with_more(person.fatigue, before != nullptr ? before->fatigue : 0, one.fatigue);
        }
    }

    [[nodiscard]] bool is_touched(const Fighter& one) const {
        CrewMember after = joined(one);
        std::visit([&](auto& person) { wound(person, one); }, after);
        return (keeping_.wounds && after != joined(one)) || (keeping_.ammunition && !one.spent.empty());
    }

    void damage(Chariot& chariot, const Chariot& was, int which) const {
        const Car& car = scene_.car(which);
        const VehicleStats& vehicle = scene_.outfit(which).vehicle();
        const bool parted = car.reins == Reins::broken || car.reins == Reins::caught;
        Body& body = chariot.body;
        body.wounds = with_more(body.wounds, was.body.wounds,
                                std::max(car.wounds + car.wheel_wounds, car.wrecked ? vehicle.hp.value : 0));
        body.reins_wounds = with_more(body.reins_wounds, was.body.reins_wounds,
                                      std::max(car.reins_wounds, parted ? vehicle.reins_ht.value : 0));
        if (car.cracked) {
            // It may have been cracked before, with nobody the wiser.
            std::erase(chariot.condition.faults, Fault{"cracked-axle", true});
            if (std::ranges::count(chariot.condition.faults, "cracked-axle", &Fault::id) == 0)
                chariot.condition.faults.push_back({"cracked-axle"});
        }
    }

    [[nodiscard]] bool is_damaged(const Chariot& was, int which) const {
        Chariot after = was;
        damage(after, was, which);
        return keeping_.wrecks && after != was;
    }

    // One that was down when it joined is no worse for being so still.
    [[nodiscard]] bool is_hurt(const Fighter& one, const Animal& was) const {
        return keeping_.wounds && (one.wounds != wounds_of(was) ||
                                   (one.fate != was.fate && (one.fate != Fate::unconscious || wounds_of(was) == 0)));
    }

    void split_touched_squadrons() {
        Uids touched;
        for (const int which : chariots())
            if (const Chariot was = one_of(design_of(scene_.car(which).force), scene_.car(which).copy);
                is_damaged(was, which))
                touched.insert(was.uid);
        for (const Fighter& one : scene_.fight.fighters)
            if (one.source == Source::crew ? is_touched(one)
                                           : one.source == Source::team && is_hurt(one, animal_of(forces_, one)))
                touched.insert(copy_uid(design_of(one.force).uid, one.copy));
        touched.erase(Uid());

        const Uids taken = uids_in(campaign_);
        Picks squadrons;
        for (std::size_t index = 0; index < campaign_.chariots.size(); ++index)
            if (const Chariot& chariot = campaign_.chariots[index];
                chariot.quantity > 1 &&
                std::ranges::any_of(copy_numbers(chariot.uid, chariot.quantity, taken),
                                    [&](int number) { return touched.contains(copy_uid(chariot.uid, number)); }))
                squadrons.chariots.push_back(index);
        if (squadrons.size() > 0)
            split_squadrons(campaign_, squadrons);
    }

    // Those whom a split has brought out keep the names that they fought under, unless another has one of those.
    void name_newcomers(const Uids& before) {
        std::unordered_map<Uid, std::string> names;
        for (const Fighter& one : scene_.fight.fighters)
            if (one.source == Source::crew)
                if (const Uid uid = uid_of(forces_, one); !before.contains(uid) && where_.contains(uid))
                    names.emplace(uid, one.name);
        CopyNames taken;
        each_being(campaign_, [&](const auto& being) {
            if (!names.contains(being.uid))
                taken.take(being.name);
        });
        each_being(campaign_, [&](auto& being) {
            if (const auto found = names.find(being.uid); found != names.end())
                being.name = taken.has(found->second) ? taken.after(found->second) : found->second;
        });
    }

    // Someone who was sold during the fight is still there, on a dealer's lot.
    template <class Thing>
    [[nodiscard]] Thing* on_sale(const Uid& uid) {
        Thing* found = nullptr;
        for (Market& market : campaign_.markets)
            each_being(market, [&]<class Being>(Being& being) {
                if constexpr (std::is_same_v<Being, Thing>)
                    found = being.uid == uid && !uid.empty() ? &being : found;
            });
        return found;
    }

    [[nodiscard]] Chariot* chariot_with(const Uid& uid) {
        const auto at = where_.find(uid);
        return at != where_.end() && at->second.list == List::chariots ? &campaign_.chariots[at->second.index]
                                                                       : on_sale<Chariot>(uid);
    }

    [[nodiscard]] Animal* animal_with(const Uid& uid) {
        const auto at = where_.find(uid);
        return at == where_.end() ? on_sale<Animal>(uid) : thing_at<Animal>(campaign_, at->second);
    }

    void keep_car(int which) {
        const Car& car = scene_.car(which);
        const Chariot was = one_of(design_of(car.force), car.copy);
        if (is_damaged(was, which)) {
            if (Chariot* const own = chariot_with(was.uid))
                damage(*own, was, which);
            else
                absent_.push_back(car.name);
        }
    }

    void keep_animal(const Fighter& one) {
        const Animal was = animal_of(forces_, one);
        if (!is_hurt(one, was))
            return;
        Animal* const own = animal_with(was.uid);
        if (own == nullptr)
            return absent_.push_back(one.name);
        own->treated = std::min(own->treated, wounds_of(*own));
        set_wounds(*own, with_more(wounds_of(*own), wounds_of(was), one.wounds));
        if (one.fate != was.fate && (own->fate == was.fate || one.fate > own->fate))
            own->fate = one.fate;
    }

    template <class Person>
    void keep_person(Person& person, int who) {
        const Fighter& one = scene_.fighter(who);
        if (keeping_.wounds)
            wound(person, one);
        const Rules& rules = scene_.combatant(who).actor.subject().rules;
        const CrewMember was = joined(one);
        Chariot* const ride =
            one.source == Source::foot ? nullptr : chariot_with(copy_uid(design_of(one.force).uid, one.copy));
        for (const auto& [store, spent] : keeping_.ammunition ? one.spent : decltype(one.spent)()) {
            int count = spent;
            if constexpr (std::is_same_v<Person, Character>)
                if (const auto* const carrier = std::get_if<Character>(&was))
                    count = use_up(person.items, carrier->items, store, count, rules);
            if (ride != nullptr)
                use_up(ride->cargo, design_of(one.force).cargo, store, count, rules);
        }
    }

    void keep_fighter(int who) {
        const Fighter& one = scene_.fighter(who);
        if (!is_touched(one))
            return;
        const auto at = where_.find(uid_of(forces_, one));
        if (at != where_.end() && at->second.list == List::crew)
            std::visit([&](auto& person) { keep_person(person, who); },
                       campaign_.chariots[at->second.index].crew[at->second.member]);
        else if (at != where_.end() && at->second.list == List::characters)
            keep_person(campaign_.roster.characters[at->second.index], who);
        else
            absent_.push_back(one.name);
    }

    Campaign& campaign_;
    const Scene& scene_;
    const Forces& forces_;
    Keeping keeping_;
    std::unordered_map<Uid, Whereabouts> where_;
    std::vector<std::string> absent_;
};

} // namespace

std::vector<std::string> end_fight(Campaign& campaign, Keeping keeping) {
    const std::shared_ptr<const Fight> fight = std::exchange(campaign.fight, {}).position;
    if (!fight || !fight->preparing.empty())
        return {};
    if (campaign.journey)
        campaign.journey->log.push_back(
            fmt::format("On day {} there is a fight, and then the journey goes on.", campaign.journey->days + 1));
    const ForceStats force_stats(*fight->forces, rules_of(campaign));
    return Aftermath(campaign, Scene(*fight, force_stats), keeping).run();
}

} // namespace chariot::fight
