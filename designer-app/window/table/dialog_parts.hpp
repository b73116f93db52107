#pragma once

#include <QPushButton>

/// What the dialogs of the race and of the games are made from, beyond a page's pieces.
namespace chariot::window {

/// A button that is named for its words. Enter in another field does not press it.
[[nodiscard]] QPushButton* named_button(const QString& words);
void reword(QAbstractButton* button, const QString& words);

/// Gives a dialog this size, or as much as leaves its title bar and frame on the screen.
void size_to_fit(QWidget* dialog, QSize wanted);

} // namespace chariot::window
