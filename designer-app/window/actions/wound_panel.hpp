#pragma once

#include "actions/wounds.hpp"
#include "window/widgets/form.hpp"

class QPushButton;
class QVBoxLayout;

namespace chariot::window {

/// The hit points that the crew, animals, reins and body have lost. These are part of the design: undone and saved with
/// it.
class WoundPanel : public QWidget {
    Q_OBJECT

public:
    explicit WoundPanel(Document& document, QWidget* parent = nullptr);

    /// Catches up with the document.
    void refresh();

private:
    void rebuild();
    QWidget* fate_field(std::size_t member, const QString& name);

    Document& document_;
    std::vector<actions::WoundTrack> tracks_;
    QPushButton* heal_;
    QPushButton* split_;
    QVBoxLayout* holder_;
    /// Replaced together whenever there is something else to track.
    QWidget* rows_ = nullptr;
    Form* form_ = nullptr;
};

} // namespace chariot::window
