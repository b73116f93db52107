#pragma once

#include "window/widgets/add_box.hpp"
#include "window/widgets/line_list.hpp"

namespace chariot::window {

/// The current character's gear, or the cargo of the chariot in focus, with a box to add more.
class ItemList : public QWidget {
    Q_OBJECT

public:
    enum class Holder : std::uint8_t { character, chariot };
    ItemList(Form& form, Holder holder);

    /// The name of one line, or else the box that adds one.
    [[nodiscard]] QWidget* field(int index) const;

private:
    QLayout* line_fields(Form& line, std::size_t index) const;
    QLayout* details(Form& form, std::size_t index);
    void make_rule(std::size_t index);

    Document& document_;
    Holder holder_;
    Lens<std::vector<Item>> items_;
    LineList* lines_ = nullptr;
    AddBox* add_ = nullptr;
};

} // namespace chariot::window
