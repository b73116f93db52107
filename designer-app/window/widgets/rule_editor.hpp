#pragma once

#include "rules/rule_field.hpp"
#include "window/widgets/form.hpp"

namespace chariot::window {

/// A field for one attribute of the catalogue's grammar. `entries` gives the choices for a reference.
[[nodiscard]] QWidget* rule_editor(Form& form, const RuleField& field, const Binding<std::string>& text,
                                   const std::function<Choices()>& entries);

} // namespace chariot::window
