#pragma once

#include "window/document/document.hpp"

class QAction;

namespace chariot::window {

/// What can be done to the things in a campaign. The list's buttons and the menus share these.
class CampaignActions : public QObject {
    Q_OBJECT

public:
    CampaignActions(Document& document, QWidget* window);

    /// Adds everything in another campaign, and selects it.
    void add(const QString& step, const Campaign& other);

    /// A chariot, a character, animals, or the contents of a file.
    [[nodiscard]] const QList<QAction*>& adding() const { return adding_; }
    /// Cut, copy and paste.
    [[nodiscard]] const QList<QAction*>& clipboard() const { return clipboard_; }
    /// Duplicate, rename, set side, split, move up, move down and delete.
    [[nodiscard]] const QList<QAction*>& arranging() const { return arranging_; }

Q_SIGNALS:
    void added();
    /// What was added has yet to be filled in.
    void blank_added();
    void done(const QString& what);
    void rename_wanted();

private:
    QAction* action(const QString& text, const QKeySequence& keys, const std::function<void()>& work);
    QAction* needing_picks(QAction* made);
    /// One that changes what is selected.
    QAction* picked_action(const QString& text, const QKeySequence& keys,
                           const std::function<Picks(Campaign&, const Picks&)>& work);
    bool copy();
    void paste();
    void add_file();
    void add_chariot();
    void choose_side();

    Document& document_;
    QWidget* window_;
    QList<QAction*> adding_;
    QList<QAction*> clipboard_;
    QList<QAction*> arranging_;
};

} // namespace chariot::window
