#pragma once

#include "core/text.hpp"
#include "rules/tables.hpp"
#include "window/widgets/form.hpp"

#include <QLineEdit>

namespace chariot::window {

/// The name of a line that is the catalogue's or the user's own. Clearing it brings back the catalogue's.
/// A line of the user's own becomes the catalogue's when it is renamed so, or the rules would not know it.
template <class Line, class Rule>
[[nodiscard]] QLineEdit* line_name(Form& form, const QString& name, const Lens<Line>& line, Table<Rule> Rules::*table) {
    const Document& document = form.document();
    const auto usual = [&document, table](const Line& each) {
        const Rule* rule = (document.rules().*table).find(each.id);
        return rule == nullptr ? std::string() : rule->name;
    };
    QLineEdit* const field =
        form.text(name, line.bind([usual](const Line& each) { return each.name.empty() ? usual(each) : each.name; },
                                  [usual](Line& each, const std::string& typed) {
                                      // The user's own line cannot go without a name, even for a moment.
                                      if (!typed.empty() || !each.id.empty())
                                          each.name = typed == usual(each) ? "" : typed;
                                  }));
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, line, table, &document] {
        if (!field->isModified() || line.get() == nullptr || !line.get()->id.empty())
            return;
        // One that has been given figures of its own would lose them.
        if constexpr (requires { line.get()->figures; })
            if (!line.get()->figures.empty() || !line.get()->attacks.empty())
                return;
        const auto entries = (document.rules().*table).entries();
        const auto rule = std::ranges::find_if(
            entries, [&](const Rule& each) { return equal_ignoring_case(each.name, line.get()->name); });
        if (rule == entries.end())
            return;
        line.edit(Form::edit_of(field), [&](Line& own) {
            Line listed{rule->id};
            listed.note = own.note;
            if constexpr (requires { own.speciality; })
                listed.speciality = own.speciality;
            if constexpr (std::is_same_v<Line, Item>) {
                listed.count = own.count;
                listed.equipped = own.equipped;
            } else if constexpr (!std::is_same_v<Line, Trait>) {
                listed.points = own.points;
                listed.level = own.level;
            }
            own = listed;
        });
    });
    return field;
}

} // namespace chariot::window
