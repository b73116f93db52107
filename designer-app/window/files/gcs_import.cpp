#include "window/files/gcs_import.hpp"

#include "core/refusal.hpp"
#include "gcs/gcs.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/file_keeper.hpp"
#include "window/widgets/page.hpp"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace chariot::window {
namespace {

void show_import_report(QWidget* parent, const GcsImport& found) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QApplication::translate("Import", "Imported from GCS"));
    auto* const report = new QPlainTextEdit;
    report->setAccessibleName(QApplication::translate("Import", "Report"));
    report->setReadOnly(true);
    for (const std::string& line : found.report)
        report->appendPlainText("•  " + to_qt(line));
    report->moveCursor(QTextCursor::Start);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    const QString where =
        found.roster.characters.empty()
            ? QApplication::translate(
                  "Import", "The animal is in the roster. Harness it with From roster, on a chariot's Team tab.")
            : QApplication::translate(
                  "Import", "The character is in the roster. Take them aboard with Add, on a chariot's Crew tab.");
    dialog.setLayout(down({plain_label(where), report, buttons}));
    dialog.resize(640, 380);
    dialog.exec();
}

} // namespace

bool is_gcs(const QString& path) {
    return path.endsWith(".gcs", Qt::CaseInsensitive);
}

void import_gcs(Document& document, QWidget* parent, const QString& path) {
    reporting(parent, QApplication::translate("Import", "Nothing was imported."), [&] {
        const GcsImport found =
            require(read_gcs(read_input(parent, path), path.toStdString(), document.snapshot().rules()));
        require(document.rearrange({QApplication::translate("Import", "Import from GCS"), {}, true},
                                   [&](Campaign& campaign) { return add_from(campaign, found.campaign()); }));
        show_import_report(parent, found);
    });
}

} // namespace chariot::window
