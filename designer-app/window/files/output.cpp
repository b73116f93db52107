#include "window/files/output.hpp"

#include "core/refusal.hpp"
#include "io/excerpt.hpp"
#include "model/access.hpp"
#include "paint/strings.hpp"
#include "window/files/audience.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/preferences.hpp"
#include "window/files/selection_dialog.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QInputDialog>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace chariot::window {
namespace {

// Returns false if the user calls it off.
bool choose_audience(QWidget* window, const Loaded& designs, paint::ExportOptions& options) {
    const std::optional<Audience> audience = ask_audience(window, designs.campaign);
    options.audience = audience.value_or(Audience::players);
    return audience.has_value();
}

QString secrets_remark(const Loaded& designs, Audience audience) {
    if (!holds_secrets(designs.campaign))
        return {};
    return audience == Audience::gm ? Output::tr(", with the GM’s secrets")
                                    : Output::tr(", leaving out the GM’s secrets");
}

} // namespace

Output::Output(Document& document, const FileKeeper& keeper, QWidget* window)
    : QObject(window), document_(document), keeper_(keeper), window_(window) {}

paint::Progress Output::progress_dialog(QWidget* parent) const {
    const auto dialog = std::make_shared<QProgressDialog>(tr("Laying out the sheets…"), tr("Cancel"), 0, 0, parent);
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setMinimumDuration(400);
    return [dialog](int finished, int total) {
        dialog->setMaximum(total);
        dialog->setValue(finished);
        return !dialog->wasCanceled();
    };
}

void Output::export_as(paint::Format format, const QString& kind, paint::ExportOptions options) {
    using enum paint::Format;
    bool wanted = true;
    if (options.token_grid)
        options.token_grid =
            QInputDialog::getInt(window_, kind, tr("Pixels to one cell of the grid, which is a yard:"),
                                 *options.token_grid, paint::grid_range.least, paint::grid_range.most, 10, &wanted);
    if (!wanted)
        return;
    std::optional<Loaded> designs;
    if (format == csv)
        designs = document_.snapshot().file();
    else if (format == svg || format == png)
        designs = excerpt(document_.snapshot().file().campaign, {{document_.focus().index}});
    else
        designs =
            ask_designs(window_, document_, format == pdf && !options.counters ? &options.page.fresh_leaf : nullptr);
    // A drawing shows no secret.
    if (designs && (format == svg || format == png || options.counters || choose_audience(window_, *designs, options)))
        export_designs(*designs, format, kind, options);
}

void Output::export_designs(const Loaded& designs, paint::Format format, const QString& kind,
                            paint::ExportOptions options) {
    // An XML sheet is not offered the design's own name, which it would replace.
    const QString name = name_of(designs) + (format == paint::Format::xml ? tr(" sheet")
                                             : options.counters           ? tr(" counters")
                                                                          : "");
    const QString whose = options.audience == Audience::gm ? tr(" for the GM") : "";
    const QString path = ask_save_path(window_, tr("Export"), name + whose, kind, to_qt(keyword(format)));
    if (path.isEmpty())
        return;
    options.units = document_.units();
    options.page.paper = preferences::paper();
    reporting(window_, tr("It was not exported."), [&] {
        const auto files = paint::export_files(designs, path_of(path), options, progress_dialog(window_));
        if (files.empty() || !may_write(files, path))
            return;
        QStringList names;
        for (const auto& [file, bytes] : files) {
            require(write_file(file, bytes));
            names.append(QFileInfo(file).fileName());
        }
        if (const auto& subject = document_.chariot(); subject && options.token_grid)
            names.append(to_qt(
                paint::token_size_text(paint::token_cells(subject->chariot, subject->rules), *options.token_grid)));
        Q_EMIT done(tr("Exported %1").arg(names.join(", ")) + secrets_remark(designs, options.audience));
    });
}

bool Output::may_write(const std::vector<paint::ExportFile>& files, const QString& chosen) const {
    QStringList unasked;
    for (const paint::ExportFile& each : files) {
        const QFileInfo file(each.path);
        if (!keeper_.origin().path.isEmpty() && file == QFileInfo(keeper_.origin().path))
            refuse("{}", tr("That is the file which is open. Export to another name.").toStdString());
        if (file.exists() && file != QFileInfo(chosen))
            unasked.append(file.fileName());
    }
    return unasked.isEmpty() || ask(window_, tr("Replace these files?"), unasked.mid(0, 12).join('\n'),
                                    {tr("&Replace"), tr("Cancel")}, 1) == 0;
}

void Output::copy_as(paint::Format format) {
    const Loaded whole = document_.snapshot().file();
    reporting(window_, tr("Nothing was copied."), [&] {
        const Loaded designs = document_.picks().size() == 0 ? whole : excerpt(whole.campaign, document_.picks());
        QApplication::clipboard()->setText(to_qt(paint::export_bytes(designs, format, {document_.units()})));
        Q_EMIT done(tr("Copied the stat block") + secrets_remark(designs, Audience::players));
    });
}

void Output::print_designs(bool preview, paint::ExportOptions options) {
    options.units = document_.units();
    if (const auto designs = ask_designs(window_, document_, options.counters ? nullptr : &options.page.fresh_leaf);
        designs && (options.counters || choose_audience(window_, *designs, options)))
        reporting(window_, tr("It was not printed."),
                  [&] { print(paint::binder_for(*designs, options), preview, options.page.fresh_leaf); });
}

void Output::print(const sheet::Binder& binder, bool preview, bool fresh_leaf) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(to_qt(binder.title));
    printer.setPageSize(preferences::paper());
    printer.setFullPage(true);
    if (fresh_leaf)
        printer.setDuplex(QPrinter::DuplexLongSide);
    if (preview) {
        QPrintPreviewDialog dialog(&printer, window_);
        connect(&dialog, &QPrintPreviewDialog::paintRequested, this,
                [&](QPrinter* device) { paint_on(*device, binder, fresh_leaf); });
        dialog.resize(window_->width() * 2 / 3, window_->height());
        dialog.exec();
    } else if (QPrintDialog(&printer, window_).exec() == QDialog::Accepted && paint_on(printer, binder, fresh_leaf)) {
        Q_EMIT done(printer.outputFileName().isEmpty() ? tr("Sent to the printer")
                                                       : tr("Printed to %1").arg(printer.outputFileName()));
    }
}

bool Output::paint_on(QPrinter& printer, const sheet::Binder& binder, bool fresh_leaf) {
    QWidget* const parent = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_;
    const paint::Progress shown = progress_dialog(parent);
    bool finished = false;
    reporting(parent, tr("It was not printed."), [&] {
        finished = paint::print(printer, binder, fresh_leaf, [&](int sheets, int total) {
            const bool wanted = shown(sheets, total);
            if (!wanted)
                printer.abort();
            return wanted;
        });
    });
    return finished;
}

} // namespace chariot::window
