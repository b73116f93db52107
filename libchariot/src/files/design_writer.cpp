#include "files/design_writer.hpp"

#include <chariot/io/xml.hpp>

#include "core/text.hpp"
#include "files/condition_xml.hpp"
#include "files/market_xml.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "rules/rule_field.hpp"

namespace chariot {
namespace {

void write_item(XmlOut out, const Item& item) {
    const bool own = item.id.empty();
    out.set_unless("id", item.id).set_unless("name", item.name).set_unless("count", item.count, 1);
    // With no figure at all, a name would be read as the catalogue's.
    out.set("price", own && !item.weight ? item.price.value_or(Money()) : item.price).set("weight", item.weight);
}

void write_trait(XmlOut out, const Trait& trait) {
    out.set_unless("id", trait.id).set_unless("name", trait.name).set_unless("level", trait.level, 1);
    out.set("points", trait.id.empty() ? trait.points.value_or(Points()) : trait.points);
}

void write_skill(XmlOut out, const Skill& skill) {
    out.set_unless("id", skill.id).set_unless("name", skill.name);
    if (skill.id.empty())
        out.set("attribute", keyword(skill.attribute)).set("difficulty", keyword(skill.difficulty));
    if (skill.level)
        out.set("level", skill.level);
    else
        out.set("points", skill.points);
}

void write_body(XmlOut out, const Body& body) {
    const Body usual;
    out.set("volume", body.volume).set("wheels", body.wheels).set("spokes", body.spokes);
    out.set_unless("wheel-height", body.wheel_height, usual.wheel_height).set("reins-dr", body.reins_dr);
    out.set_unless("style", keyword(body.style), keyword(usual.style)).set_unless("colour", body.colour);
    out.set_unless("wounds", body.wounds).set_unless("reins-wounds", body.reins_wounds);
}

void write_member(XmlOut crew, const CrewMember& member) {
    if (const auto* place = std::get_if<Place>(&member))
        crew.add("place")
            .set("role", keyword(place->role))
            .set_unless("skill", place->skill, Place().skill)
            .set_unless("wounds", place->wounds);
    else
        write_character(crew.add("character"), std::get<Character>(member));
}

void write_house_rules(XmlOut parent, const HouseRules& rules) {
    if (!rules.empty())
        write_rule_entries(parent.add("house-rules"), rules);
}

} // namespace

void write_rule_entries(XmlOut out, const HouseRules& rules) {
    for (const HouseRule& rule : rules) {
        XmlOut element = out.add(keyword(rule.kind)).set("id", rule.id);
        if (rule.is_new)
            element.set("new", "true");
        for (const RuleField& field : schema_of(rule.kind).fields)
            if (const auto value = rule.values.find(field.name); value != rule.values.end())
                element.set(field.name, value->second);
    }
}

void write_character(XmlOut out, const Character& character) {
    out.set_unless("name", character.name).set("role", keyword(character.role));
    for (const Attribute attribute : all_attributes)
        out.set(keyword(attribute), character.*score_member(attribute));
    out.set_unless("weight", character.weight, Character().weight).set("budget", character.budget);
    out.set_unless("wage", character.wage).set_unless("wounds", character.wounds);
    out.add_text("description", character.description);
    for (const Trait& trait : character.traits)
        write_trait(out.add("trait"), trait);
    for (const Skill& skill : character.skills)
        write_skill(out.add("skill"), skill);
    for (const Item& item : character.items)
        write_item(out.add("item"), item);
}

void write_animal(XmlOut out, const Animal& animal) {
    out.set("id", animal.id).set_unless("count", animal.count, 1).set_unless("name", animal.name);
    out.set("st", animal.st).set("dx", animal.dx).set("iq", animal.iq).set("ht", animal.ht).set("move", animal.move);
    if (animal.war_trained)
        out.set("war-trained", "true");
    std::string wounds;
    for (const int each : animal.wounds)
        append(wounds, std::to_string(each), " ");
    out.set_unless("barding", animal.barding).set_unless("wounds", wounds);
    write_condition(out, animal.condition);
}

void write_chariot(XmlOut out, const Chariot& chariot) {
    out.set_unless("name", chariot.name).set("tl", chariot.tl).set_unless("quantity", chariot.quantity, 1);
    out.add_text("description", chariot.description);
    write_house_rules(out, chariot.house_rules);
    write_body(out.add("body"), chariot.body);
    write_condition(out, chariot.condition);
    if (const Armour& armour = chariot.armour; armour != Armour())
        out.add("armour")
            .set_unless("floor", armour.floor)
            .set_unless("front", armour.front)
            .set_unless("sides", armour.sides);
    if (!chariot.fittings.empty() || !chariot.extras.empty()) {
        XmlOut fittings = out.add("fittings");
        for (const Fitting& fitting : chariot.fittings)
            fittings.add("fitting").set("id", fitting.id).set_unless("count", fitting.count, 1);
        for (const Extra& extra : chariot.extras)
            fittings.add("extra").set("name", extra.name).set("weight", extra.weight).set("price", extra.price);
    }
    XmlOut team = out.add("team").set("harness", chariot.team.harness);
    for (const Animal& animal : chariot.team.animals)
        write_animal(team.add("animal"), animal);
    const XmlOut crew = out.add("crew");
    for (const CrewMember& member : chariot.crew)
        write_member(crew, member);
    if (!chariot.cargo.empty()) {
        XmlOut cargo = out.add("cargo");
        for (const Item& item : chariot.cargo)
            write_item(cargo.add("item"), item);
    }
}

void write_campaign(XmlOut out, const Campaign& campaign,
                    const std::function<void(XmlOut, const Chariot&)>& after_chariot,
                    const std::function<void(XmlOut, const Chariot&)>& after_listed) {
    out.set_unless("name", campaign.name).set_unless("purse", campaign.purse);
    out.add_text("description", campaign.description);
    write_house_rules(out, campaign.house_rules);
    for (const Chariot& chariot : campaign.chariots) {
        const XmlOut element = out.add("chariot");
        write_chariot(element, chariot);
        if (after_chariot)
            after_chariot(element, chariot);
    }
    if (campaign.roster != Roster()) {
        XmlOut roster = out.add("roster");
        for (const Character& character : campaign.roster.characters)
            write_character(roster.add("character"), character);
        for (const Animal& animal : campaign.roster.animals)
            write_animal(roster.add("animal"), animal);
    }
    for (const Market& market : campaign.markets)
        write_market(out.add("market"), market, after_listed);
}

std::string to_xml(const Chariot& chariot) {
    XmlWriter writer;
    write_chariot(writer.root("chariot"), chariot);
    return writer.bytes();
}

std::string to_xml(const Campaign& campaign) {
    XmlWriter writer;
    write_campaign(writer.root("campaign"), campaign);
    return writer.bytes();
}

} // namespace chariot
