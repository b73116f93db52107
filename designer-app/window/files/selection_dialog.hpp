#pragma once

#include "window/document/document.hpp"

namespace chariot::window {

/// Asks whether to print or export the selection or the whole campaign, where there is a choice. Empty if called off.
/// `fresh_leaf` is null where two-sided printing does not arise.
[[nodiscard]] std::optional<Loaded> ask_designs(QWidget* window, const Document& document, bool* fresh_leaf);

/// What to call some designs, in a file's name or a question.
[[nodiscard]] QString name_of(const Loaded& designs);

} // namespace chariot::window
