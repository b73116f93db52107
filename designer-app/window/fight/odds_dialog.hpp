#pragma once

#include "window/document/snapshot.hpp"

class QWidget;

namespace chariot::window {

/// Has the computer play a fight many times from where it stands, and shows each side's chance.
void show_fight_odds(QWidget* parent, const fight::Fight& start, const Rules& rules);

} // namespace chariot::window
