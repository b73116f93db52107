#include "support/suite.hpp"
#include "window/driver.hpp"
#include "window/help/manual_page.hpp"

#include <QDir>
#include <QListWidget>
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
            if (shown.last() == "designer.md")
                QVERIFY(page->toPlainText().contains("marked †"));
        }
        shown.sort();
        QCOMPARE(shown, QDir(CHARIOT_SOURCE_DIR "/docs").entryList({"*.md"}, QDir::Files, QDir::Name));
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
