#pragma once

#include "core/format.hpp"
#include "race/replay.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace chariot::window {

class RaceAccountList;
class RaceTrackView;

/// One race: its replay beside its account.
class RaceReplayPage : public QWidget {
    Q_OBJECT

public:
    explicit RaceReplayPage(Units units, QWidget* parent = nullptr);

    /// Runs the race, and waits at its start.
    void set_race(std::shared_ptr<const race::Race> race, std::uint64_t seed);
    void focus_play();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void lay_out();
    void set_playing(bool playing);
    void advance();
    void seek(double seconds);

    Units units_;
    std::shared_ptr<const race::Race> race_;
    std::uint64_t seed_ = 0;
    race::Record record_;
    std::optional<race::Replay> replay_;
    double time_ = 0;
    /// Until the user picks a speed, it suits the length of the race.
    bool speed_picked_ = false;
    QTimer frames_;
    QElapsedTimer since_frame_;

    RaceTrackView* track_;
    QPushButton* play_;
    QSlider* scrubber_;
    QLabel* clock_;
    QComboBox* speed_;
    QComboBox* follow_;
    RaceAccountList* account_;
};

} // namespace chariot::window
