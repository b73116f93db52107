#pragma once

#include "window/widgets/form.hpp"

/// Fields for what a row states on the spot.
namespace chariot::window {

/// A grid of some of a row's own figures, each left out in an edition that lacks it. `beneath` gives the entry that
/// they are laid over.
[[nodiscard]] QLayout* own_figure_fields(Form& form, RuleKind kind, const Lens<RuleValues>& values,
                                         const std::function<const Entry*()>& beneath,
                                         std::initializer_list<std::string_view> names, int abreast = 3);

/// A row's own attacks, each with its fields.
[[nodiscard]] QWidget* attack_list(Form& form, const Lens<std::vector<Attack>>& attacks);

/// A button that adds one.
[[nodiscard]] QWidget* attack_button(const Lens<std::vector<Attack>>& attacks);

/// The attack that a new one starts as.
[[nodiscard]] Attack plain_attack();

/// What an attack or technique can be rolled against: the current character's skills first. `held` is among them.
[[nodiscard]] Choices roll_choices(const Document& document, const Id& held);

} // namespace chariot::window
