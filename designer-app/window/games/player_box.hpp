#pragma once

#include "games/computer.hpp"

#include <QComboBox>
#include <QCoreApplication>

namespace chariot::window {

/// Who plays a side.
class PlayerBox : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(PlayerBox)

public:
    explicit PlayerBox(games::Player player) {
        setAccessibleName(tr("Played by"));
        addItem(tr("Person"), static_cast<int>(games::Player::person));
        addItem(tr("Computer"), static_cast<int>(games::Player::computer));
        addItem(tr("Chance"), static_cast<int>(games::Player::random));
        setCurrentIndex(findData(static_cast<int>(player)));
    }

    [[nodiscard]] games::Player player() const { return static_cast<games::Player>(currentData().toInt()); }
};

} // namespace chariot::window
