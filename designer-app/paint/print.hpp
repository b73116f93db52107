#pragma once

#include "sheet/binder.hpp"

#include <QPageSize>

#include <functional>

class QPagedPaintDevice;

namespace chariot::paint {

/// Is told how many sheets are done, out of how many, and returns false to cancel.
using Progress = std::function<bool(int done, int total)>;

struct PageSetup {
    QPageSize paper = local_paper();
    /// Starts each sheet on the front of a leaf, for two-sided printing.
    bool fresh_leaf = false;

    /// Letter where the locale uses it, and otherwise A4.
    [[nodiscard]] static QPageSize local_paper();
};

/// Paints every sheet, or the device's page ranges, on the paper that the device has. Returns false if cancelled.
/// Refuses a device that cannot be painted on.
bool print(QPagedPaintDevice& device, const sheet::Binder& binder, bool fresh_leaf, const Progress& progress = {});

/// Empty if cancelled.
[[nodiscard]] std::string pdf_bytes(const sheet::Binder& binder, const PageSetup& setup = {},
                                    const Progress& progress = {});
[[nodiscard]] std::string pdf_bytes(const std::vector<sheet::Sheet>& sheets, const PageSetup& setup = {});

} // namespace chariot::paint
