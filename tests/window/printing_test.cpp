#include "support/pdf.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"
#include "window/driver.hpp"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace chariot::test {

class PrintingTest : public QObject {
    Q_OBJECT

    // The dialog's own controls differ from one system to the next, so its printer is set as they would set it.
    static void print_to_file(Driver& user, const std::function<void(QPrinter&)>& set,
                              const QString& name = "out.pdf") {
        user.next_dialog([&user, set, name](QWidget* dialog) {
            auto* const asking = qobject_cast<QPrintDialog*>(dialog);
            asking->printer()->setOutputFormat(QPrinter::PdfFormat);
            asking->printer()->setOutputFileName(user.path(name));
            set(*asking->printer());
            asking->done(QDialog::Accepted);
        });
    }

    static QString page_numbers(const Driver& user) {
        QString numbers;
        for (const PdfPage& page : pdf_pages(user.read("out.pdf")))
            numbers += page.text.section("Page ", -1).first(1);
        return numbers;
    }

    static void start(const Driver& user) {
        user.window().open({user.write("falcon.xml", to_xml(preset("egyptian")))});
    }

private Q_SLOTS:
    static void order_and_copies_are_as_asked() {
        Driver user;
        start(user);
        for (const auto& [collated, order] : {std::pair{true, "2121"}, {false, "2211"}}) {
            print_to_file(user, [collate = collated](QPrinter& printer) {
                printer.setPageOrder(QPrinter::LastPageFirst);
                printer.setCopyCount(2);
                printer.setCollateCopies(collate);
            });
            user.menu("Print…");
            QCOMPARE(page_numbers(user), order);
        }
    }

    static void nothing_is_printed_in_the_margins() {
        Driver user;
        start(user);
        print_to_file(user, [](QPrinter& printer) { printer.setPageMargins({90, 80, 70, 60}, QPageLayout::Point); });
        user.menu("Print…");
        for (const PdfPage& page : pdf_pages(user.read("out.pdf")))
            for (const PdfWord& word : page.words)
                QVERIFY2(QRectF({}, page.size).adjusted(89, 77, -69, -57).contains(word.box), qPrintable(word.text));
    }

    static void a_range_past_the_end_and_the_open_file_are_refused() {
        Driver user;
        start(user);
        print_to_file(user, [](QPrinter& printer) { printer.setFromTo(7, 9); });
        user.next_message("there is no page 7; the last is 2");
        user.menu("Print…");
        QVERIFY(!QFileInfo::exists(user.path("out.pdf")));
        print_to_file(
            user, [](QPrinter&) {}, "falcon.xml");
        user.next_message("file which is open");
        user.menu("Print…");
        QCOMPARE(user.read("falcon.xml"), to_xml(preset("egyptian")));
    }

    static void cancelling_a_long_job_leaves_nothing_behind() {
        Driver user;
        Campaign army;
        army.chariots.assign(1000, preset("egyptian"));
        user.open(army);
        user.document().select({});
        int cancelled = 0;
        QTimer impatience;
        connect(&impatience, &QTimer::timeout, [&] {
            if (auto* const progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                ++cancelled;
                QTest::keyClick(progress, Qt::Key_Escape);
            }
        });
        impatience.start(20);
        const auto everything = [&] { user.next_dialog([&](QWidget*) { user.click("OK"); }); };
        everything();
        user.menu("Print Preview");
        everything();
        print_to_file(user, [](QPrinter&) {});
        user.menu("Print…");
        everything();
        user.next_file("out.pdf");
        user.menu("Crew Sheet");
        QCOMPARE(cancelled, 3);
        QVERIFY(!QFileInfo::exists(user.path("out.pdf")));
    }
};

CHARIOT_SUITE(PrintingTest)

} // namespace chariot::test

#include "printing_test.moc"
