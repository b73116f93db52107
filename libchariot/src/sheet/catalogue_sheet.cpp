#include "sheet/catalogue_sheet.hpp"

#include "core/text.hpp"
#include "rules/lookup.hpp"
#include "rules/own_figures.hpp"
#include "rules/rule_field.hpp"

#include <algorithm>
#include <set>

namespace chariot::sheet {

Sheet catalogue_sheet(const Rules& rules, RuleKind kind) {
    const RuleSchema& schema = schema_of(kind);
    const std::vector<const Entry*> entries = entries_of(rules, kind);
    const auto says_something = [](const std::string& value) {
        return !value.empty() && value != "0" && value != "false";
    };

    std::vector<const RuleField*> shown;
    Grid grid{{{"id"}}};
    for (const RuleField& field : schema.fields) {
        const bool used = std::ranges::any_of(entries, [&](const Entry* each) {
            const std::string value = field.get(*each).value;
            return says_something(value) &&
                   (field.required || field.type == FieldType::choice || value != field.get(blank_entry(kind)).value);
        });
        if (used && field.counts_in(rules.edition) && field.name != "look" && field.name != "colour" &&
            field.name != "note") {
            shown.push_back(&field);
            const bool number = field.type == FieldType::whole || field.type == FieldType::number;
            grid.columns.push_back({std::string(field.name), number ? Align::right : Align::left});
        }
    }
    grid.columns.push_back({"basis"});
    for (const Entry* each : entries) {
        Row& row = grid.rows.emplace_back(Row{{each->id}});
        std::set<Basis> bases;
        for (const RuleField* field : shown) {
            const Sourced<std::string> value = field->get(*each);
            row.cells.emplace_back(value.value == "false" ? "" : marked(value.value, value.basis));
            if (value.basis != Basis::design && (says_something(value.value) || field->required))
                bases.insert(value.basis);
        }
        std::string list;
        for (const Basis basis : bases)
            append(list, keyword(basis));
        row.cells.emplace_back(std::move(list));
    }
    return {std::string(schema.title), "", {wide({"", {}, {std::move(grid)}})}};
}

} // namespace chariot::sheet
