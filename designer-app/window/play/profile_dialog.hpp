#pragma once

#include "play/game/book.hpp"

#include <QDialog>

namespace chariot::window {

/// A form for typing a profile of any kind.
class ProfileDialog : public QDialog {
    Q_OBJECT

public:
    ProfileDialog(const play::Kind& kind, play::Profile profile, QWidget* parent);

    [[nodiscard]] const play::Profile& profile() const { return profile_; }

private:
    [[nodiscard]] QWidget* make_field(const play::Field& field);
    [[nodiscard]] QWidget* make_look();

    play::Profile profile_;
};

} // namespace chariot::window
