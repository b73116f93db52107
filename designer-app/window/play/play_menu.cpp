#include "window/play/play_menu.hpp"

#include "core/refusal.hpp"
#include "io/file.hpp"
#include "io/scenario_file.hpp"
#include "paint/strings.hpp"
#include "play/scenarios.hpp"
#include "window/document/document.hpp"
#include "window/files/audience.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/output.hpp"
#include "window/play/setup_dialog.hpp"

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
void set_up_and_play(const play::Scenario& scenario, const Document& document, QWidget* window) {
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

void resume_game(QWidget* window) {
    const QString path = ask_open_path(window, GameDialog::tr("Resume a Game"), GameDialog::tr("Saved games (*.game)"));
    if (path.isEmpty())
        return;
    reporting(window, GameDialog::tr("The game was not resumed."), [&] {
        play::Match match = require(read_match(require(read_file(path_of(path))), path.toStdString()));
        GameDialog(std::move(match), printer_of(window), window).exec();
    });
}

} // namespace

void add_play_actions(QMenu& menu, Document& document, QWidget* window) {
    for (const play::Scenario* scenario : play::scenarios()) {
        QString title = to_qt(scenario->book.name);
        if (const qsizetype space = title.indexOf(' '); space >= 0)
            title[space + 1] = title[space + 1].toUpper();
        menu.addAction("&" + title + "…", window,
                       [scenario, &document, window] { set_up_and_play(*scenario, document, window); })
            ->setStatusTip(to_qt(scenario->book.description));
    }
    menu.addSeparator();
    menu.addAction(GameDialog::tr("Resume a Saved &Game…"), window, [window] { resume_game(window); });
}

} // namespace chariot::window
