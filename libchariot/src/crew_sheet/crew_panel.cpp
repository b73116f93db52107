#include "crew_sheet/crew_panel.hpp"

#include "core/text.hpp"
#include "model/keywords.hpp"
#include "rules/lookup.hpp"

namespace chariot::sheet {
namespace {

Cell defence_cell(const std::optional<Defence>& defence) {
    if (!defence)
        return "–";
    if (defence->with_pd.value == defence->bare.value)
        return cell(defence->bare);
    return joined(cell(defence->bare), "/", cell(defence->with_pd), "Bare", "With PD");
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

std::string trait_list(const CrewStats& member) {
    std::string list;
    for (const TraitStats& trait : member.traits)
        append(list, marked(fmt::format("{}{} [{}]", trait.name, trait.levelled ? fmt::format(" {}", trait.level) : "",
                                        trait.points.value),
                            trait.points.basis));
    return list;
}

Grid skill_grid(const CrewStats& member) {
    std::vector<Cell> cells;
    for (const SkillStats& skill : member.skills) {
        if (!skill.level)
            continue;
        const char* const remark = skill.routine_only ? " (routine)" : skill.learned ? "" : " (default)";
        cells.emplace_back(skill.name + remark);
        cells.push_back(cell(skill.level));
    }
    Grid grid{{{"Skill"}, {"Level", Align::right}, {.heading = "Skill", .starts_list = true}, {"Level", Align::right}}};
    cells.resize((cells.size() + 3) / 4 * 4);
    for (auto first = cells.begin(); first != cells.end(); first += 4)
        grid.rows.push_back({{first, first + 4}});
    return grid;
}

// The back is listed only where it differs from the chest.
std::vector<std::pair<const char*, const Protection*>> armoured_places(const CrewStats& member) {
    if (member.back.pd.value == member.torso.pd.value && member.back.dr.value == member.torso.dr.value)
        return {{"Head", &member.head}, {"Torso", &member.torso}, {"Limbs", &member.limbs}};
    return {{"Head", &member.head}, {"Chest", &member.torso}, {"Back", &member.back}, {"Limbs", &member.limbs}};
}

Cell shield_cell(const CrewStats& member) {
    return {"PD " + cell(member.shield_pd).text, member.shield_pd.working};
}

Grid protection_grid(const CrewStats& member) {
    Grid grid{{{"Armour"}}, {{{"PD/DR"}}}};
    const auto add = [&](const char* place, Cell value) {
        grid.columns.push_back({place, Align::centre});
        grid.rows.front().cells.push_back(std::move(value));
    };
    for (const auto& [place, armour] : armoured_places(member))
        add(place, protection_cell(*armour));
    if (member.shield_pd.value != 0)
        add("Shield", shield_cell(member));
    return grid;
}

std::string armour_line(const CrewStats& member) {
    std::string line;
    for (const auto& [place, armour] : armoured_places(member))
        if (armour->pd.value != 0 || armour->dr.value != 0 ||
            weaker(armour->pd.basis, armour->dr.basis) == Basis::changed)
            append(line, slug(place) + " " + protection_cell(*armour).text);
    if (member.shield_pd.value != 0)
        append(line, "shield " + shield_cell(member).text);
    const bool has_pd = member.dodge.with_pd.value != member.dodge.bare.value;
    return line.empty() ? "none" : has_pd ? line + ". Defences are bare/with PD." : line;
}

} // namespace

Cell protection_cell(const Protection& protection) {
    return joined(cell(protection.pd), "/", cell(protection.dr), "PD", "DR");
}

Tiles defence_tiles(const CrewStats& member) {
    Tiles tiles{
        {{"Speed", cell(member.basic_speed)}, {"Move", cell(member.move)}, {"Dodge", defence_cell(member.dodge)}}};
    if (member.block)
        tiles.tiles.push_back({"Block", defence_cell(member.block)});
    return tiles;
}

Grid attack_grid(const CrewStats& member, Units units) {
    const auto missiles =
        std::ranges::count_if(member.attacks, [](const AttackStats& each) { return each.missile.has_value(); });
    const bool both = missiles > 0 && missiles < std::ssize(member.attacks);
    Grid grid{{{"Weapon"},
               {"Skill", Align::centre},
               {"Damage", Align::centre},
               {missiles > 0 ? "Range" : "Reach", Align::centre, "reach"},
               {both           ? "Parry or aim"
                : missiles > 0 ? "Aim"
                               : "Parry",
                Align::right, "parry"}}};
    for (const AttackStats& attack : member.attacks) {
        const auto& missile = attack.missile;
        grid.rows.push_back({{attack_name(attack), cell(attack.level), damage_cell(attack),
                              missile ? range_cell(*missile, units) : reach_text(attack),
                              missile ? fmt::format("SS {} Acc {}", missile->snap_shot, missile->accuracy)
                                      : defence_cell(attack.parry)}});
    }
    return grid;
}

std::string item_list(const std::vector<ItemStats>& items) {
    std::string list;
    for (const ItemStats& item : items)
        append(list,
               marked(fmt::format("{}", Times{item.name, item.count}), weaker(item.price.basis, item.weight.basis)));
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

Section crew_panel(const CrewStats& member, const std::string& description, const Rules& rules, Units units) {
    const std::string role = capitalised(keyword(member.role));
    Section section{member.name.empty() ? role : member.name, "Unnamed place", {}};
    if (!member.is_place)
        section.aside = {marked(fmt::format("{}, {} points", role, member.points.value), member.points.basis),
                         member.points.working};

    Tiles tiles;
    for (const Attribute attribute : all_attributes)
        tiles.tiles.push_back({std::string(abbreviation(attribute)), std::to_string(member.score(attribute))});
    std::ranges::move(defence_tiles(member).tiles, std::back_inserter(tiles.tiles));
    section.blocks.emplace_back(std::move(tiles));
    if (!description.empty())
        section.blocks.emplace_back(Paragraph{"", description, true});
    section.blocks.emplace_back(skill_grid(member));
    if (!member.attacks.empty())
        section.blocks.emplace_back(attack_grid(member, units));
    if (member.is_place) {
        add_paragraph(section, "Weapons",
                      fmt::format("any, at skill {}; thrust {}, swing {}", cell(member.skills.front().level).text,
                                  show(member.thrust.value), show(member.swing.value)));
    } else {
        add_paragraph(section, "PD/DR", armour_line(member));
        add_paragraph(section, "Traits", trait_list(member));
        if (!member.items.empty())
            add_paragraph(section, "Gear",
                          fmt::format("{}. {}; encumbrance {}.", item_list(member.items),
                                      cell(member.gear_weight, units).text, keyword(member.encumbrance.value)));
    }
    const int ht = member.score(Attribute::ht);
    Tracks tracks{{{"Wounds", ht, member.wounds, whole_constant(rules, "reeling-ht").value}}};
    add_ammunition(tracks, member.items);
    section.blocks.emplace_back(std::move(tracks));
    return section;
}

} // namespace chariot::sheet
