#include "window/race/race_dialog.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "files/preset_subject.hpp"
#include "paint/strings.hpp"
#include "race/account.hpp"
#include "race/forecast.hpp"
#include "race/race_sheet.hpp"
#include "race/tracks.hpp"
#include "window/files/dialogs.hpp"
#include "window/race/entrant_list.hpp"
#include "window/race/replay_page.hpp"
#include "window/table/dialog_parts.hpp"
#include "window/table/entrant_picker.hpp"
#include "window/table/odds_page.hpp"
#include "window/widgets/amount_box.hpp"
#include "window/widgets/fold.hpp"
#include "window/widgets/page.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace chariot::window {

namespace {

std::optional<Outlook> race_odds(const race::Race& race, const Batch& batch, Units units) {
    const std::optional<race::Forecast> forecast = require(race::forecast(race, batch));
    if (!forecast)
        return std::nullopt;
    Outlook odds{.headings = RaceDialog::tr("Chariot|Temper|Wins|Crashes|Mean time").split('|'),
                 .report = sheet::forecast_sheet(race, *forecast, units)};
    for (const race::Prospect& each : forecast->prospects) {
        const race::Racer& racer = race.racers[each.racer];
        odds.lines.push_back({racer.name,
                              each.racer,
                              {capitalised(keyword(racer.entrant.temper)), each.wins, each.crashes,
                               each.mean_time ? race::show_time(*each.mean_time) : "–"}});
    }
    if (forecast->no_winner.count > 0)
        odds.lines.push_back({"Nobody finishes", std::nullopt, {"", forecast->no_winner}});
    return odds;
}

} // namespace

RaceDialog::RaceDialog(std::vector<std::shared_ptr<const Evaluated>> chariots, const std::vector<int>& selected,
                       Edition edition, Units units, QWidget* parent)
    : QDialog(parent), chariots_(std::move(chariots)), edition_(edition), track_(new QComboBox), laps_(new WholeBox),
      seed_(new WholeBox), entrants_(new RaceEntrantList), add_(named_button(tr("&Add chariots…"))),
      notice_(new QLabel), stage_(new QStackedWidget), refusal_(new QLabel), replay_(new RaceReplayPage(units)),
      units_(units), odds_(new OddsPage(tr("Races"), Batch().runs)) {
    set_help_page(this, "racing.md");
    setWindowTitle(tr("Race"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    for (QLabel* label : {notice_, refusal_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    notice_->setAccessibleName(tr("Notice"));
    notice_->hide();
    refusal_->setAccessibleName(tr("Why there is no race"));
    refusal_->setAlignment(Qt::AlignCenter);
    refusal_->setMargin(60);

    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("One race or many"));
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    tabs->addTab(replay_, tr("&Replay"));
    tabs->addTab(odds_, tr("&Odds"));
    stage_->addWidget(tabs);
    stage_->addWidget(refusal_);
    auto* both = new QHBoxLayout(this);
    both->addWidget(make_choices());
    both->addWidget(stage_, 1);
    size_to_fit(this, {1240, 660});

    enter_first(selected);
    take_track();
    connect(track_, &QComboBox::currentIndexChanged, this, &RaceDialog::take_track);
    connect(laps_, &QSpinBox::valueChanged, this, &RaceDialog::prepare_race);
    connect(seed_, &QSpinBox::valueChanged, this, &RaceDialog::run_race);
    connect(entrants_, &RaceEntrantList::changed, this, [this] {
        set_notice({});
        prepare_race();
    });
    connect(replay_, &RaceReplayPage::damage_kept, this, &RaceDialog::damage_kept);
    connect(add_, &QPushButton::clicked, this, &RaceDialog::pick_entrants);
    if (race_)
        replay_->focus_play();
}

QWidget* RaceDialog::make_choices() {
    for (const std::string_view id : track_ids())
        track_->addItem(to_qt(tracks_.emplace_back(require(load_track(id))).name));
    track_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    laps_->setRange(1, race::most_laps);
    seed_->setRange(0, most_seed);
    seed_->setValue(fresh_seed());
    seed_->setToolTip(tr("The same seed always gives the same race"));
    for (QSpinBox* box : {laps_, seed_})
        box->setKeyboardTracking(false);
    auto* open = named_button(tr("F&ile…"));
    open->setAccessibleName(tr("Open a track file"));
    open->setToolTip(open->accessibleName());
    connect(open, &QPushButton::clicked, this, &RaceDialog::pick_track_file);
    auto* again = named_button(tr("Ne&w race"));
    connect(again, &QPushButton::clicked, this, [this] { seed_->setValue(fresh_seed()); });
    auto* close = named_button(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().height() * 22);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    auto* form = new QGridLayout;
    column->addLayout(form);
    auto add_row = [&, row = 0](const QString& words, QWidget* field, QPushButton* button) mutable {
        auto* label = new QLabel(words);
        label->setBuddy(field);
        field->setAccessibleName(QString(words).remove('&'));
        form->addWidget(label, row, 0);
        form->addWidget(field, row, 1);
        form->addWidget(button, row, 2);
        ++row;
    };
    add_row(tr("&Track"), track_, open);
    add_row(tr("&Laps"), laps_, again);
    seed_->setAccessibleName(tr("Seed"));
    column->addLayout(tucked_away(seed_));
    form->setColumnStretch(1, 1);
    column->addWidget(notice_);
    column->addSpacing(6);
    column->addWidget(entrants_, 1);
    auto* foot = new QHBoxLayout;
    column->addLayout(foot);
    foot->addWidget(add_);
    foot->addStretch();
    foot->addWidget(close);
    return panel;
}

void RaceDialog::enter_first(const std::vector<int>& selected) {
    std::vector<std::shared_ptr<const Evaluated>> field;
    for (const int index : selected)
        if (index >= 0 && index < std::ssize(chariots_))
            field.push_back(chariots_[static_cast<std::size_t>(index)]);
    if (std::ssize(field) > race::most_entrants)
        set_notice(
            tr("Only the first %1 of the %L2 that you chose are entered.").arg(race::most_entrants).arg(field.size()));
    for (const auto& chariot : chariots_)
        if (std::ssize(field) < race::fewest_entrants && std::ranges::count(field, chariot) == 0 &&
            race::racer_of({chariot}))
            field.push_back(chariot);

    for (const char* rival : {"biga", "quadriga"})
        if (std::ssize(field) < race::fewest_entrants)
            field.push_back(preset_subject(rival, edition_));
    entrants_->enter(field);
}

void RaceDialog::pick_entrants() {
    auto* picker = new EntrantPicker(chariots_, edition_, entrants_->room(), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QDialog::accepted, this, [this, picker] { entrants_->enter(picker->chosen()); });
    picker->open();
}

void RaceDialog::pick_track_file() {
    const QString path = ask_open_path(this, tr("Open a track file"), tr("Tracks (*.xml)"));
    if (!path.isEmpty())
        open_track(path);
}

void RaceDialog::open_track(const QString& path) {
    Result<race::Track> track = load_track(path.toStdString());
    if (!track) {
        // The folder would swamp the message.
        Error error = track.error();
        error.file = QFileInfo(path).fileName().toStdString();
        set_notice(to_qt(error.text()));
        return;
    }
    // A file that is opened again, after editing, takes its own place.
    if (track_->findData(path) < 0) {
        tracks_.emplace_back();
        track_->addItem(QString(), QVariant(path));
    }
    const int index = track_->findData(path);
    track_->setItemText(index, to_qt(track->name).simplified());
    tracks_[static_cast<std::size_t>(index)] = std::move(*track);
    const QSignalBlocker quiet(track_);
    track_->setCurrentIndex(index);
    set_notice({});
    take_track();
}

void RaceDialog::take_track() {
    const race::Track& track = tracks_.at(static_cast<std::size_t>(track_->currentIndex()));
    const QSignalBlocker quiet(laps_);
    laps_->setValue(track.laps);
    laps_->setEnabled(track.circuit);
    prepare_race();
}

void RaceDialog::prepare_race() {
    add_->setEnabled(entrants_->room() > 0);
    Result<race::Race> race = race::prepare(
        entrants_->entrants(), tracks_.at(static_cast<std::size_t>(track_->currentIndex())), laps_->value());
    if (race)
        race_ = std::make_shared<const race::Race>(std::move(*race));
    else
        race_.reset();
    if (std::ssize(entrants_->entrants()) < race::fewest_entrants)
        refusal_->setText(tr("A race needs two chariots. Add some from the campaign or the presets."));
    else if (!race)
        refusal_->setText(to_qt(capitalised(race.error().message)));
    run_race();
    stage_->setCurrentIndex(race_ ? 0 : 1);
}

void RaceDialog::run_race() {
    const auto seed = static_cast<std::uint64_t>(seed_->value());
    const auto play = [race = race_, units = units_](const Batch& batch) { return race_odds(*race, batch, units); };
    odds_->set_contest(race_ ? Contest{play, seed} : Contest());
    if (race_)
        replay_->set_race(race_, seed, entrants_->players(), chariots_);
}

void RaceDialog::set_notice(const QString& text) {
    notice_->setText(text);
    notice_->setVisible(!text.isEmpty());
}

} // namespace chariot::window
