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
    /// `edition` is that of the file to be added to. With none, it is the user's choice, which is remembered.
    PresetGallery(const QString& verb, QWidget* beside, std::optional<Edition> edition, QWidget* parent = nullptr);

    /// Shows a gallery in a dialog. Empty if cancelled.
    [[nodiscard]] static std::optional<Chariot> choose(QWidget* parent, const QString& title, const QString& verb,
                                                       std::optional<Edition> edition);

    /// Puts these at the right of the first row.
    void add_beside_editions(const QList<QWidget*>& widgets);
    void focus_list();
    /// The one that is highlighted.
    [[nodiscard]] const Chariot& current() const;

Q_SIGNALS:
    void chosen(const chariot::Chariot& chariot);

private:
    QLayout* edition_row(std::optional<Edition> fixed);

    PresetModel* model_;
    QListView* list_;
    QLayout* first_row_ = nullptr;
};

} // namespace chariot::window
