#include "support/samples.hpp"
#include "support/suite.hpp"
#include "support/used_lot.hpp"
#include "window/driver.hpp"
#include "window/shell/workspace.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRadioButton>
#include <QSlider>
#include <QTabBar>
#include <QTest>

namespace chariot::test {

/// Every control has a name for a screen reader, and the Tab key reaches it.
class ReachTest : public QObject {
    Q_OBJECT

    static bool is_control(const QWidget* widget) {
        const auto kinds = {"QAbstractButton", "QAbstractSpinBox",  "QComboBox", "QLineEdit",     "QSlider",
                            "QTabBar",         "QAbstractItemView", "QTextEdit", "QPlainTextEdit"};
        return widget != nullptr &&
               std::ranges::any_of(kinds, [&](const char* kind) { return widget->inherits(kind); });
    }

    static QString name_of(const QWidget* control) {
        const auto* button = qobject_cast<const QAbstractButton*>(control);
        return control->accessibleName().isEmpty() && button != nullptr ? button->text() : control->accessibleName();
    }

    static QList<QWidget*> tab_stops(QWidget* top) {
        QList<QWidget*> stops;
        // A page of the manual keeps the focus while Tab goes through its links.
        for (int presses = 0; presses < 400; ++presses) {
            QTest::keyClick(top->focusWidget() != nullptr ? top->focusWidget() : top, Qt::Key_Tab);
            if (!stops.contains(top->focusWidget()))
                stops.append(top->focusWidget());
            else if (stops.last() != top->focusWidget())
                break;
        }
        return stops;
    }

    static QStringList faults_in(QWidget* top) {
        QCoreApplication::processEvents();
        top->activateWindow();
        if (!QTest::qWaitForWindowActive(top))
            return {"it did not come to the front"};
        const QList<QWidget*> stops = tab_stops(top);
        QStringList faults;
        for (QWidget* const each : top->findChildren<QWidget*>()) {
            // A control's own parts, such as the arrows of a tab bar, go with it.
            if (!is_control(each) || is_control(each->parentWidget()) || !each->isVisible() || each->window() != top ||
                each->objectName().startsWith("qt_"))
                continue;
            const QString what =
                QString("%1: %2 “%3”").arg(top->windowTitle(), each->metaObject()->className(), name_of(each));
            if (name_of(each).isEmpty())
                faults.append(what + " has no name");
            // The arrow keys go between radio buttons.
            if (each->isEnabled() && !stops.contains(each) && qobject_cast<QRadioButton*>(each) == nullptr)
                faults.append(what + " is not reached by Tab");
        }
        return faults;
    }

    // A tab's fields come one after another, straight after the tabs themselves.
    static bool page_is_in_one_run(const Driver& user) {
        const window::Workspace& tabs = user.window().workspace();
        tabs.tabBar()->setFocus();
        QList<QWidget*> stops = tab_stops(&user.window());
        return std::ranges::is_partitioned(stops,
                                           [&](QWidget* each) { return tabs.currentWidget()->isAncestorOf(each); });
    }

private Q_SLOTS:
    static void on_every_tab() {
        const Driver user;
        QStringList faults = faults_in(&user.window());
        Campaign campaign = used_lot();
        campaign.chariots = {preset("egyptian"), design("<crew><place role='driver'/></crew>")};
        campaign.roster.animals = {{"mule"}};
        user.open(campaign);
        using window::FocusKind;
        window::Workspace& tabs = user.window().workspace();
        for (const window::Focus focus : std::to_array<window::Focus>({{FocusKind::campaign},
                                                                       {FocusKind::chariot, 0},
                                                                       {FocusKind::chariot, 1},
                                                                       {FocusKind::character},
                                                                       {FocusKind::animal}})) {
            user.document().select(focus);
            for (int tab = 0; tab < tabs.count(); ++tab) {
                if (!tabs.isTabVisible(tab))
                    continue;
                tabs.setCurrentIndex(tab);
                faults += faults_in(&user.window());
                if (!page_is_in_one_run(user))
                    faults.append("Tab jumps in and out of " + tabs.tabText(tab));
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    static void in_every_dialog() {
        Driver user;
        Campaign campaign = used_lot();
        campaign.chariots = campaign_of({"egyptian", "biga"}).chariots;
        user.open(campaign);
        user.document().select({window::FocusKind::chariot}, {{0, 1}});
        QStringList faults;
        int seen = 0;
        const auto look = [&](QWidget* dialog) {
            faults += faults_in(dialog);
            ++seen;
        };
        for (const char* command : {"New from Preset", "Crew Sheet", "Suggest a Chariot"}) {
            user.next_dialog(look);
            user.menu(command);
        }
        user.tab("Lots");
        for (const char* button : {"New lot…", "Inspect and buy…"}) {
            user.next_dialog(look);
            user.click(button);
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        }
        user.document().reset(window::Snapshot(Loaded{campaign_of({"egyptian", "biga"})}));
        for (const char* command : {"Race…", "Road", "Arena", "Beach"}) {
            user.next_dialog(look);
            user.menu(command);
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        }
        user.menu("Manual");
        look(user.window().findChild<QWidget*>("manual"));
        QCOMPARE(seen, 10);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

CHARIOT_SUITE(ReachTest)

} // namespace chariot::test

#include "reach_test.moc"
