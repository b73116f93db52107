#include <chariot/io/xml.hpp>

#include "files/condition_xml.hpp"
#include "files/design_reader.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"
#include "rules/lookup.hpp"
#include "rules/rule_field.hpp"
#include "rules/rules_reader.hpp"
#include "stats/vehicle.hpp"

#include <algorithm>
#include <ranges>

namespace chariot {
namespace {

void read_body(const XmlElement& element, Body& body, const Rules& rules) {
    element.allow({"volume", "wheels", "spokes", "wheel-height", "reins-dr", "style", "colour", "wounds",
                   "reins-wounds", "chassis", "runners"});
    body.chassis = read_id(element, "chassis", RuleKind::chassis, rules);
    if (body.chassis == "built")
        body.chassis.clear();
    if (chassis_of(rules, body.chassis).volume.value == 0)
        element.need("volume");
    body.volume = element.whole("volume", limits::volume).value_or(body.volume);
    body.wheels = element.whole("wheels", {0, 1'000'000}).value_or(body.wheels);
    body.spokes = element.whole("spokes", limits::spokes).value_or(body.spokes);
    body.wheel_height = element.whole("wheel-height", limits::wheel_height).value_or(body.wheel_height);
    body.reins_dr = element.whole("reins-dr", limits::reins_dr).value_or(body.reins_dr);
    body.style = element.choice<Style>("style").value_or(body.style);
    if (auto colour = element.read("colour", parse_colour))
        body.colour = std::move(*colour);
    body.runners = element.flag("runners").value_or(false);
    body.wounds = element.whole("wounds", limits::wounds).value_or(0);
    body.reins_wounds = element.whole("reins-wounds", limits::wounds).value_or(0);
    element.check([&] { validate(body); });
    fit_to_chassis(body, rules);
}

Armour read_armour(const XmlElement& element, const Rules& rules) {
    element.allow({"floor", "front", "sides"});
    return {read_id(element, "floor", RuleKind::material, rules), read_id(element, "front", RuleKind::material, rules),
            read_id(element, "sides", RuleKind::material, rules)};
}

void read_fittings(const XmlElement& element, Chariot& chariot, const Rules& rules) {
    element.allow({}, {"fitting", "extra"});
    chariot.fittings.reserve(element.count("fitting", limits::lines));
    chariot.extras.reserve(element.count("extra", limits::lines));
    element.each([&](const XmlElement& child) {
        if (child.is("fitting")) {
            child.allow({"id", "count"});
            chariot.fittings.push_back({read_required_id(child, "id", RuleKind::fitting, rules),
                                        child.whole("count", limits::count).value_or(1)});
        } else {
            child.allow({"name", "weight", "price"});
            chariot.extras.push_back({child.text("name"),
                                      child.exact<Weight>("weight", limits::amount).value_or(Weight()),
                                      child.exact<Money>("price", limits::amount).value_or(Money())});
        }
    });
}

void read_team(const XmlElement& element, Team& team, const Rules& rules) {
    element.allow({"harness"}, {"animal"});
    if (element.has("harness"))
        team.harness = read_required_id(element, "harness", RuleKind::harness, rules);
    element.each([&](const XmlElement& child) {
        team.animals.push_back(read_animal(child, rules));
        child.check([&] { validate_team_size(team.size()); });
    });
}

Place read_place(const XmlElement& element) {
    element.allow({"role", "skill", "wounds", "name", "state"});
    Place place;
    place.name = element.text("name");
    place.fate = element.choice<Fate>("state").value_or(Fate::up);
    place.role = element.choice<Role>("role").value_or(place.role);
    place.skill = element.whole("skill", limits::skill_level).value_or(place.skill);
    place.wounds = element.whole("wounds", limits::wounds).value_or(0);
    return place;
}

std::vector<CrewMember> read_crew(const XmlElement& element, const Rules& rules) {
    element.allow({}, {"character", "place"});
    std::vector<CrewMember> crew;
    crew.reserve(std::min(element.size(), limits::crew));
    element.each([&](const XmlElement& child) {
        child.check([&] { validate_crew_size(crew.size() + 1); });
        if (child.is("place"))
            crew.emplace_back(read_place(child));
        else
            read_character(child, std::get<Character>(crew.emplace_back()), rules);
    });
    return crew;
}

std::vector<int> parse_wounds(std::string_view typed) {
    std::vector<int> wounds;
    for (const auto piece : std::views::split(typed, ' '))
        if (!piece.empty())
            wounds.push_back(parse_whole({piece.begin(), piece.end()}, limits::wounds, "wounds"));
    return wounds;
}

void read_parts(const XmlElement& element, Chariot& chariot, const Rules& rules) {
    const auto body = element.child("body");
    if (!body)
        element.refuse("a chariot needs a body; add <body volume=\"30\"/>");
    read_body(*body, chariot.body, rules);
    chariot.condition = read_condition(element, rules, false);
    if (const auto armour = element.child("armour"))
        chariot.armour = read_armour(*armour, rules);
    if (const auto fittings = element.child("fittings"))
        read_fittings(*fittings, chariot, rules);
    if (const auto team = element.child("team"))
        read_team(*team, chariot.team, rules);
    if (const auto crew = element.child("crew"))
        chariot.crew = read_crew(*crew, rules);
    if (const auto cargo = element.child("cargo")) {
        cargo->allow({}, {"item"});
        chariot.cargo.reserve(cargo->count("item", limits::lines));
        cargo->each([&](const XmlElement& child) { read_item(child, chariot.cargo, rules); });
    }
}

} // namespace

void check_version(const XmlElement& element, bool required) {
    if (required && !element.has("version"))
        element.refuse(fmt::format("<{}> does not say its format; add version=\"1\"", element.name()));
    if (const int version = element.whole("version", {1, 1'000'000'000}).value_or(1); version > format_version)
        element.refuse(fmt::format("this file is format version {}, and this Chariot reads up to version {}; open it "
                                   "with a newer Chariot",
                                   version, format_version));
}

Edition read_edition(const XmlElement& root) {
    return root.choice<Edition>("edition").value_or(Edition::third);
}

void check_edition(const XmlElement& element, const Rules& rules) {
    if (element.choice<Edition>("edition").value_or(rules.edition) != rules.edition)
        element.refuse(
            fmt::format("one file has one edition, and this one is {}; use chariot convert before pasting from another",
                        rules.terms().name));
}

Id read_id(const XmlElement& element, std::string_view attribute, RuleKind kind, const Rules& rules) {
    const auto parse = [&](std::string_view typed) -> std::string_view {
        if (const Entry* exact = find_entry(rules, kind, typed))
            return exact->id;
        if (typed.empty() || equal_ignoring_case(typed, "none"))
            return {};
        return resolve_id(rules, kind, typed);
    };
    return Id(element.read(attribute, parse).value_or(""));
}

Id read_required_id(const XmlElement& element, std::string_view attribute, RuleKind kind, const Rules& rules) {
    element.need(attribute);
    const auto parse = [&](std::string_view typed) -> std::string_view { return resolve_id(rules, kind, typed); };
    return Id(element.read(attribute, parse).value_or(""));
}

std::string child_text(const XmlElement& element, std::string_view name) {
    const auto child = element.child(name);
    return child ? child->content() : std::string();
}

std::string read_description(const XmlElement& element) {
    return child_text(element, "description");
}

Animal read_animal(const XmlElement& element, const Rules& rules) {
    check_version(element, false);
    element.allow({"id", "count", "name", "st", "dx", "iq", "ht", "move", "war-trained", "barding", "wounds", "version",
                   "edition", "enhanced-move", "coat", "markings", "ref"},
                  {"condition", "bonus"});
    check_edition(element, rules);
    Animal animal;
    animal.id = read_required_id(element, "id", RuleKind::animal, rules);
    animal.count = element.whole("count", limits::count).value_or(1);
    animal.name = element.text("name");
    animal.ref = element.whole("ref", limits::ref).value_or(0);
    animal.st = element.whole("st", limits::animal_st);
    animal.dx = element.whole("dx", limits::animal_score);
    animal.iq = element.whole("iq", limits::animal_score);
    animal.ht = element.whole("ht", limits::animal_score);
    animal.move = element.whole("move", limits::animal_move);
    animal.coat = element.choice<Coat>("coat").value_or(Coat::usual);
    animal.markings = element.choice<Markings>("markings").value_or(Markings::varied);
    animal.war_trained = element.flag("war-trained").value_or(false);
    animal.barding = read_id(element, "barding", RuleKind::barding, rules);
    animal.wounds = element.read("wounds", parse_wounds).value_or(std::vector<int>());
    animal.condition = read_condition(element, rules, true);
    animal.enhanced_move = element.exact<Number>("enhanced-move", limits::enhanced_move);
    element.each([&](const XmlElement& child) {
        if (child.is("bonus"))
            read_bonus(child, animal.bonuses, BonusHolder::animal);
    });
    element.check([&] { validate(animal, rules); });
    return animal;
}

Chariot read_chariot(const XmlElement& element, const Rules& rules) {
    check_version(element, false);
    element.allow(
        {"name", "tl", "quantity", "version", "edition", "side", "ref", "weariness"},
        {"description", "house-rules", "body", "armour", "fittings", "team", "crew", "cargo", "condition", "derived"});
    check_edition(element, rules);
    Chariot chariot;
    chariot.name = element.text("name");
    chariot.side = element.text("side");
    chariot.ref = element.whole("ref", limits::ref).value_or(0);
    chariot.weariness = element.whole("weariness", limits::weariness);
    chariot.edition = rules.edition;
    chariot.description = read_description(element);
    chariot.tl = element.whole("tl", limits::tl).value_or(chariot.tl);
    chariot.quantity = element.whole("quantity", limits::count).value_or(1);
    if (const auto house_rules = element.child("house-rules")) {
        Rules overlaid = rules;
        chariot.house_rules = read_house_rules(*house_rules, overlaid);
        read_parts(element, chariot, overlaid);
    } else {
        read_parts(element, chariot, rules);
    }
    return chariot;
}

} // namespace chariot
