#pragma once

#include "window/widgets/form.hpp"

/// A character's spells and techniques, each with a box to add more.
namespace chariot::window {

[[nodiscard]] QLayout* spell_list(Form& form, const Lens<std::vector<Spell>>& spells);
[[nodiscard]] QLayout* technique_list(Form& form, const Lens<std::vector<Technique>>& techniques);

} // namespace chariot::window
