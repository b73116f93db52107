#include "fight/checks.hpp"
#include "fight/xml_fields.hpp"
#include "files/design_reader.hpp"
#include "files/design_writer.hpp"
#include "files/saved_fight.hpp"

namespace chariot::fight {
namespace {

constexpr auto fighter_fields = [](auto& field, auto& fighter) {
    lasting_fighter_fields(field, fighter);
    field("source", fighter.source);
    field("station", fighter.station.kind);
    field("height", fighter.pose.height, limits::height);
    field("hidden", fighter.hidden);
    field("lot", fighter.lot, any_count);
    field("stance", fighter.stance);
    field("posture", fighter.posture);
    field("strained-arm", fighter.strained_arm);
    field("lost-eye", fighter.lost_eye);
    field("corroded", fighter.corroded, any_count);
    field("resting", fighter.resting);
    field("luck-used", fighter.luck_used);
    field("parries", fighter.parries, any_count);
    field("cannot-parry", fighter.cannot_parry);
    field("tumbled", fighter.tumbled);
    field("retreated-from", fighter.retreated_from, any_index);
    field("dropped", fighter.dropped);
    field("watching", fighter.watching.piece, any_index);
    field("watching-part", fighter.watching.part);
    field("evaluate", fighter.evaluate_bonus, any_count);
    field("feint-at", fighter.feint.foe, any_index);
    field("feint", fighter.feint.penalty, any_count);
    field("feint-second", fighter.feint.second, any_count);
    field("spell", fighter.casting.spell, any_index);
    field("energy", fighter.casting.energy, energy_limits);
    field("subject", fighter.casting.subject.piece, any_index);
    field("subject-part", fighter.casting.subject.part);
    field("resisted", fighter.casting.resisted);
    field("resistance", fighter.casting.resistance);
    field("casting-seconds", fighter.casting.seconds, any_count);
    field("spell-held", fighter.casting.held);
    field("wait-with", fighter.wait.weapon, any_index);
    field("wait-for", fighter.wait.target.piece, any_index);
    field("wait-part", fighter.wait.target.part);
    field("trigger", fighter.wait.trigger);
};

constexpr auto car_fields = [](auto& field, auto& car) {
    lasting_car_fields(field, car);
    field("kind", car.kind);
    field("height", car.pose.height, limits::height);
    field("team", car.team, any_count);
};

constexpr auto modifier_fields = [](auto& field, auto& modifier) {
    field("name", modifier.name);
    field("amount", modifier.amount, limits::modifier);
    field("scope", modifier.scope);
    field("who", modifier.who, any_index);
    field("seconds", modifier.seconds, any_count);
};

constexpr auto patch_fields = [](auto& field, auto& patch) {
    field("x", patch.at.x);
    field("y", patch.at.y);
    field("radius", patch.radius);
    field("going", patch.ground);
};

constexpr auto line_fields = [](auto& field, auto& line) {
    field("second", line.second, any_count);
    field("side", line.side, any_index);
    field("text", line.text);
    field("working", line.working);
    field("seen", line.seen);
};

constexpr auto fight_fields = [](auto& field, auto& fight) {
    field("going", fight.ground);
    field("quarry", fight.quarry, any_index);
    field("escape", fight.escape, any_count);
    field("map", fight.mapped);
    field("snap", fight.snapping);
    field("party", fight.party, any_count);
    field("preparing", fight.preparing);
    field("asking", fight.asking);
    field("second", fight.second, any_count);
    field("turn", fight.turn, any_index);
    field("last-attack", fight.last_attack, any_count);
    field("ended", fight.ended);
};

void read_pieces(const XmlElement& element, Fight& fight) {
    element.each("car", [&](const XmlElement& child) { fight.cars.push_back(read_fields<Car>(child, car_fields)); });
    element.each("fighter", [&](const XmlElement& child) {
        read_spent(child, fight.fighters.emplace_back(read_fields<Fighter>(child, fighter_fields, {"spent"})));
    });
    element.each("modifier", [&](const XmlElement& child) {
        fight.modifiers.push_back(read_fields<Modifier>(child, modifier_fields));
    });
    element.each("pending", [&](const XmlElement& child) { fight.agenda.push_back(read_pending(child)); });
}

void write_log(XmlOut& out, const Fight& fight) {
    std::vector<std::string> whole;
    whole.reserve(fight.log.size());
    for (const Shared<LogLine>& line : fight.log)
        whole.push_back(line->text + line->working + line->seen);
    const std::size_t unsaved = lines_unsaved(std::vector<std::string_view>(whole.begin(), whole.end()));
    if (unsaved > 0)
        write_fields(out.add("line"),
                     LogLine{fight.log[unsaved - 1]->second, nobody, std::string(earlier_lines_unsaved)}, line_fields);
    for (const Shared<LogLine>& line : std::span(fight.log).subspan(unsaved))
        write_fields(out.add("line"), *line, line_fields);
}

} // namespace

SavedFight read_fight(const XmlElement& element, const Rules& rules) {
    const std::string_view format = trimmed(element.root_says("version"));
    const bool older = format == "1" || format == "2";
    auto fight = older ? read_fields<Fight>(element, fight_fields,
                                            {"chariot", "character", "side", "car", "fighter", "patch", "due", "line"})
                       : read_fields<Fight>(element, fight_fields,
                                            {"chariot", "character", "animal", "backdrop", "side", "car", "fighter",
                                             "patch", "modifier", "pending", "line"});
    Forces forces;
    std::vector<Patch> patches;
    std::ignore = element.count("chariot", most_fighters);
    std::ignore = element.count("character", most_fighters);
    std::ignore = element.count("animal", most_fighters);
    std::ignore = element.count("car", most_cars);
    std::ignore = element.count("fighter", most_fighters + (most_cars * static_cast<std::size_t>(limits::animals)));
    element.each([&](const XmlElement& child) {
        if (child.is("chariot"))
            forces.chariots.push_back(read_design<Chariot>(child, rules));
        else if (child.is("character"))
            forces.foot.push_back(read_design<Character>(child, rules));
        else if (child.is("animal"))
            forces.beasts.push_back(read_design<Animal>(child, rules));
        else if (child.is("backdrop"))
            fight.backdrop = read_design<Backdrop>(child, rules);
        else if (child.is("side"))
            fight.sides.push_back(child.content());
        else if (child.is("patch"))
            patches.push_back(read_fields<Patch>(child, patch_fields));
        else if (child.is("line"))
            fight.log.emplace_back(read_fields<LogLine>(child, line_fields));
    });
    fight.forces = Shared(std::move(forces));
    fight.patches = Shared(std::move(patches));
    if (older)
        read_older_pieces(element, fight, rules);
    else
        read_pieces(element, fight);
    element.check([&] { validate(fight); });
    return {std::make_shared<const Fight>(std::move(fight))};
}

void write_fight(XmlOut out, const SavedFight& saved) {
    const Fight& fight = *saved.position;
    write_fields(out, fight, fight_fields);
    for (const Chariot& chariot : fight.forces->chariots)
        write_design(out.add("chariot"), chariot);
    for (const Character& character : fight.forces->foot)
        write_design(out.add("character"), character);
    for (const Animal& beast : fight.forces->beasts)
        write_design(out.add("animal"), beast);
    if (fight.backdrop != Backdrop())
        write_design(out.add("backdrop"), fight.backdrop);
    for (const std::string& side : fight.sides)
        out.add_text("side", side);
    for (const Car& car : fight.cars)
        write_fields(out.add("car"), car, car_fields);
    for (const Fighter& fighter : fight.fighters) {
        XmlOut element = write_fields(out.add("fighter"), fighter, fighter_fields);
        for (const auto& [weapon, count] : fighter.spent)
            element.add("spent").set_unless("weapon", weapon).set("count", count);
    }
    for (const Patch& patch : *fight.patches)
        write_fields(out.add("patch"), patch, patch_fields);
    for (const Modifier& modifier : fight.modifiers)
        write_fields(out.add("modifier"), modifier, modifier_fields);
    for (const AgendaItem& item : fight.agenda)
        write_pending(out.add("pending"), item);
    write_log(out, fight);
}

} // namespace chariot::fight
