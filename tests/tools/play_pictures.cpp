#include "tools/play_pictures.hpp"

#include <chariot/io/presets.hpp>

#include "core/refusal.hpp"
#include "files/preset_subject.hpp"
#include "games/scenarios.hpp"
#include "window/games/setup_dialog.hpp"
#include "window/race/race_dialog.hpp"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

namespace chariot::screenshots {
namespace {

using Keep = std::function<void(QWidget&, const QString&)>;

template <class Widget>
Widget& control(const QWidget& view, const QString& name) {
    for (Widget* const each : view.findChildren<Widget*>())
        if (each->accessibleName() == name)
            return *each;
    refuse("no control is named {}", name.toStdString());
}

void await_words(const QPushButton& button, const QString& words) {
    if (!QTest::qWaitFor([&] { return button.text() == words; }, 300'000))
        refuse("the odds did not come");
}

void take_race_odds(const Keep& keep) {
    window::RaceDialog race({preset_subject("biga"), preset_subject("quadriga"), preset_subject("egyptian")}, {0, 1, 2},
                            Edition::third, Units::imperial);
    control<QSpinBox>(race, "Seed").setValue(1);
    control<QComboBox>(race, "Track").setCurrentText("Rough course");
    const QPushButton& run = control<QPushButton>(race, "Run");
    race.resize(1100, 420);
    race.show();
    race.findChild<QTabWidget*>()->setCurrentIndex(1);
    await_words(run, "Ru&n");
    keep(race, "race-odds");
}

void take_match_up(const Keep& keep) {
    Loaded club;
    club.campaign.chariots = {require(load_preset("celtic"))};
    const window::Snapshot file(club);
    window::SetupDialog setup(games::scenario_named("road"), file, file.chariots().front(), {}, nullptr);
    control<QSpinBox>(setup, "Seed").setValue(1);
    setup.resize(1100, 520);
    setup.show();
    QTimer::singleShot(0, &setup, [&] {
        QWidget& odds = *QApplication::activeModalWidget();
        odds.resize(680, 280);
        await_words(control<QPushButton>(odds, "Cancel"), "Ru&n");
        keep(odds, "match-up");
        odds.close();
    });
    control<QPushButton>(setup, "Is It Fair?").click();
}

/// The computer plays `moves`, and goes on until its choice has `words` in it. A person is then advised to take that.
void take_board(const Keep& keep, const char* game, std::size_t moves, std::string_view words) {
    const games::Scenario& scenario = games::scenario_named(game);
    games::Match match(scenario, games::usual_setup(scenario), {}, 7);
    while (match.moves().size() < moves || !match.game().offer(match.suggestion()).label.contains(words)) {
        match.play(match.suggestion());
        if (!match.waiting_for())
            refuse("the {} game ended before its picture", game);
    }
    match.set_player(match.game().to_move(), games::Player::person);
    window::GameDialog table(match, {}, nullptr);
    table.resize(1260, 656);
    table.show();
    control<QPushButton>(table, "Advise Me").click();
    QTest::qWait(1500);
    keep(table, game);
}

} // namespace

void take_play(const Keep& keep) {
    take_race_odds(keep);
    take_match_up(keep);
    take_board(keep, "road", 10, "Ram");
    take_board(keep, "arena", 36, "attack");
    take_board(keep, "landing", 16, "harass");
}

} // namespace chariot::screenshots
