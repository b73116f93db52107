#pragma once

#include <chariot/model/chariot.hpp>

#include <QWidget>

#include <optional>

class QListView;

namespace chariot::window {

class PresetModel;

/// The ready-made chariots, each with its drawing.
class PresetGallery : public QWidget {
    Q_OBJECT

public:
    /// `verb` is the button's text. `beside` goes next to the button.
    PresetGallery(const QString& verb, QWidget* beside, QWidget* parent = nullptr);

    /// Shows a gallery in a dialog. Empty if cancelled.
    [[nodiscard]] static std::optional<Chariot> choose(QWidget* parent, const QString& title, const QString& verb);

    /// The one that is highlighted.
    void focus_list();
    [[nodiscard]] const Chariot& current() const;

Q_SIGNALS:
    void chosen(const chariot::Chariot& chariot);

private:
    PresetModel* model_;
    QListView* list_;
};

} // namespace chariot::window
