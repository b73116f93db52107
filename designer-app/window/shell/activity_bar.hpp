#pragma once

#include <QWidget>

namespace chariot::window {

class MainWindow;

/// Switches among Design, Market and Table, and offers the dialogs that belong to each.
class ActivityBar : public QWidget {
    Q_OBJECT
public:
    explicit ActivityBar(MainWindow& window);
};

} // namespace chariot::window
