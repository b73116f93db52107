#include "window/games/play_menu.hpp"

#include "core/refusal.hpp"
#include "files/file.hpp"
#include "games/scenario_file.hpp"
#include "games/scenarios.hpp"
#include "paint/strings.hpp"
#include "window/document/document.hpp"
#include "window/files/audience.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/output.hpp"
#include "window/games/setup_dialog.hpp"

#include <QDateTime>
#include <QMenu>

namespace chariot::window {
namespace {

PrintSheet printer_of(QWidget* window) {
    return [window](const sheet::Sheet& page) {
        if (auto* const output = window->findChild<Output*>())
            output->print(sheet::binder_of({page}), true);
    };
}

// The setup comes back after each game, so that typed forces are still there for the next.
void set_up_and_play(const games::Scenario& scenario, const Document& document, QWidget* window) {
    const std::optional<Snapshot> file = snapshot_to_share(window, document.snapshot());
    if (!file)
        return;
    SetupDialog setup(scenario, *file, document.chariot() ? file->chariots().at(document.focus().index) : nullptr,
                      printer_of(window), window);
    while (setup.exec() == QDialog::Accepted) {
        GameDialog(setup.match(), printer_of(window), window).exec();
        setup.draw_seed();
    }
}

games::Match game_in(const QString& path) {
    return require(read_match(require(read_file(path_of(path))), path.toStdString()));
}

void resume_game(QWidget* window) {
    const QString path = ask_open_path(window, GameDialog::tr("Resume a Game"), GameDialog::tr("Saved games (*.game)"));
    if (!path.isEmpty())
        reporting(window, GameDialog::tr("The game was not resumed."),
                  [&] { GameDialog(game_in(path), printer_of(window), window).exec(); });
}

} // namespace

void offer_interrupted_games(QWidget* window) {
    for (const Recovery::Copy& copy : Recovery::left_behind(Recovery::Kind::game)) {
        const QString& path = copy.file;
        Result<games::Match> match = attempt([&] { return game_in(path); });
        const QString name = match ? to_qt(match->scenario().book.name) : GameDialog::tr("A game");
        const int answer =
            ask(window, GameDialog::tr("%1 was being played when Chariot closed.").arg(name),
                GameDialog::tr("A copy was kept at %1.").arg(QLocale().toString(copy.time, QLocale::ShortFormat)),
                {GameDialog::tr("&Resume"), GameDialog::tr("&Discard"), GameDialog::tr("Ask next time")});
        if (answer == 0)
            reporting(window, GameDialog::tr("The copy could not be read, and has been left where it is."),
                      [&] { GameDialog(require(std::move(match)), printer_of(window), window, path).exec(); });
        else if (answer == 1)
            Recovery::erase(path);
    }
}

void add_play_actions(QMenu& menu, Document& document, QWidget* window) {
    for (const games::Scenario* scenario : games::scenarios()) {
        QString title = to_qt(scenario->book.name);
        if (const qsizetype space = title.indexOf(' '); space >= 0)
            title[space + 1] = title[space + 1].toUpper();
        menu.addAction("&" + title + "…", window,
                       [scenario, &document, window] { set_up_and_play(*scenario, document, window); })
            ->setStatusTip(to_qt(scenario->book.description));
    }
    menu.addSeparator();
    menu.addAction(GameDialog::tr("Resume a Saved &Game…"), window, [window] { resume_game(window); });
    QAction* const recover = menu.addAction(GameDialog::tr("Resume an &Interrupted Game…"), window,
                                            [window] { offer_interrupted_games(window); });
    QObject::connect(&menu, &QMenu::aboutToShow, recover,
                     [recover] { recover->setVisible(!Recovery::left_behind(Recovery::Kind::game).empty()); });
}

} // namespace chariot::window
