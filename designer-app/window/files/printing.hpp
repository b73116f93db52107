#pragma once

#include "paint/print.hpp"

#include <QCoreApplication>
#include <QPrinter>

namespace chariot::window {

/// Takes sheets to the system's print dialog or the preview, and does what those are told.
class PrintJob {
    Q_DECLARE_TR_FUNCTIONS(PrintJob)

public:
    PrintJob(QWidget* window, sheet::Binder binder, bool fresh_leaf);

    /// Returns what was done, for the status line; empty if nothing was.
    QString run(bool preview);

private:
    /// Returns false if cancelled. The pages are kept until the paper or margins change.
    bool lay_out(const Progress& progress);
    void send();

    QWidget* window_;
    sheet::Binder binder_;
    bool fresh_leaf_;
    QPrinter printer_{QPrinter::HighResolution};
    QPageLayout laid_out_on_;
    std::vector<paint::Page> pages_;
    QString done_;
};

} // namespace chariot::window
