#include "window/shell/main_window.hpp"

#include <chariot/io/parts.hpp>

#include "core/batch.hpp"
#include "core/refusal.hpp"
#include "fight/ready_fights.hpp"
#include "paint/strings.hpp"
#include "race/damage.hpp"
#include "window/campaign/campaign_actions.hpp"
#include "window/campaign/campaign_panel.hpp"
#include "window/document/preferences.hpp"
#include "window/files/audience.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/gcs_import.hpp"
#include "window/files/output.hpp"
#include "window/games/play_menu.hpp"
#include "window/presets/preset_gallery.hpp"
#include "window/race/race_dialog.hpp"
#include "window/shell/activity_bar.hpp"
#include "window/shell/menus.hpp"
#include "window/shell/status_line.hpp"
#include "window/shell/workspace.hpp"
#include "window/stats/stat_panel.hpp"
#include "window/suggest/suggest_dialog.hpp"
#include "window/widgets/books.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace chariot::window {
namespace {

constexpr QSize room_for_frame(24, 56);

QStringList local_files(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : files_(new FileKeeper(document_, this)), players_looking_(new QAction(tr("&Players are looking"), this)),
      output_(new Output(document_, this)), campaign_actions_(new CampaignActions(document_, this)),
      campaign_panel_(new CampaignPanel(document_, *campaign_actions_)),
      workspace_(new Workspace(document_, *campaign_actions_, *output_)), splitter_(new QSplitter),
      pages_(new QStackedWidget) {
    document_.set_units(preferences::units());
    players_looking_->setCheckable(true);
    players_looking_->setShortcut(Qt::CTRL | Qt::Key_K);
    connect(players_looking_, &QAction::toggled, this, [this](bool on) {
        document_.set_players_looking(on);
        if (on && !settle_party(this, document_))
            players_looking_->setChecked(false);
    });
    connect(players_looking_, &QAction::triggered, this,
            [this] { preferences::set_players_looking(players_looking_->isChecked()); });
    players_looking_->setChecked(preferences::players_looking());
    auto* const stats = new StatPanel(document_);
    connect(workspace_, &QTabWidget::currentChanged, stats,
            [this, stats] { stats->follow_crew(workspace_->shows_crew()); });
    connect(stats, &StatPanel::finding_chosen, this,
            [this](const Finding& finding) { workspace_->go_to(finding.part, finding.code); });
    for (QWidget* const pane : std::to_array<QWidget*>({campaign_panel_, workspace_, stats}))
        splitter_->addWidget(pane);
    splitter_->setStretchFactor(1, 1);
    splitter_->setCollapsible(1, false);
    pages_->addWidget(welcome_page());
    auto* const working = new QWidget;
    fill(working, down({new ActivityBar(*this), splitter_}));
    working->layout()->itemAt(0)->layout()->setSpacing(2);
    pages_->addWidget(working);
    connect(workspace_, &QTabWidget::currentChanged, this, &MainWindow::make_room);
    setCentralWidget(new QWidget);
    fill(centralWidget(), down({disk_notice(), pages_}));

    auto* const status = new StatusLine(document_);
    setStatusBar(status);
    connect(&files_->recovery(), &Recovery::failed, status, &StatusLine::warn);
    connect(output_, &Output::done, status, &StatusLine::tell);
    connect(campaign_actions_, &CampaignActions::done, status, &StatusLine::tell);
    connect(files_, &FileKeeper::saved, status,
            [this, status] { status->tell(tr("Saved %1").arg(files_->origin().path)); });
    connect(&Books::shared(), &Books::indexed, status,
            [status](const QString& summary, const std::vector<std::string>& skipped) {
                status->tell(skipped.empty() ? summary : tr("%1; %2 skipped").arg(summary).arg(skipped.size()));
            });
    add_menus(*this);
    setAcceptDrops(true);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (now != nullptr && now->window() == this)
            now->installEventFilter(this);
    });

    connect(&document_, &Document::changed, this, &MainWindow::refresh);
    connect(files_, &FileKeeper::origin_changed, this, &MainWindow::refresh);

    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::refresh);
    refresh();

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1360, 860).boundedTo(screen()->availableSize() - room_for_frame));
    splitter_->restoreState(settings.value("panes").toByteArray());
}

MainWindow::~MainWindow() {
    // Every child refers to the document, which as a member would otherwise go first.
    document_.history().disconnect();
    delete takeCentralWidget();
    qDeleteAll(findChildren<DocumentView*>(Qt::FindDirectChildrenOnly));
    delete files_;
}

QWidget* MainWindow::welcome_page() {
    QLabel* const title = strong_label(tr("Choose a chariot to start from"), 1.5);
    auto* const open = new QPushButton(tr("Open a file…"));
    connect(open, &QPushButton::clicked, this, &MainWindow::browse);
    auto* const recent = new QPushButton(tr("Recent files"));
    recent->setMenu(recent_menu(*this));
    auto* const campaign = new QPushButton(tr("Empty campaign"));
    connect(campaign, &QPushButton::clicked, this, &MainWindow::start_campaign);
    auto* const print = new QPushButton(tr("Print its sheet…"));
    connect(print, &QPushButton::clicked, this, [this] { this->print(false); });
    gallery_ = new PresetGallery(tr("Start with this"), print, std::nullopt);
    connect(gallery_, &PresetGallery::chosen, this, &MainWindow::start_with);

    QList<QWidget*> fights{plain_label(tr("Or play a ready fight:"))};
    for (const fight::ReadyFight& each : fight::ready_fights()) {
        auto* const button = new QPushButton(to_qt(each.title));
        button->setToolTip(to_qt(each.description));
        connect(button, &QPushButton::clicked, this, [this, id = each.id] { start_ready_fight(id); });
        fights.append(button);
    }
    gallery_->add_beside_editions(fights);

    auto* const page = new QWidget;
    page->setLayout(down({across({title, campaign, open, recent}, 0), gallery_}));
    page->layout()->setContentsMargins(12, 8, 12, 0);
    return page;
}

QWidget* MainWindow::disk_notice() {
    auto* const icon = new QLabel;
    icon->setPixmap(icon_of(Severity::warning).pixmap({18, 18}, devicePixelRatio()));
    auto* const reload = new QPushButton(tr("Reload it"));
    connect(reload, &QPushButton::clicked, this, [this] { files_->open(files_->origin().path); });
    auto* const save = new QPushButton(tr("Save it again"));
    connect(save, &QPushButton::clicked, files_, &FileKeeper::save);
    QLabel* const words = plain_label({});
    auto* const notice = new QWidget;
    notice->setLayout(across({icon, words, reload, save}));
    notice->layout()->setContentsMargins(10, 6, 10, 0);
    notice->hide();
    connect(files_, &FileKeeper::origin_changed, notice, &QWidget::hide);
    connect(files_, &FileKeeper::disk_seen, notice, [=](OnDisk state) {
        words->setText(state == OnDisk::gone ? tr("This file has been deleted or moved.")
                                             : tr("Something else has changed this file on disk."));
        reload->setVisible(state == OnDisk::changed);
        save->setVisible(state == OnDisk::gone);
        notice->setVisible(state != OnDisk::same);
    });
    return notice;
}

void MainWindow::refresh() {
    const bool welcome = document_.snapshot().is_empty() && files_->origin().path.isEmpty();
    if (pages_->currentIndex() != (welcome ? 0 : 1) || focusWidget() == nullptr) {
        pages_->setCurrentIndex(welcome ? 0 : 1);
        if (welcome)
            gallery_->focus_list();
        else
            campaign_panel_->focus_list();
    }
    setWindowTitle((welcome ? QString() : files_->title().replace("[*]", "[*][*]")) + "[*]");
    setWindowModified(document_.is_modified());
    make_room();
}

// A fight has its own list of who is there. The figures on the right are those of what is being designed.
void MainWindow::make_room() {
    splitter_->widget(0)->setHidden(workspace_->shows_fight());
    splitter_->widget(2)->setHidden(workspace_->activity() != Activity::design);
}

void MainWindow::start_ready_fight(std::string_view id) {
    Random random(seed_for({}));
    if (files_->start(
            Snapshot(Loaded{fight::ready_campaign(id, preferences::edition().value_or(Edition::third), random)})))
        workspace_->turn_to_fight();
}

void MainWindow::suggest() {
    SuggestDialog(document_, this).exec();
}

void MainWindow::race() {
    std::vector<int> selected;
    for (const std::size_t index : document_.picks().chariots)
        selected.push_back(static_cast<int>(index));
    const auto shared = snapshot_to_share(this, document_.snapshot());
    if (!shared)
        return;
    RaceDialog dialog(
        (document_.players_are_looking() ? shared->with_faults_of(document_.truth()) : *shared).chariots(), selected,
        shared->frame().edition, document_.units(), this);
    connect(&dialog, &RaceDialog::damage_kept, this, [this](const race::Race& race, const race::Record& record) {
        document_.edit_campaign({tr("Keep the race’s damage")},
                                [&](Campaign& campaign) { race::keep_damage(campaign, race, record); });
    });
    dialog.exec();
}

MainWindow* MainWindow::another() {
    auto* const window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::open(const QStringList& paths) {
    QStringList designs = paths;
    designs.removeIf(is_character_sheet);
    for (qsizetype index = 0; index < designs.size(); ++index)
        if (MainWindow* const window = index == 0 ? this : another();
            !window->files_->open(designs[index]) && window != this)
            window->close();
    // With no answer nothing is shown, which is safer than everything.
    if (document_.players_are_looking())
        std::ignore = settle_party(this, document_);
    if (!designs.isEmpty() && document_.is_players_copy()) {
        document_.select({});
        workspace_->turn_to_design();
    } else if (document_.focus().kind == FocusKind::campaign && !document_.snapshot().frame().markets.empty()) {
        // A dealer's lot has nothing else to show.
        workspace_->turn_to_market();
    }
    if (!designs.isEmpty() && document_.snapshot().frame().journey)
        workspace_->turn_to_journey();
    if (!designs.isEmpty() && document_.snapshot().has_fight())
        workspace_->turn_to_fight();
    for (const QString& path : paths)
        if (is_character_sheet(path))
            import_gcs(document_, this, path);
}

void MainWindow::open_from_desktop(const QString& path) {
    (isVisible() && (document_.snapshot().is_empty() || is_character_sheet(path)) ? this : another())->open({path});
}

void MainWindow::browse() {
    if (const QString path = ask_open_path(this, tr("Open"), tr("Chariots and campaigns (*.xml)")); !path.isEmpty())
        open({path});
}

void MainWindow::start_campaign() {
    Loaded file;
    file.campaign.edition = preferences::edition().value_or(Edition::third);
    if (files_->start(Snapshot(std::move(file))))
        workspace_->go_to_campaign_name();
}

void MainWindow::convert() {
    const Edition other = document_.snapshot().frame().edition == Edition::third ? Edition::fourth : Edition::third;
    std::vector<std::string> report;

    if (document_.rearrange({tr("Convert to %1").arg(to_qt(terms_of(other).name))}, [&](Campaign& campaign) {
            Campaign shown = document_.snapshot().file().campaign;
            report = require(convert_edition(campaign, other));
            if (document_.players_are_looking())
                report = require(convert_edition(shown, other));
            return document_.picks();
        }))
        show_report(this, tr("Converted"), tr("Undo takes all of this back."), report);
}

void MainWindow::start_with(const Chariot& chariot) {
    Loaded file{{}, true};
    file.campaign.edition = chariot.edition;
    file.campaign.chariots.push_back(chariot);
    if (files_->start(Snapshot(std::move(file))))
        workspace_->turn_to_design();
}

void MainWindow::print(bool preview) {
    if (gallery_->isVisible())
        start_with(gallery_->current());
    output_->print_designs(preview);
}

void MainWindow::offer_recovery() {
    for (const Recovery::Copy& copy : Recovery::left_behind(Recovery::Kind::design)) {
        const int answer = ask(this, tr("Chariot closed with unsaved changes to “%1”.").arg(copy.title),
                               tr("A copy was kept at %1. Your own file has not been touched.")
                                   .arg(QLocale().toString(copy.time, QLocale::ShortFormat)),
                               {tr("&Recover"), tr("&Discard"), tr("Ask next time")});
        const bool here =
            document_.snapshot().is_empty() || (!document_.is_modified() && files_->origin().path == copy.origin.path);
        if (answer == 0)
            (here ? this : another())->files_->recover(copy);
        else if (answer == 1)
            Recovery::erase(copy.file);
    }
    offer_interrupted_games(this);
}

// There is one undo, the document's, so no text field may keep those keys for its own.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

// Views add and drop fields as the document changes, so the order is settled only when it is wanted.
bool MainWindow::focusNextPrevChild(bool next) {
    order_tabs(centralWidget());
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->may_close());
    if (!event->isAccepted())
        return;
    for (DocumentView* const other : findChildren<DocumentView*>(Qt::FindDirectChildrenOnly))
        other->close();
    document_.history().setClean();
    files_->recovery().release();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    if (splitter_->widget(2)->isVisible())
        settings.setValue("panes", splitter_->saveState());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        files_->look_at_disk();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!local_files(event->mimeData()).isEmpty()) {
        // Accepting a move would tell the file manager to delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A question asked from here would hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = local_files(event->mimeData())] { open(paths); });
}

} // namespace chariot::window
