#include "window/shell/activity_bar.hpp"

#include "window/games/play_menu.hpp"
#include "window/shell/main_window.hpp"
#include "window/shell/workspace.hpp"
#include "window/table/dialog_parts.hpp"
#include "window/widgets/page.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace chariot::window {

ActivityBar::ActivityBar(MainWindow& window) {
    Workspace* const workspace = &window.workspace();
    QHBoxLayout* const row = across({});
    row->setContentsMargins(6, 3, 8, 0);
    QFont bold = font();
    bold.setBold(true);
    const auto follow = [this, workspace](const std::function<void()>& work) {
        connect(workspace, &QTabWidget::currentChanged, this, work);
        work();
    };
    for (const auto& [activity, name] : {std::pair{Activity::design, tr("Design")},
                                         {Activity::market, tr("Market")},
                                         {Activity::table, tr("Table")}}) {
        auto* const button = new QToolButton;
        reword(button, name);
        button->setFont(bold);
        button->setCheckable(true);

        button->setAutoRaise(true);
        button->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
        row->insertWidget(row->count() - 1, button);
        // They are not an exclusive group, since Tab stops at only one button of those.
        connect(button, &QToolButton::clicked, this, [button, workspace, own = activity] {
            if (workspace->activity() != own)
                workspace->take_up(own);
            button->setChecked(workspace->activity() == own);
        });
        follow([button, workspace, own = activity] { button->setChecked(workspace->activity() == own); });
    }
    const auto add = [&](Activity activity, const QString& name) {
        QPushButton* const button = named_button(name);
        row->addWidget(button);
        follow([button, workspace, activity] { button->setVisible(workspace->activity() == activity); });
        return button;
    };
    connect(add(Activity::design, tr("Suggest a chariot…")), &QPushButton::clicked, &window, &MainWindow::suggest);
    connect(add(Activity::table, tr("Race…")), &QPushButton::clicked, &window, &MainWindow::race);
    auto* const games = new QMenu(this);
    add_play_actions(*games, window.document(), &window);
    add(Activity::table, tr("Other games"))->setMenu(games);
    auto* const looking = new QCheckBox(tr("Players are looking"));
    looking->setToolTip(tr("Show only what the players know, in every tab"));
    QAction* const action = window.players_looking();
    connect(looking, &QCheckBox::clicked, action, &QAction::trigger);
    connect(action, &QAction::toggled, looking, &QCheckBox::setChecked);
    row->addSpacing(10);
    row->addWidget(looking);
    looking->setChecked(action->isChecked());
    setLayout(row);
    setFixedHeight(QPushButton("x").sizeHint().height() + 4);
}

} // namespace chariot::window
