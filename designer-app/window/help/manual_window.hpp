#pragma once

#include <QDialog>

namespace chariot::window {

/// The manual, with its contents beside it.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Brings up the manual that belongs to a window, making it the first time.
    static void show_for(QWidget* window);

private:
    explicit ManualWindow(QWidget* parent);
};

} // namespace chariot::window
