#pragma once

#include "play/game/computer.hpp"
#include "play/game/scenario.hpp"
#include "window/document/snapshot.hpp"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QMenu;
class QPushButton;

namespace chariot::window {

class PlayerBox;

/// One of a file's designs as a profile that needs nothing more from the file. Refuses one that cannot be driven.
[[nodiscard]] play::Profile profile_of(const play::Book& book, const Snapshot& file,
                                       const std::shared_ptr<const Evaluated>& design);

/// Sets up one side: who plays it, and what it brings.
class ForcePage : public QWidget {
    Q_OBJECT

public:
    ForcePage(const play::Scenario& scenario, int side, Snapshot file, play::Force force, play::Player player);

    [[nodiscard]] const play::Force& force() const { return force_; }
    [[nodiscard]] play::Player player() const;
    /// Offers to save typed profiles that are in no file. False if the user would rather keep them here.
    [[nodiscard]] bool may_give_up();

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QMenu* make_force_menu();
    [[nodiscard]] QMenu* make_add_menu();
    void set_force(play::Force force);
    void list_profiles(int current);
    /// Empty if cancelled.
    [[nodiscard]] std::vector<play::Profile> ask_designs();
    /// Changes the profile in a row, or adds one in the row past the last.
    void type_profile(const play::Profile& start, int row);
    void open_force();
    bool save_force();

    const play::Scenario& scenario_;
    int side_;
    Snapshot file_;
    play::Force force_;
    bool typed_ = false;
    QLineEdit* name_;
    PlayerBox* player_;
    QListWidget* list_;
    QList<QPushButton*> needing_a_row_;
};

} // namespace chariot::window
