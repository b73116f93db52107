#pragma once

class QMenu;
class QWidget;

namespace chariot::window {

class Document;

/// Offers to resume each game that a crash or a shutdown cut short.
void offer_interrupted_games(QWidget* window);

/// Adds an action for each scenario, and those that resume a game. References are printed by `window`'s Output.
void add_play_actions(QMenu& menu, Document& document, QWidget* window);

} // namespace chariot::window
