#pragma once

class QMenu;
class QWidget;

namespace chariot::window {

class Document;

/// Adds an action for each scenario, and one to resume a saved game. References are printed by `window`'s Output.
void add_play_actions(QMenu& menu, Document& document, QWidget* window);

} // namespace chariot::window
