#include "crew_sheet/house_rule_list.hpp"

#include <chariot/io/parts.hpp>

#include "actions/actor.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "rules/lookup.hpp"
#include "rules/rule_field.hpp"

namespace chariot::sheet {
namespace {

bool is_from_pack(const HouseRule& rule, Edition edition) {
    static const HouseRules third = require(load_pack("mythic", Edition::third));
    static const HouseRules fourth = require(load_pack("mythic", Edition::fourth));
    return std::ranges::count(edition == Edition::third ? third : fourth, rule) > 0;
}

std::string change_text(const RuleField& field, const std::string& value, Units units) {
    if (field.unit != Unit::plain && field.unit != Unit::points)
        return fmt::format("{} {}", field.label, show(parse_number(value, field.range, field.name), field.unit, units));
    return fmt::format("{} {}", field.label, value.empty() ? "none" : value);
}

Subject renamed(const Subject& subject, const HouseRules& bearing) {
    std::map<std::pair<RuleKind, Id>, std::string> names;
    for (const HouseRule& rule : bearing) {
        const bool attack = rule.kind == RuleKind::attack;
        const RuleKind kind = attack ? RuleKind::item : rule.kind;
        const Id& id = attack ? entry(subject->rules.attacks, rule.id).item : rule.id;
        if (const Entry* const found = find_entry(subject->rules, kind, id);
            found != nullptr && schema_of(kind).field("name") != nullptr && !is_from_pack(rule, subject->rules.edition))
            names[{kind, id}] = marked(found->name, Basis::changed);
    }
    HouseRules renames;
    for (const auto& [key, name] : names)
        renames.push_back({key.first, key.second, false, {{"name", name}}});
    // A name that is already as long as it may be goes without.
    const Result<Rules> rules = subject->rules.with(renames);
    if (renames.empty() || !rules)
        return subject;
    if (subject->on_foot)
        return actions::on_foot(std::get<Character>(subject->chariot.crew.front()), *rules);
    Chariot chariot = subject->chariot;
    chariot.house_rules.clear();
    return std::make_shared<const Evaluated>(market::appraised(std::move(chariot), *rules));
}

void each_cell(Section& section, const std::function<void(Cell&)>& work) {
    work(section.aside);
    for (Block& block : section.blocks) {
        if (auto* const grid = std::get_if<Grid>(&block))
            for (Row& row : grid->rows)
                std::ranges::for_each(row.cells, work);
        else if (auto* const tiles = std::get_if<Tiles>(&block))
            std::ranges::for_each(tiles->tiles, work, &Tile::value);
    }
}

} // namespace

Section house_rules_section(const HouseRules& house_rules, const Rules& rules, Units units) {
    Section section{"House rules", {}, {}};
    std::string packed;
    for (const HouseRule& rule : house_rules) {
        if (is_from_pack(rule, rules.edition)) {
            append(packed, entry_title(rules, rule.kind, rule.id));
            continue;
        }
        std::string changes;
        for (const RuleField& field : schema_of(rule.kind).fields)
            if (const auto value = rule.values.find(field.name); value != rule.values.end())
                append(changes, change_text(field, value->second, units), "; ");
        add_paragraph(section, entry_title(rules, rule.kind, rule.id), rule.is_new ? "A new entry." : changes);
    }
    add_paragraph(section, "From the mythic pack", packed);
    return section;
}

Sheet with_entries_marked(const Subject& subject, const HouseRules& bearing,
                          const std::function<Sheet(const Subject&)>& make) {
    if (bearing.empty())
        return make(subject);
    constexpr std::size_t most_named = 6;
    std::string names;
    for (const HouseRule& rule : bearing | std::views::take(most_named))
        append(names, entry_title(subject->rules, rule.kind, rule.id));
    const Term naming{Step::remark,
                      fmt::format("House rules in force: {}{}", names, bearing.size() > most_named ? ", and more" : ""),
                      {},
                      Unit::plain,
                      Basis::changed};

    Sheet sheet = make(renamed(subject, bearing));
    const auto move_mark = [&](Cell& figure) {
        if (std::ranges::count(figure.working, Basis::changed, &Term::basis) == 0)
            return;
        figure.text = unmarked(figure);
        figure.working.push_back(naming);
    };
    for (Band& band : sheet.bands)
        for (Section& section : band.columns | std::views::join)
            each_cell(section, move_mark);
    return sheet;
}

} // namespace chariot::sheet
