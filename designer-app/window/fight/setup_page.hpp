#pragma once

#include "window/fight/session.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace chariot::window {

class CampaignActions;
class LevyTable;

/// Chooses who fights, and where, while there is no fight.
class FightSetup : public QWidget {
    Q_OBJECT
public:
    FightSetup(FightSession& session, const CampaignActions& actions);

    void refresh();

private:
    [[nodiscard]] QWidget* soldiers_button();
    void list_sides();
    [[nodiscard]] fight::Fight mustered(const Campaign& campaign);
    void start();

    FightSession& session_;
    LevyTable* levies_;
    QSpinBox* distance_;
    QComboBox* going_;
    QComboBox* quarry_;
    QSpinBox* escape_;
    QComboBox* computer_;
};

} // namespace chariot::window
