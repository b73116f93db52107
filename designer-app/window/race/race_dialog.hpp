#pragma once

#include "core/format.hpp"
#include "race/race.hpp"
#include "race/record.hpp"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace chariot::window {

class RaceEntrantList;
class OddsPage;
class RaceReplayPage;

/// The Race view. It runs the race afresh whenever a choice changes.
class RaceDialog : public QDialog {
    Q_OBJECT

public:
    /// `selected` are indexes into `chariots`, and start in the race. With fewer than two, it finds rivals of that
    /// edition.
    RaceDialog(std::vector<std::shared_ptr<const Evaluated>> chariots, const std::vector<int>& selected,
               Edition edition, Units units, QWidget* parent = nullptr);

    /// Adds a user's track file to the tracks and chooses it, or says what is wrong with it.
    void open_track(const QString& path);

Q_SIGNALS:
    void damage_kept(const chariot::race::Race& race, const chariot::race::Record& record);

private:
    [[nodiscard]] QWidget* make_choices();
    void enter_first(const std::vector<int>& selected);
    void pick_entrants();
    void pick_track_file();
    void take_track();
    void prepare_race();
    void run_race();
    void set_notice(const QString& text);

    std::vector<std::shared_ptr<const Evaluated>> chariots_;
    Edition edition_;
    std::vector<race::Track> tracks_;
    /// Null while the choices make no race.
    std::shared_ptr<const race::Race> race_;

    QComboBox* track_;
    QSpinBox* laps_;
    QSpinBox* seed_;
    RaceEntrantList* entrants_;
    QPushButton* add_;
    QLabel* notice_;
    QStackedWidget* stage_;
    QLabel* refusal_;
    RaceReplayPage* replay_;
    Units units_;
    OddsPage* odds_;
};

} // namespace chariot::window
