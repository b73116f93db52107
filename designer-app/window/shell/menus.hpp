#pragma once

class QMenu;

namespace chariot::window {

class MainWindow;

void add_menus(MainWindow& window);

/// A menu that lists the files last used.
[[nodiscard]] QMenu* recent_menu(MainWindow& window);

} // namespace chariot::window
