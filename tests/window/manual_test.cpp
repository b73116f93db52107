#include "support/suite.hpp"
#include "window/driver.hpp"
#include "window/help/manual_page.hpp"
#include "window/widgets/page.hpp"

#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

namespace chariot::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QList<QTextCharFormat> formats_of(const QUrl& address) {
        window::ManualPage page;
        page.setSource(address);
        QList<QTextCharFormat> formats;
        for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next())
            for (const QTextLayout::FormatRange& range : block.textFormats())
                formats.append(range.format);
        return formats;
    }

    static bool leads_somewhere(const QUrl& address) {
        return QFile::exists(":" + address.path()) &&
               (!address.hasFragment() || std::ranges::any_of(formats_of(address), [&](const QTextCharFormat& format) {
                   return format.anchorNames().contains(address.fragment());
               }));
    }

private Q_SLOTS:
    static void help_opens_every_page() {
        const Driver user;
        user.press(Qt::Key_F1);
        const auto* manual = user.window().findChild<QWidget*>("manual");
        QVERIFY(manual != nullptr && manual->isVisible());
        auto* const contents = manual->findChild<QListWidget*>();
        const auto* page = manual->findChild<window::ManualPage*>();
        QStringList shown;
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            shown.append(page->source().fileName());
            QCOMPARE(page->document()->begin().blockFormat().headingLevel(), 1);
            QCoreApplication::processEvents();
            QVERIFY2(page->horizontalScrollBar()->maximum() == 0, qPrintable(shown.last()));
            if (shown.last() == "designer.md")
                QVERIFY(page->toPlainText().contains("marked †"));
        }
        shown.sort();
        QStringList written = QDir(CHARIOT_SOURCE_DIR "/docs").entryList({"*.md"}, QDir::Files, QDir::Name);
        for (const char* for_programmers : {"architecture.md", "drawing.md", "library.md", "speed.md", "testing.md"})
            QVERIFY(written.removeOne(for_programmers));
        QCOMPARE(shown, written);
    }

    static void f1_opens_the_page_for_the_tab_and_a_search_covers_every_page() {
        const Driver user;
        user.open(campaign_of({"egyptian"}));
        user.tab("Lots");
        user.press(Qt::Key_F1);
        const auto* manual = user.window().findChild<QWidget*>("manual");
        const auto* page = manual->findChild<window::ManualPage*>();
        QCOMPARE(page->source().fileName(), "market.md");
        auto* const wanted = manual->findChild<QLineEdit*>();
        QTest::keyClicks(wanted, "Tutankhamun");
        QTest::keyClick(wanted, Qt::Key_Return);
        QCOMPARE(page->source().fileName(), "building.md");
        QCOMPARE(page->textCursor().selectedText(), "Tutankhamun");
    }

    static void f1_in_a_dialog_opens_its_own_page() {
        QDialog dialog;
        window::set_help_page(&dialog, "racing.md");
        QTest::keyClick(new QLineEdit(&dialog), Qt::Key_F1);
        QCOMPARE(dialog.findChild<window::ManualPage*>()->source().fileName(), "racing.md");
    }

    static void a_picture_is_scaled_before_the_browser_gets_it() {
        window::ManualPage page;
        page.resize(600, 400);
        page.show();
        page.setSource(window::ManualPage::address_of("guide-sheet.md"));
        const QVariant picture = page.document()->resource(QTextDocument::ImageResource, QUrl("images/presets.png"));
        QVERIFY(picture.value<QImage>().width() > 500 && picture.value<QImage>().width() < 600);
    }

    static void every_link_and_picture_is_there() {
        QStringList broken;
        int links = 0;
        for (const QString& name : QDir(":/docs").entryList({"*.md"})) {
            const QUrl page = window::ManualPage::address_of(name);
            for (const QTextCharFormat& format : formats_of(page)) {
                const QString target = format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref();
                links += target.isEmpty() ? 0 : 1;
                if (!target.isEmpty() && !leads_somewhere(page.resolved(QUrl(target))))
                    broken.append(name + ": " + target);
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
        QVERIFY(links > 40);
    }
};

CHARIOT_SUITE(ManualTest)

} // namespace chariot::test

#include "manual_test.moc"
