#include "files/design_writer.hpp"

#include <chariot/io/xml.hpp>

#include "core/text.hpp"
#include "files/condition_xml.hpp"
#include "files/fight_xml.hpp"
#include "files/journey_xml.hpp"
#include "files/market_xml.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "rules/own_figures.hpp"
#include "rules/rule_field.hpp"

namespace chariot {
namespace {

void write_own_values(XmlOut out, const RuleValues& values, RuleKind kind) {
    for (const RuleField* const field : own_fields(kind))
        if (const auto value = values.find(field->name); value != values.end())
            out.set(field->name, value->second);
}

void write_bonuses(XmlOut out, const Bonuses& bonuses) {
    for (const auto& [figure, amount] : bonuses)
        out.add("bonus").set("to", figure).set("amount", amount);
}

void write_attacks(XmlOut row, const std::vector<Attack>& attacks) {
    for (const Attack& attack : attacks) {
        const XmlOut out = row.add("attack");
        write_own_values(out, attack.values, RuleKind::attack);
        write_bonuses(out, attack.bonuses);
    }
}

template <class Line>
void write_training(XmlOut out, const Line& line) {
    if (line.id.empty())
        out.set("difficulty", keyword(line.difficulty));
    if (line.level)
        out.set("level", line.level);
    else
        out.set("points", line.points);
    out.set_unless("bonus", line.bonus).set_unless("note", line.note);
}

void write_spell(XmlOut out, const Spell& spell) {
    out.set_unless("id", spell.id)
        .set_unless("name", spell.name)
        .set_unless("energy", spell.energy)
        .set_unless("time", spell.time);
    write_training(out, spell);
    write_attacks(out, spell.attacks);
}

void write_technique(XmlOut out, const Technique& technique) {
    out.set_unless("id", technique.id).set_unless("name", technique.name);
    if (!technique.skill.empty())
        out.set("defaults", defaults_text({{technique.skill, technique.modifier}}));
    write_training(out.set("limit", technique.limit), technique);
}

void write_item(XmlOut out, const Item& item) {
    const bool own = item.id.empty();
    out.set_unless("id", item.id).set_unless("name", item.name).set_unless("count", item.count, 1);
    // With no figure at all, a name would be read as the catalogue's.
    out.set("price", own && !item.weight ? item.price.value_or(Money()) : item.price).set("weight", item.weight);
    if (!item.equipped)
        out.set("equipped", "false");
    out.set_unless("quality", keyword(item.quality), keyword(Quality::good));
    write_own_values(out, item.figures, RuleKind::item);
    write_attacks(out.set_unless("note", item.note), item.attacks);
}

void write_trait(XmlOut out, const Trait& trait) {
    out.set_unless("id", trait.id).set_unless("name", trait.name).set_unless("level", trait.level, 1);
    out.set("points", trait.id.empty() ? trait.points.value_or(Points()) : trait.points);
    out.set_unless("speciality", trait.speciality).set("self-control", trait.self_control);
    write_own_values(out, trait.figures, RuleKind::trait);
    write_attacks(out.set_unless("note", trait.note), trait.attacks);
}

void write_skill(XmlOut out, const Skill& skill) {
    out.set_unless("id", skill.id).set_unless("name", skill.name).set_unless("speciality", skill.speciality);
    if (skill.id.empty())
        out.set("attribute", keyword(skill.attribute));
    write_training(out, skill);
}

void write_body(XmlOut out, const Body& body) {
    const Body usual;
    out.set_unless("chassis", body.chassis)
        .set("volume", body.volume)
        .set("wheels", body.wheels)
        .set("spokes", body.spokes);
    out.set_unless("wheel-height", body.wheel_height, usual.wheel_height).set("reins-dr", body.reins_dr);
    out.set_unless("style", keyword(body.style), keyword(usual.style)).set_unless("colour", body.colour);
    out.set_unless("wounds", body.wounds).set_unless("reins-wounds", body.reins_wounds);
    if (body.runners)
        out.set("runners", "true");
}

void write_member(XmlOut crew, const CrewMember& member) {
    if (const auto* place = std::get_if<Place>(&member))
        crew.add("place")
            .set_unless("name", place->name)
            .set("role", keyword(place->role))
            .set_unless("skill", place->skill, Place().skill)
            .set_unless("wounds", place->wounds)
            .set_unless("state", keyword(place->fate), keyword(Fate::up));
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
    for (const Secondary score : all_secondaries)
        out.set(keyword(score), bought(character, score));
    out.set_unless("weight", character.weight, Character().weight).set("budget", character.budget);
    out.set_unless("wage", character.wage).set_unless("wounds", character.wounds);
    out.set_unless("fatigue", character.fatigue).set_unless("state", keyword(character.fate), keyword(Fate::up));
    out.set_unless("side", character.side).set_unless("gcs-id", character.gcs_id).set_unless("ref", character.ref);
    out.set_unless("sex", keyword(character.sex), keyword(Sex::man))
        .set_unless("age", keyword(character.age), keyword(Age::grown))
        .set_unless("chin", keyword(character.chin), keyword(Chin::usual));
    out.add_text("description", character.description);
    write_bonuses(out, character.bonuses);
    for (const Trait& trait : character.traits)
        write_trait(out.add("trait"), trait);
    for (const Skill& skill : character.skills)
        write_skill(out.add("skill"), skill);
    for (const Technique& technique : character.techniques)
        write_technique(out.add("technique"), technique);
    for (const Spell& spell : character.spells)
        write_spell(out.add("spell"), spell);
    for (const Item& item : character.items)
        write_item(out.add("item"), item);
    out.add_text("portrait", character.portrait);
}

void write_animal(XmlOut out, const Animal& animal) {
    out.set("id", animal.id).set_unless("count", animal.count, 1).set_unless("name", animal.name);
    out.set("st", animal.st)
        .set("dx", animal.dx)
        .set("iq", animal.iq)
        .set("ht", animal.ht)
        .set("move", animal.move)
        .set("enhanced-move", animal.enhanced_move);
    if (animal.war_trained)
        out.set("war-trained", "true");
    std::string wounds;
    for (const int each : animal.wounds)
        append(wounds, std::to_string(each), " ");
    out.set_unless("barding", animal.barding).set_unless("wounds", wounds);
    out.set_unless("coat", keyword(animal.coat), keyword(Coat::usual))
        .set_unless("markings", keyword(animal.markings), keyword(Markings::varied))
        .set_unless("ref", animal.ref);
    write_condition(out, animal.condition);
    write_bonuses(out, animal.bonuses);
}

void write_chariot(XmlOut out, const Chariot& chariot) {
    out.set_unless("name", chariot.name)
        .set("tl", chariot.tl)
        .set_unless("quantity", chariot.quantity, 1)
        .set_unless("side", chariot.side)
        .set_unless("ref", chariot.ref)
        .set("weariness", chariot.weariness);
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
    if (campaign.fight.position)
        write_fight(out.add("fight"), *campaign.fight.position);
    if (campaign.journey)
        write_journey(out.add("journey"), *campaign.journey);
    if (!campaign.ledger.empty())
        write_ledger(out.add("ledger"), campaign.ledger);
    for (const std::string& digest : campaign.merged)
        out.add_text("merged", digest);
    out.add_text("sent", campaign.sent);
}

std::string to_xml(const Chariot& chariot) {
    XmlWriter writer;
    write_chariot(writer.root("chariot", chariot.edition), chariot);
    return writer.bytes();
}

std::string to_xml(const Campaign& campaign) {
    XmlWriter writer;
    write_campaign(writer.root("campaign", campaign.edition), campaign);
    return writer.bytes();
}

} // namespace chariot
