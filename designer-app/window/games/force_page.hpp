#pragma once

#include "games/computer.hpp"
#include "games/scenario.hpp"
#include "window/document/snapshot.hpp"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QMenu;
class QPushButton;

namespace chariot::window {

class PlayerBox;

/// One of a file's designs as a profile that needs nothing more from the file. Refuses one that cannot be driven.
[[nodiscard]] games::Profile profile_of(const games::Book& book, const Snapshot& file,
                                        const std::shared_ptr<const Evaluated>& design);

/// Sets up one side: who plays it, and what it brings.
class ForcePage : public QWidget {
    Q_OBJECT

public:
    ForcePage(const games::Scenario& scenario, int side, Snapshot file, games::Force force, games::Player player);

    [[nodiscard]] const games::Force& force() const { return force_; }
    [[nodiscard]] games::Player player() const;
    /// Offers to save typed profiles that are in no file. False if the user would rather keep them here.
    [[nodiscard]] bool may_give_up();

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QMenu* make_force_menu();
    [[nodiscard]] QMenu* make_add_menu();
    void set_force(games::Force force);
    void list_profiles(int current);
    /// Empty if cancelled.
    [[nodiscard]] std::vector<games::Profile> ask_designs();
    /// Changes the profile in a row, or adds one in the row past the last.
    void type_profile(const games::Profile& start, int row);
    void open_force();
    bool save_force();

    const games::Scenario& scenario_;
    int side_;
    Snapshot file_;
    games::Force force_;
    bool typed_ = false;
    QLineEdit* name_;
    PlayerBox* player_;
    QListWidget* list_;
    QList<QPushButton*> needing_a_row_;
};

} // namespace chariot::window
