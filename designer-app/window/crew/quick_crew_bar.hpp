#pragma once

#include "stats/quick_crew.hpp"
#include "window/document/document.hpp"

class QCheckBox;
class QSpinBox;

namespace chariot::window {

/// Fills the current place with a ready-made character, at one click.
class QuickCrewBar : public QWidget {
    Q_OBJECT

public:
    explicit QuickCrewBar(Document& document, QWidget* parent = nullptr);

private:
    void fill_place(Calling calling);

    Document& document_;
    QSpinBox* points_;
    QSpinBox* seed_;
    QCheckBox* replace_;
    /// Who was made last. Another click replaces them, until the user has changed them.
    std::optional<Character> last_;
    Calling last_calling_ = Calling::driver;
};

} // namespace chariot::window
