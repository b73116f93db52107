#pragma once

#include "games/book.hpp"

#include <QDialog>

namespace chariot::window {

/// A form for typing a profile of any kind.
class ProfileDialog : public QDialog {
    Q_OBJECT

public:
    ProfileDialog(const games::Kind& kind, games::Profile profile, QWidget* parent);

    [[nodiscard]] const games::Profile& profile() const { return profile_; }

private:
    [[nodiscard]] QWidget* make_field(const games::Field& field);
    [[nodiscard]] QWidget* make_look();

    games::Profile profile_;
};

} // namespace chariot::window
