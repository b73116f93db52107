#include "subject.hpp"

#include "model/gear.hpp"
#include "rules/lookup.hpp"
#include "rules/tables.hpp"

#include <algorithm>
#include <array>

namespace chariot::paint {
namespace {

QColor colour_or(const std::string& name, const QColor& fallback) {
    const QColor colour(QString::fromStdString(name));
    return colour.isValid() ? colour : fallback;
}

std::optional<Finish> finish_of(const Goods* goods, const QColor& fallback) {
    return goods ? std::optional(Finish{goods->look, colour_or(goods->colour, fallback)}) : std::nullopt;
}

Beast beast_of(const Animal& animal, int index, const Rules& rules) {
    constexpr QColor bay{0xb0, 0x70, 0x3c};
    Beast beast{index, "horse", bay, finish_of(rules.bardings.find(animal.barding), pigment::leather)};
    if (const Breed* breed = rules.animals.find(animal.id)) {
        beast.coat = colour_or(breed->colour, bay);
        if (!Art::named(breed->look + "-side")["figure"].shapes.empty())
            beast.look = breed->look;
    }
    return beast;
}

void equip(Person& person, const std::vector<Item>& items, const Rules& rules, bool alone) {
    std::vector<Gear> equipped;
    for (const Item& item : items)
        if (item.equipped && (item.id.empty() || rules.items.find(item.id) != nullptr))
            equipped.emplace_back(item, rules);
    std::vector<const ItemRule*> gear;
    gear.reserve(equipped.size());
    for (const Gear& each : equipped)
        gear.push_back(&each.rule());
    const auto carried = [&](std::string_view look) -> const ItemRule* {
        const auto found = std::ranges::find(gear, look, &ItemRule::look);
        return found == gear.end() ? nullptr : *found;
    };

    // Of several weapons the hand holds the one that reaches farthest, as it would from a moving chariot.
    static constexpr std::array weapons{"bow",   "pike",  "long-spear", "glaive", "spear", "javelin",
                                        "sling", "sword", "axe",        "mace",   "whip",  "knife"};
    static constexpr std::array one_handed{"spear", "javelin", "sword", "axe", "mace"};
    if (person.role == Role::driver) {
        // A driver with no one to fight for him takes the reins in one hand.
        if (carried("whip"))
            person.near_arm = "whip-low";
        else if (const auto* held = std::ranges::find_if(one_handed, carried); alone && held != one_handed.end())
            person.near_arm = *held;
    } else if (const auto* held = std::ranges::find_if(weapons, carried);
               held != weapons.end() && person.role == Role::warrior) {
        person.near_arm = *held;
        if (const std::string both = person.near_arm + "-far"; !Art::named("crew-side")[both].shapes.empty())
            person.far_arm = both;
    }

    for (const auto* headgear : {"cap", "helmet"})
        if (carried(headgear))
            person.headgear = headgear;
    static constexpr std::array<std::pair<std::string_view, QColor>, 4> armours{{{"cloth", pigment::rope},
                                                                                 {"leather", QColor(0x99, 0x60, 0x38)},
                                                                                 {"scale", pigment::bronze},
                                                                                 {"plate", pigment::bronze}}};
    for (const auto& [look, colour] : armours)
        if (const ItemRule* worn = carried(look))
            person.armour = finish_of(worn, colour);
    person.shield = carried("shield") != nullptr || std::ranges::count(gear, Coverage::shield, &ItemRule::covers) > 0;
    person.quiver = carried("quiver") != nullptr;
    person.sheath =
        (carried("sword") && person.near_arm != "sword") || (carried("knife") && person.near_arm != "knife");
}

Person person_of(const CrewMember& member, int index, const Rules& rules, bool alone) {
    Person person;
    person.index = index;
    person.role = std::visit([](const auto& someone) { return someone.role; }, member);
    if (person.role == Role::driver) {
        person.near_arm = "reins";
        person.far_arm = "reins-far";
    }
    if (const auto* character = std::get_if<Character>(&member))
        equip(person, character->items, rules, alone);
    return person;
}

} // namespace

Subject::Subject(const Chariot& chariot, const Rules& rules)
    : body(chariot.body),
      fashion(fashion_of(body.style)), palette{fashion.cloth, colour_or(body.colour, fashion.paint), fashion.skin},
      floor(finish_of(rules.materials.find(chariot.armour.floor), pigment::pale_wood)),
      front(finish_of(rules.materials.find(chariot.armour.front), pigment::pale_wood)),
      sides(finish_of(rules.materials.find(chariot.armour.sides), pigment::pale_wood)) {
    if (const Chassis* const stock = rules.bodies.find(body.chassis)) {
        build = stock->look;
        const std::optional<Finish> own = finish_of(rules.materials.find(stock->material), pigment::pale_wood);
        floor = floor ? floor : own;
        sides = sides ? sides : own;
        front = front || build == "open" ? front : own;
    }
    const Harness* rule = rules.harnesses.find(chariot.team.harness);
    harness = rule && (rule->look == "rope" || rule->look == "collar") ? rule->look : "yoke";

    for (int index = 0; const Animal& animal : chariot.team.animals)
        team.insert(team.end(), static_cast<std::size_t>(std::max(animal.count, 0)), beast_of(animal, index++, rules));
    for (int index = 0; const CrewMember& member : chariot.crew)
        crew.push_back(person_of(member, index++, rules, chariot.crew.size() == 1));

    for (int index = 0; const Fitting& fitting : chariot.fittings) {
        if (const FittingRule* entry = rules.fittings.find(fitting.id))
            attachments_.push_back({entry->look, {PartKind::fitting, index}, fitting.count});
        ++index;
    }
    for (int index = 0; index < std::ssize(chariot.extras); ++index)
        attachments_.push_back({"ornament", {PartKind::extra, index}, 1});
    for (int index = 0; const Item& item : chariot.cargo) {
        const ItemRule* entry = rules.items.find(item.id);
        if (entry && (entry->look == "quiver" || entry->look == "javelin"))
            attachments_.push_back({entry->look, {PartKind::cargo, index}, item.count});
        ++index;
    }

    // Only a driver with the cab to himself has room to swing a whip.
    if (crew.size() == 1 && crew.front().near_arm == "whip-low" && fitted("parasol", 1).empty())
        crew.front().near_arm = "whip";
}

std::vector<Part> Subject::fitted(std::string_view look, std::size_t most) const {
    std::vector<Part> parts;
    for (const Attachment& attachment : attachments_)
        for (int each = 0; attachment.look == look && each < attachment.count && parts.size() < most; ++each)
            parts.push_back(attachment.part);
    return parts;
}

} // namespace chariot::paint
