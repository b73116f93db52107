#include "paint/print.hpp"

#include "core/refusal.hpp"
#include "paint/pages.hpp"
#include "paint/strings.hpp"

#include <QBuffer>
#include <QLocale>
#include <QPageRanges>
#include <QPainter>
#include <QPdfWriter>

namespace chariot::paint {

QPageSize PageSetup::local_paper() {
    using enum QLocale::Country;
    constexpr std::array letter_countries{UnitedStates, Canada,    Mexico,     Philippines, Chile,
                                          Colombia,     Venezuela, CostaRica,  Guatemala,   ElSalvador,
                                          Nicaragua,    Panama,    PuertoRico, Belize};
    const bool letter = std::ranges::count(letter_countries, QLocale::system().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

bool print(QPagedPaintDevice& device, const sheet::Binder& binder, bool fresh_leaf, const Progress& progress) {
    QPainter painter;
    if (!painter.begin(&device))
        refuse("the printer could not be started");
    const QPageLayout layout = device.pageLayout();
    painter.scale(device.logicalDpiX() / 72.0, device.logicalDpiY() / 72.0);
    // Pages are measured from the paper's corner, and the device from its own margins.
    painter.translate(-layout.paintRectPoints().topLeft());

    const QPageRanges wanted = device.pageRanges();
    int number = 0;
    bool started = false;
    Type type;
    const auto total = static_cast<int>(binder.sheets.size());
    for (int index = 0; index < total; ++index) {
        if (progress && !progress(index, total))
            return false;
        std::vector<Page> pages = paginate(binder.sheets[static_cast<std::size_t>(index)](),
                                           layout.fullRect(QPageLayout::Point).size(), type);
        if (fresh_leaf && pages.size() % 2 == 1 && index + 1 < total)
            pages.emplace_back();
        for (const Page& page : pages) {
            if (++number; !wanted.isEmpty() && !wanted.contains(number))
                continue;
            if (std::exchange(started, true) && !device.newPage())
                refuse("the printer stopped at page {}", number);
            paint_strips(painter, page);
        }
    }
    return !progress || progress(total, total);
}

std::string pdf_bytes(const sheet::Binder& binder, const PageSetup& setup, const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(to_qt(binder.title));
    writer.setCreator("Chariot " CHARIOT_VERSION);
    writer.setPageLayout({setup.paper, QPageLayout::Portrait, {}});
    return print(writer, binder, setup.fresh_leaf, progress) ? buffer.data().toStdString() : std::string();
}

std::string pdf_bytes(const std::vector<sheet::Sheet>& sheets, const PageSetup& setup) {
    return pdf_bytes(sheet::binder_of(sheets), setup);
}

} // namespace chariot::paint
