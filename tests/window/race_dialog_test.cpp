#include "race/race_sheet.hpp"
#include "race/run.hpp"
#include "sheet/sheet_text.hpp"
#include "support/racing.hpp"
#include "support/suite.hpp"
#include "window/race/entrant_list.hpp"
#include "window/race/race_dialog.hpp"
#include "window/race/track_view.hpp"
#include "window/table/entrant_picker.hpp"
#include "window/table/odds_table.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryFile>
#include <chariot/io/presets.hpp>

namespace chariot::test {

using namespace window;

class RaceDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RaceDialog> dialog_;

    void open(const std::vector<Chariot>& designs, const std::vector<int>& selected) {
        std::vector<std::shared_ptr<const Evaluated>> chariots;
        chariots.reserve(designs.size());
        for (const Chariot& each : designs)
            chariots.push_back(entrant(each).chariot);
        dialog_ = std::make_unique<RaceDialog>(chariots, selected, Edition::third, Units::imperial, nullptr);
        dialog_->show();
        QVERIFY(QTest::qWaitForWindowExposed(dialog_.get()));
    }

    void open_pair() { open({preset("biga"), preset("egyptian")}, {0, 1}); }

    template <class Widget>
    Widget* named(const QString& name) {
        for (Widget* widget : dialog_->findChildren<Widget*>())
            if (widget->accessibleName() == name && widget->isVisible())
                return widget;
        refuse("nothing in sight is named {}", name.toStdString());
    }

    void click(const QString& name) { QTest::mouseClick(named<QAbstractButton>(name), Qt::LeftButton); }

    void type(const QString& name, int number) {
        auto* box = named<QSpinBox>(name);
        box->selectAll();
        QTest::keyClicks(box, QString::number(number));
        QTest::keyClick(box, Qt::Key_Return);
    }

    void show_tab(int index) {
        auto* bar = dialog_->findChild<QTabBar*>();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

    const std::vector<race::Entrant>& field() { return dialog_->findChild<RaceEntrantList*>()->entrants(); }
    const std::vector<race::Position>& positions() { return named<RaceTrackView>("The track")->positions(); }
    static std::string copied() { return QApplication::clipboard()->text().toStdString(); }

private Q_SLOTS:
    void cleanup() { dialog_.reset(); }

    void a_rival_that_makes_up_the_field_is_of_the_campaigns_edition() {
        dialog_ = std::make_unique<RaceDialog>(std::vector<std::shared_ptr<const Evaluated>>(), std::vector<int>(),
                                               Edition::fourth, Units::imperial, nullptr);
        QCOMPARE(field().size(), 2U);
        for (const race::Entrant& rival : field())
            QCOMPARE(rival.chariot->rules.edition, Edition::fourth);
    }

    void it_opens_on_a_race_whatever_it_is_given() {
        open({}, {});
        QCOMPARE(positions().size(), 2U);
        open({preset("zhou")}, {0, 7, -1});
        QCOMPARE(field().at(0).chariot->chariot, preset("zhou"));
        QCOMPARE(field().at(1).chariot->chariot, preset("biga"));
        open({racing_pair()}, std::vector(20, 0));
        QCOMPARE(positions().size(), 12U);
        QVERIFY(named<QLabel>("Notice")->text().contains("first 12 of the 20"));
        QVERIFY(!named<QPushButton>("Add chariots")->isEnabled());
        QVERIFY(dialog_->minimumSizeHint().width() <= 1280 && dialog_->minimumSizeHint().height() <= 680);
    }

    void the_choices_give_the_race_that_the_library_runs() {
        open_pair();
        QTest::keyClick(named<QComboBox>("Track"), Qt::Key_Down);
        QCOMPARE(named<QSpinBox>("Laps")->value(), 2);
        type("Laps", 3);
        click("Advanced");
        type("Seed", 42);
        QTest::keyClick(named<QComboBox>("Temper of entrant 2"), Qt::Key_Down);
        click("Copy the account");
        const race::Race race =
            race_on("rough", {entrant(preset("biga")), entrant(preset("egyptian"), Temper::reckless)}, 3);
        QCOMPARE(copied(), sheet_text(sheet::race_sheet(race, race::run(race, 42), 42, Units::imperial)));

        show_tab(1);
        type("Races", 200);
        QTRY_VERIFY(named<QPushButton>("Copy the odds")->isEnabled());
        click("Copy the odds");
        const race::Forecast odds = require(race::forecast(race, {.runs = 200, .seed = 42})).value();
        QCOMPARE(copied(), sheet_text(sheet::forecast_sheet(race, odds, Units::imperial)));
        QVERIFY(named<OddsTable>("Odds")->topLevelItem(0)->text(2).startsWith(
            QString::fromStdString(show_share(odds.prospects[0].wins))));
    }

    void the_replay_plays_pauses_and_scrubs_without_giving_away_the_end() {
        open_pair();
        for (const char* temper : {"Temper of entrant 1", "Temper of entrant 2"})
            QTest::keyClick(named<QComboBox>(temper), Qt::Key_Up);
        auto* account = named<QListWidget>("Account of the race");
        QCOMPARE(account->count(), 1);
        click("Play");
        QTRY_VERIFY(positions().front().yards > 0);
        click("Pause");
        QVERIFY(account->count() > 1 && account->findItems(" wins by", Qt::MatchContains).isEmpty());

        auto* time = named<QSlider>("Time");
        QTest::keyClick(time, Qt::Key_End);
        QCOMPARE(positions().back().status, race::RunnerState::finished);
        QCOMPARE(account->findItems("Hope of the Greens wins", Qt::MatchContains).size(), 1);

        QListWidgetItem* lap = account->findItems("Lap 3", Qt::MatchExactly).value(0);
        account->scrollToItem(lap);
        QTest::mouseClick(account->viewport(), Qt::LeftButton, {}, account->visualItemRect(lap).center());
        QCOMPARE(qRound(positions().front().yards), 1326);

        click("Skip to the end");
        click("Play");
        QCOMPARE(time->value(), 0);
    }

    void a_long_batch_shows_progress_and_can_be_cancelled_or_closed() {
        open_pair();
        show_tab(1);
        type("Races", most_runs);
        QTRY_VERIFY(named<QProgressBar>("Progress")->value() > 0);
        click("Cancel");
        QCoreApplication::processEvents();
        QCOMPARE(named<QLabel>("Status")->text(), "Cancelled. Click Run for the odds.");
        QCOMPARE(named<OddsTable>("Odds")->topLevelItemCount(), 0);
        click("Run");
        const QPointer progress = named<QProgressBar>("Progress");
        click("Close");
        QVERIFY(progress->isHidden());
    }

    void a_chariot_is_found_among_many_and_entered() {
        std::vector<Chariot> many(300, racing_pair());
        many[250].name = "<b>Needle</b>";
        many[251].name = "Dud";
        many[251].crew.clear();
        open(many, {0, 1});
        click("Add chariots");
        auto* find = named<QLineEdit>("Find");
        QTest::keyClicks(find, "dud");
        QVERIFY(named<QLabel>("Note")->text().contains("Nobody drives it"));
        QVERIFY(!named<QPushButton>("Enter")->isEnabled());
        find->clear();
        QTest::keyClicks(find, "needle");
        QTest::keyClick(find, Qt::Key_Return);
        QCOMPARE(field().at(2).chariot->chariot.name, "<b>Needle</b>");

        click("Add chariots");
        QTest::keyClicks(named<QLineEdit>("Find"), "sumerian");
        click("Enter");
        QCOMPARE(field().at(3).chariot->chariot, preset("sumerian"));
        QCOMPARE(positions().size(), 4U);
    }

    void it_says_why_there_is_no_race() {
        Chariot dud = racing_pair();
        dud.team.animals.clear();
        open({preset("biga"), dud, preset("zhou")}, {0, 1, 2});
        QVERIFY(named<QLabel>("Why there is no race")->text().contains("Nothing pulls it"));
        click("Withdraw entrant 2");
        QCOMPARE(positions().size(), 2U);
        click("Withdraw entrant 2");
        QVERIFY(named<QLabel>("Why there is no race")->text().contains("two chariots"));
    }

    void a_track_file_is_taken_or_refused() {
        open_pair();
        QTemporaryFile file;
        const auto open_with = [&](const char* section) {
            QVERIFY(file.open() && file.resize(0));
            file.write(QByteArray("<track version='1' name='Lane'>\n") + section + "</track>");
            file.close();
            dialog_->open_track(file.fileName());
        };
        open_with("<straight length='0'/>");
        QVERIFY(named<QLabel>("Notice")->text().contains(":2: "));
        QCOMPARE(named<QComboBox>("Track")->currentText(), "Roman circus");
        open_with("<straight length='50'/>");
        open_with("<straight length='80'/>");
        QCOMPARE(named<QComboBox>("Track")->count(), 4);
        QVERIFY(!named<QSpinBox>("Laps")->isEnabled());
        click("Copy the account");
        QVERIFY(copied().starts_with("Lane\n====\n80 yd"));
    }

    void the_tab_key_reaches_every_control_and_each_has_a_name() {
        open_pair();
        QStringList order;
        for (QWidget* widget = named<QComboBox>("Track"); !order.contains(widget->accessibleName());
             widget = dialog_->focusWidget()) {
            order << widget->accessibleName();
            widget->setFocus();
            QTest::keyClick(widget, Qt::Key_Tab);
        }
        QCOMPARE(order.join(", "),
                 "Track, Open a track file, Laps, New race, Advanced, Temper of entrant 1, Withdraw entrant 1, "
                 "Temper of entrant 2, Withdraw entrant 2, Add chariots, Close, One race or many, Play, Time, Speed, "
                 "Follow, Skip to the end, Account of the race, Copy the account");
    }
};
CHARIOT_SUITE(RaceDialogTest)

} // namespace chariot::test

#include "files/preset_subject.hpp"
#include "race_dialog_test.moc"
