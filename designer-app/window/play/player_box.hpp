#pragma once

#include "play/game/computer.hpp"

#include <QComboBox>
#include <QCoreApplication>

namespace chariot::window {

/// Who plays a side.
class PlayerBox : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(PlayerBox)

public:
    explicit PlayerBox(play::Player player) {
        setAccessibleName(tr("Played by"));
        addItem(tr("Person"), static_cast<int>(play::Player::person));
        addItem(tr("Computer"), static_cast<int>(play::Player::computer));
        addItem(tr("Chance"), static_cast<int>(play::Player::random));
        setCurrentIndex(findData(static_cast<int>(player)));
    }

    [[nodiscard]] play::Player player() const { return static_cast<play::Player>(currentData().toInt()); }
};

} // namespace chariot::window
