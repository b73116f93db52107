#pragma once

#include "window/widgets/editor.hpp"

namespace chariot::window {

/// Every field of one line of animals, in a team or the roster.
[[nodiscard]] QVBoxLayout* animal_fields(Form& form, const Lens<Animal>& animal, Range count);

/// The roster's animal in focus.
class SpareAnimalView : public Editor {
    Q_OBJECT

public:
    explicit SpareAnimalView(Document& document, QWidget* parent = nullptr);
};

} // namespace chariot::window
