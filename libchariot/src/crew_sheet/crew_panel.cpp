#include "crew_sheet/crew_panel.hpp"

#include "core/text.hpp"
#include "model/keywords.hpp"
#include "rules/lookup.hpp"
#include "stats/crew.hpp"
#include "stats/scores.hpp"

namespace chariot::sheet {
namespace {

constexpr std::size_t brief_description = 300;

// On a crew sheet the entry's name has the mark already.
std::string marked_once(std::string text, Basis basis) {
    return text.contains(changed_mark) ? text : marked(std::move(text), basis);
}

std::string reach_text(const AttackStats& attack) {
    const auto hexes = [](int reach) { return reach == 0 ? "C" : std::to_string(reach); };
    return attack.min_reach == attack.max_reach ? hexes(attack.min_reach)
                                                : hexes(attack.min_reach) + "–" + hexes(attack.max_reach);
}

Cell range_cell(const MissileStats& missile, Units units) {
    const Cell half{marked(amount(missile.half_range.value, Unit::yards, units), missile.half_range.basis),
                    missile.half_range.working};
    return joined(half, "/", cell(missile.max_range, units), "Half damage", "Longest range");
}

std::string trait_list(std::span<const TraitStats> traits) {
    std::string list;
    for (const TraitStats& trait : traits)
        append(list,
               marked_once(fmt::format("{}{}{} [{}]", trait.name, trait.levelled ? fmt::format(" {}", trait.level) : "",
                                       trait.self_control ? fmt::format(" ({})", *trait.self_control) : "",
                                       trait.points.value),
                           trait.points.basis));
    return list;
}

Grid skill_grid(const CrewStats& member) {
    std::vector<Cell> cells;
    for (const SkillStats& skill : member.skills) {
        if (!skill.level)
            continue;
        const char* const remark = skill.routine_only ? " (routine use only)" : skill.learned ? "" : " (default)";
        cells.emplace_back(skill.name + remark);
        cells.push_back(cell(skill.level));
    }
    for (const TechniqueStats& technique : member.techniques)
        cells.insert(cells.end(), {technique.name, cell(technique.level)});
    Grid grid{{{"Skill"}, {"Level", Align::right}, {.heading = "Skill", .starts_list = true}, {"Level", Align::right}}};
    cells.resize((cells.size() + 3) / 4 * 4);
    for (auto first = cells.begin(); first != cells.end(); first += 4)
        grid.rows.push_back({{first, first + 4}});
    return grid;
}

Grid spell_grid(const CrewStats& member) {
    Grid grid{{{"Spell"}, {"Level", Align::centre}, {"Energy", Align::centre}, {"Time", Align::right}}};
    for (const SpellStats& spell : member.spells)
        grid.rows.push_back({{spell.name, cell(spell.level), spell.energy.empty() ? "–" : spell.energy,
                              spell.time.empty() ? "–" : spell.time}});
    return grid;
}

std::string row_notes(const CrewStats& member) {
    std::string text;
    const auto add = [&](const auto& lines) {
        for (const auto& line : lines)
            if (!line.note.empty())
                append(text, fmt::format("{}: {}{}", line.name, line.note, line.note.ends_with('.') ? "" : "."), " ");
    };
    add(member.traits);
    add(member.skills);
    add(member.techniques);
    add(member.spells);
    add(member.items);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

using Places = std::vector<std::pair<std::string, const Protection*>>;

// Head, torso and limbs, and any other part that differs from what they would lead one to expect.
Places armoured_places(const CrewStats& member) {
    const auto at = [&](Location location) { return &member.locations.at(static_cast<std::size_t>(location)); };
    const auto alike = [](const Protection* left, const Protection* right) {
        return left->pd.value == right->pd.value && left->dr.value == right->dr.value;
    };
    using enum Location;
    Places places{{member.locations.size() > static_cast<std::size_t>(eye) ? "Skull" : "Head", at(skull)}};
    if (alike(at(back), at(torso)))
        places.emplace_back("Torso", at(torso));
    else
        places.insert(places.end(), {{"Chest", at(torso)}, {"Back", at(back)}});
    if (alike(at(arm), at(leg)))
        places.emplace_back("Limbs", at(arm));
    else
        places.insert(places.end(), {{"Arms", at(arm)}, {"Legs", at(leg)}});

    const int skin = std::ranges::min(std::span(member.locations).first(static_cast<std::size_t>(eye)), {},
                                      [](const Protection& each) { return each.dr.value; })
                         .dr.value;
    const bool plain_skin = terms_of(member.edition).has_pd;
    for (std::size_t index = 0; const LocationStats& part : member.locations) {
        const auto location = static_cast<Location>(std::min<std::size_t>(index++, Keywords<Location>::words.size()));
        const bool in_torso = location == vitals || location == groin;
        const bool listed =
            location == skull || location == torso || location == back || location == arm || location == leg;
        if (in_torso ? !alike(&part, at(torso))
                     : !listed && (part.pd.value != 0 || part.dr.value > (plain_skin ? skin : 0)))
            places.emplace_back(location == hand   ? "Hands"
                                : location == foot ? "Feet"
                                : location == eye  ? "Eyes"
                                                   : capitalised(part.id),
                                &part);
    }
    return places;
}

const Figure<int>& shield_bonus(const CrewStats& member) {
    return terms_of(member.edition).has_pd ? member.shield_pd : member.db;
}

Cell shield_cell(const CrewStats& member) {
    return {fmt::format("{} {}", terms_of(member.edition).passive, shield_bonus(member).value),
            shield_bonus(member).working};
}

Grid protection_grid(const CrewStats& member) {
    Grid grid{{{"Armour"}}, {{{std::string(terms_of(member.edition).armour)}}}};
    const auto add = [&](std::string place, Cell value) {
        grid.columns.push_back({std::move(place), Align::centre});
        grid.rows.front().cells.push_back(std::move(value));
    };
    for (const auto& [place, armour] : armoured_places(member))
        add(place, protection_cell(*armour, member.edition));
    if (shield_bonus(member).value != 0)
        add("Shield", shield_cell(member));
    return grid;
}

// "against crushing, DR 2 on the torso, vitals".
std::string special_dr_text(const CrewStats& member) {
    std::map<std::pair<std::string, int>, std::string> places;
    for (const LocationStats& part : member.locations)
        for (const auto& [type, more] : part.against)
            append(places[{type, std::max(part.dr.value + more, 0)}], part.id == "back" ? "" : part.id);
    std::string text;
    for (const auto& [kind, parts] : places)
        append(text, fmt::format("against {}, DR {} on the {}", kind.first, kind.second, parts), "; ");
    return text;
}

// Only those that differ from the score that they follow.
std::string senses_text(const CrewStats& member) {
    std::string text;
    if (member.fright_check.value != member.will.value)
        text = fmt::format("Fright Check {}", member.fright_check.value);
    for (const auto& [name, sense] : {std::pair{"Vision", &member.vision},
                                      {"Hearing", &member.hearing},
                                      {"Taste and Smell", &member.taste_smell},
                                      {"Touch", &member.touch}})
        if (sense->value != member.per.value)
            append(text, fmt::format("{} {}", name, sense->value));
    if (member.size.value != 0)
        append(text, fmt::format("Size Modifier {:+}", member.size.value));
    return text;
}

std::string armour_line(const CrewStats& member) {
    std::string line;
    for (const auto& [place, armour] : armoured_places(member))
        if (armour->pd.value != 0 || armour->dr.value != 0 ||
            weaker(armour->pd.basis, armour->dr.basis) == Basis::changed ||
            ((place == "Groin" || place == "Vitals") && !line.empty()))
            append(line, slug(place) + " " + unmarked(protection_cell(*armour, member.edition)));
    if (shield_bonus(member).value != 0)
        append(line, "shield " + shield_cell(member).text);
    append(line, special_dr_text(member), "; ");
    const bool has_passive = member.dodge.with_pd.value != member.dodge.bare.value;
    return line.empty() ? "none"
           : has_passive
               ? fmt::format("{}. Defences are shown without/with {}.", line, terms_of(member.edition).passive)
               : line;
}

// The second track runs on from the first, as far as the first roll against death.
void add_health_tracks(Section& section, const CrewStats& member) {
    const Thresholds& at = member.thresholds;
    const int hp = member.hp.value;
    const int ht = member.score(Attribute::ht);
    Tracks tracks{{{"Wounds", hp, member.wounds, at.reeling},
                   {"Below zero", -at.first_death_roll, std::max(member.wounds - hp, 0), 0, true},
                   {"Fatigue", member.fp.value, member.fatigue, at.tired}}};
    add_ammunition(tracks, member.items);
    section.blocks.emplace_back(std::move(tracks));
    std::string counted_in = is_reeling(member) ? "wounds" : "";
    append(counted_in, is_tired(member) ? "fatigue" : "", " and ");
    const bool third = member.edition == Edition::third;
    section.blocks.emplace_back(Paragraph{
        capitalised(health_text(member)),
        fmt::format("With only shaded boxes left, halve your {}.{} At 0 {} or less, roll HT ({}) each turn to stay "
                    "conscious. At {}, and after each {} more, roll HT or die. At {} you are dead.",
                    third ? "Move" : "Move and Dodge",
                    counted_in.empty() ? "" : " This sheet has already done so for your " + counted_in + ".",
                    third ? "hit points" : "HP", ht, at.first_death_roll, at.death_roll_step, at.dead),
        true});
}

Tiles main_tiles(const CrewStats& member) {
    Tiles tiles;
    for (const Attribute attribute : all_attributes)
        tiles.tiles.push_back({std::string(abbreviation(attribute)), std::to_string(member.score(attribute))});
    std::ranges::move(defence_tiles(member).tiles, std::back_inserter(tiles.tiles));
    return tiles;
}

// A third-edition sheet leaves them out while they only repeat the attributes.
bool shows_secondaries(const CrewStats& member) {
    const int iq = member.score(Attribute::iq);
    return !member.is_place &&
           (!terms_of(member.edition).has_pd || member.hp.value != member.score(Attribute::ht) ||
            member.fp.value != member.score(Attribute::st) || member.will.value != iq || member.per.value != iq);
}

} // namespace

Cell defence_cell(const std::optional<Defence>& defence, Edition edition) {
    if (!defence)
        return "–";
    if (defence->with_pd.value == defence->bare.value)
        return cell(defence->bare);
    return joined(cell(defence->bare), "/", cell(defence->with_pd), "Alone",
                  fmt::format("With {}", terms_of(edition).passive));
}

Section brief_panel(const CrewStats& member, Units units) {
    Section section{"", {}, {main_tiles(member)}};
    if (!member.attacks.empty())
        section.blocks.emplace_back(attack_grid(member, units));
    std::string skills;
    for (const SkillStats& skill : member.skills)
        if (skill.level && skill.learned)
            append(skills, fmt::format("{} {}", skill.name, skill.level->value));
    for (const SpellStats& spell : member.spells)
        append(skills, fmt::format("{} {}", spell.name, unmarked(cell(spell.level))));
    add_paragraph(section, "Skills", skills);
    add_paragraph(section, std::string(terms_of(member.edition).armour), armour_line(member));
    add_health_tracks(section, member);
    return section;
}

Tiles secondary_tiles(const CrewStats& member) {
    return {{{"HP", cell(member.hp)}, {"FP", cell(member.fp)}, {"Will", cell(member.will)}, {"Per", cell(member.per)}}};
}

Tiles defence_tiles(const CrewStats& member) {
    Tiles tiles{{{"Speed", cell(member.basic_speed)},
                 {"Move", cell(member.move)},
                 {"Dodge", defence_cell(member.dodge, member.edition)}}};
    if (member.block)
        tiles.tiles.push_back({"Block", defence_cell(member.block, member.edition)});
    return tiles;
}

Grid attack_grid(const CrewStats& member, Units units) {
    const auto missiles =
        std::ranges::count_if(member.attacks, [](const AttackStats& each) { return each.missile.has_value(); });
    const bool both = missiles > 0 && missiles < std::ssize(member.attacks);
    Grid grid{{{"Weapon"},
               {"Skill", Align::centre},
               {"Damage", Align::centre},
               {both           ? "Reach/range"
                : missiles > 0 ? "Range"
                               : "Reach",
                Align::centre, "reach"},
               {both           ? "Parry or Acc"
                : missiles > 0 ? "Acc"
                               : "Parry",
                Align::right, "parry"}}};
    for (const AttackStats& attack : member.attacks) {
        const auto& missile = attack.missile;
        Cell parry = defence_cell(attack.parry, member.edition);
        parry.text += attack.parry && attack.fencing ? "F" : "";
        parry.text += attack.parry && attack.unbalanced ? "U" : "";
        grid.rows.push_back({{attack_name(attack), cell(attack.level), damage_cell(attack),
                              missile ? range_cell(*missile, units) : reach_text(attack),
                              missile ? aim_text(*missile, member.edition) : std::move(parry)}});
    }
    return grid;
}

Section creature_section(const AnimalStats& animal, Units units) {
    Section section{"",
                    {},
                    {Tiles{{{"HP", cell(animal.hp)},
                            {"Will", std::to_string(animal.will)},
                            {"Per", std::to_string(animal.per)},
                            {"Size Modifier", fmt::format("{:+}", animal.size.value)}}}}};
    CrewStats armed;
    armed.edition = animal.edition;
    armed.attacks = animal.attacks;
    if (!animal.attacks.empty())
        section.blocks.emplace_back(attack_grid(armed, units));
    std::string skills;
    for (const SkillStats& skill : animal.skills)
        append(skills, skill.level ? fmt::format("{} {}", skill.name, skill.level->value) : "");
    add_paragraph(section, "Skills", skills);
    add_paragraph(section, "Traits", trait_list(animal.traits));
    return section;
}

std::string attacks_text(const AnimalStats& animal) {
    std::string text;
    for (const AttackStats& attack : animal.attacks)
        append(text,
               fmt::format("{}: {}{}.", attack_name(attack),
                           attack.level ? fmt::format("skill {}, ", attack.level->value) : "",
                           damage_cell(attack).text),
               " ");
    return text;
}

std::string item_list(const std::vector<ItemStats>& items) {
    std::string list;
    for (const ItemStats& item : items)
        append(list, marked_once(fmt::format("{}{}", Times{item.name, item.count}, item.equipped ? "" : " (stowed)"),
                                 weaker(item.price.basis, item.weight.basis)));
    return list;
}

void add_ammunition(Tracks& tracks, const std::vector<ItemStats>& items) {
    for (const ItemStats& item : items)
        if (item.ammunition)
            tracks.tracks.push_back({fmt::format("{}", Times{item.name, item.count}), item.count});
}

Section point_section(const CrewStats& member) {
    Grid grid{{{}, {"", Align::right}}};
    for (const Term& term : member.points.working)
        grid.rows.push_back({{term.label, marked(grouped(term.value), term.basis)}});
    grid.rows.push_back({{"Total", marked(grouped(to_number(member.points.value)), member.points.basis)}, true});
    return {"Points", member.budget ? fmt::format("Budget {}", *member.budget) : "", {std::move(grid)}};
}

Section gear_section(const CrewStats& member, Units units) {
    Grid grid{{{}, {"", Align::right}, {"", Align::right}}};
    for (const ItemStats& item : member.items)
        grid.rows.push_back(
            {{fmt::format("{}", Times{item.name, item.count}), cell(item.weight, units), cell(item.price)}});
    grid.rows.push_back({{"Total", cell(member.gear_weight, units), cell(member.gear_price)}, true});
    return {"Gear", member.wage == Money() ? "" : "Wage " + show(member.wage) + " a month", {std::move(grid)}};
}

Section combat_section(const CrewStats& member, Units units) {
    Tiles tiles = defence_tiles(member);
    tiles.tiles.push_back({"Gear", cell(member.gear_weight, units)});
    tiles.tiles.push_back({"Encumbrance", cell(member.encumbrance)});
    Section section{"", {}, {std::move(tiles), protection_grid(member)}};
    if (!member.attacks.empty())
        section.blocks.emplace_back(attack_grid(member, units));
    return section;
}

Section crew_panel(const CrewStats& member, const std::string& description, Units units) {
    const std::string role = capitalised(keyword(member.role));
    Section section{member.name.empty() ? role : member.name, member.name.empty() ? "Unnamed place" : role, {}};
    if (!member.is_place)
        section.aside = {marked(fmt::format("{}, {} points", role, member.points.value), member.points.basis),
                         member.points.working};

    section.blocks.emplace_back(main_tiles(member));
    if (shows_secondaries(member)) {
        Tiles more = secondary_tiles(member);
        more.tiles.insert(more.tiles.end(), {{terms_of(member.edition).has_pd ? "Carries freely" : "Basic Lift",
                                              cell(member.basic_lift, units)},
                                             {"Thrust", show(member.thrust.value)},
                                             {"Swing", show(member.swing.value)}});
        section.blocks.emplace_back(std::move(more));
    }
    // A few words introduce someone. A page of notes comes after what is needed in play.
    const bool is_brief = description.size() <= brief_description;
    if (!description.empty() && is_brief)
        section.blocks.emplace_back(Paragraph{"", description, true});
    section.blocks.emplace_back(skill_grid(member));
    if (!member.attacks.empty())
        section.blocks.emplace_back(attack_grid(member, units));
    if (!member.spells.empty())
        section.blocks.emplace_back(spell_grid(member));
    if (member.is_place) {
        add_paragraph(section, "Weapons",
                      fmt::format("Any weapon, at skill {}. Thrust does {}, and swing {}.",
                                  unmarked(cell(member.skills.front().level)), show(member.thrust.value),
                                  show(member.swing.value)));
    } else {
        add_paragraph(section, std::string(terms_of(member.edition).armour), armour_line(member));
        add_paragraph(section, "Traits", trait_list(member.traits));
        add_paragraph(section, "Other scores", senses_text(member));
        if (!member.items.empty())
            add_paragraph(section, "Gear",
                          fmt::format("{}. In all, {} (encumbrance: {}).", item_list(member.items),
                                      show(member.gear_weight, units), keyword(member.encumbrance.value)));
    }
    if (const std::optional<MountStats>& mount = member.mount)
        add_paragraph(section, "Mount",
                      fmt::format("{}, worth {}. It carries {} (encumbrance: {}) at Move {}, and speeds up or slows by "
                                  "{} a turn. The rider’s Riding skill is {}.",
                                  mount->name, show(mount->price), show(mount->load, units),
                                  keyword(mount->encumbrance.value), mount->move.value, mount->acceleration.value,
                                  mount->riding.value));
    add_health_tracks(section, member);
    for (const auto& [lead, text] : {std::pair{"Notes", row_notes(member)}, {"About", is_brief ? "" : description}})
        if (!text.empty())
            section.blocks.emplace_back(Paragraph{lead, text, false, text.size() > brief_description});
    return section;
}

Section crew_panel(const CrewStats& stats, const CrewMember& member, Units units) {
    const auto* const character = std::get_if<Character>(&member);
    Section section = crew_panel(stats, character != nullptr ? character->description : "", units);
    if (character != nullptr && !character->portrait.empty())
        section.blocks.insert(section.blocks.begin(), Picture{nullptr, PictureKind::portrait, character->portrait});
    return section;
}

} // namespace chariot::sheet
