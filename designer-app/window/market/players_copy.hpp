#pragma once

#include "window/document/document.hpp"

namespace chariot::window {

/// Writes the players' copy of the campaign. Returns what was done, for the status line; empty if nothing was.
QString send_to_players(const Document& document, QWidget* parent);

/// Asks for their file, shows each change in it, and makes them as one step if the GM accepts.
QString merge_from_players(Document& document, QWidget* parent);

} // namespace chariot::window
