#pragma once

#include "window/widgets/line_list.hpp"

namespace chariot::window {

/// The name of a line that is the catalogue's or the user's own. Clearing it brings back the catalogue's.
template <class Line, class Rule>
[[nodiscard]] Binding<std::string> line_name(const Document& document, const Lens<Line>& line,
                                             Table<Rule> Rules::*table) {
    const auto usual = [&document, table](const Line& each) {
        const Rule* rule = (document.rules().*table).find(each.id);
        return rule == nullptr ? std::string() : rule->name;
    };
    return line.bind([usual](const Line& each) { return each.name.empty() ? usual(each) : each.name; },
                     [usual](Line& each, const std::string& typed) {
                         // The user's own line cannot go without a name, even for a moment.
                         if (!typed.empty() || !each.id.empty())
                             each.name = typed == usual(each) ? "" : typed;
                     });
}

/// Gear or cargo, with a box to add more.
class ItemList : public QWidget {
    Q_OBJECT

public:
    ItemList(Form& form, const Lens<std::vector<Item>>& items, const QString& prompt);

    /// The name of one line, or else the box that adds one.
    [[nodiscard]] QWidget* field(int index) const;

private:
    LineList* lines_;
    AddBox* add_;
};

} // namespace chariot::window
