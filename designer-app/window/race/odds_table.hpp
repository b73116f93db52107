#pragma once

#include "race/forecast.hpp"

#include <QTreeWidget>

namespace chariot::window {

/// Each entrant's chances of winning and of crashing, as bars with their intervals.
class RaceOddsTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { chariot_column, temper_column, wins_column, crashes_column, time_column };

    explicit RaceOddsTable(QWidget* parent = nullptr);

    void set_forecast(const race::Race& race, const race::Forecast& forecast);
};

} // namespace chariot::window
