#pragma once

#include <chariot/core/report.hpp>

#include "crew_sheet/binder.hpp"
#include "paint/choices.hpp"
#include "paint/pages.hpp"

#include <QPageLayout>
#include <QPageRanges>
#include <QPageSize>

#include <functional>

class QPagedPaintDevice;

namespace chariot::paint {

/// The pages of every sheet, within the layout's margins; empty if cancelled.
/// A printer cannot always be stopped once it has begun, so this comes first.
[[nodiscard]] std::vector<Page> lay_out(const sheet::Binder& binder, const QPageLayout& layout, bool fresh_leaf,
                                        const Progress& progress = {});

/// What a print dialog asks for.
struct PrintRun {
    /// Empty for all.
    QPageRanges ranges{};
    bool last_first = false;
    int copies = 1;
    bool collated = true;
    /// Whether pages go on both sides of a leaf, so that each copy must start a new one.
    bool two_sided = false;
};

/// The pages in the order in which they print; null for a blank. Refuses a range that holds none.
[[nodiscard]] std::vector<const Page*> in_order(std::span<const Page> pages, const PrintRun& run = {});

/// Refuses a device that cannot be painted on.
void print(QPagedPaintDevice& device, std::span<const Page* const> pages);

[[nodiscard]] std::string pdf_bytes(const std::string& title, const QPageLayout& layout,
                                    std::span<const Page* const> pages);

/// Empty if cancelled.
[[nodiscard]] std::string pdf_bytes(const sheet::Binder& binder, const PageSetup& setup = {},
                                    const Progress& progress = {});
[[nodiscard]] std::string pdf_bytes(const std::vector<sheet::Sheet>& sheets, const PageSetup& setup = {});

} // namespace chariot::paint
