#pragma once

#include "window/widgets/add_box.hpp"
#include "window/widgets/line_list.hpp"

namespace chariot::window {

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
