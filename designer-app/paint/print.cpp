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

namespace {

// Paints one page after another on a device.
class Press {
public:
    explicit Press(QPagedPaintDevice& device) : device_(device) {
        if (!painter_.begin(&device))
            refuse("the printer could not be started");
        painter_.scale(device.logicalDpiX() / 72.0, device.logicalDpiY() / 72.0);
        // Pages are measured from the paper's corner, and the device from its own margins.
        painter_.translate(-device.pageLayout().paintRectPoints().topLeft());
    }

    void add(const Page& page) {
        if (done_++ > 0 && !device_.newPage())
            refuse("the printer stopped at page {}", done_);
        paint_strips(painter_, page);
    }

private:
    QPagedPaintDevice& device_;
    QPainter painter_;
    int done_ = 0;
};

// Hands over each page as it is made. Returns false if cancelled.
bool each_page(const sheet::Binder& binder, const QPageLayout& layout, bool fresh_leaf, const Progress& progress,
               const std::function<void(Page&)>& take) {
    Type type;
    const auto total = static_cast<int>(binder.sheets.size());
    // The newest page is held back, as the next sheet may run on in it.
    Page held;
    int given = 0;
    const auto give = [&] {
        take(held);
        held.clear();
        ++given;
    };
    for (int done = 0; const auto& make : binder.sheets) {
        if (progress && !progress(done++, total))
            return false;
        const sheet::Sheet sheet = make();
        std::vector<Page> pages =
            paginate(sheet, layout.fullRect(QPageLayout::Point).size(), type, layout.margins(QPageLayout::Point));
        const bool shares = sheet.card || (sheet.runs_on && pages.size() == 1);
        for (Page& page : pages) {
            if (shares && !held.empty() && run_on(held, page))
                continue;
            if (!held.empty())
                give();
            if (fresh_leaf && !sheet.runs_on && &page == pages.data() && given % 2 == 1)
                give();
            held = std::move(page);
        }
    }
    if (!held.empty())
        give();
    return !progress || progress(total, total);
}

std::string written_pdf(const std::string& title, const QPageLayout& layout,
                        const std::function<bool(QPdfWriter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(to_qt(title));
    writer.setCreator("Chariot " CHARIOT_VERSION);
    writer.setPageLayout({layout.pageSize(), layout.orientation(), {}});
    return paint(writer) ? buffer.data().toStdString() : std::string();
}

} // namespace

QPageSize PageSetup::local_paper() {
    using enum QLocale::Country;
    constexpr std::array letter_countries{UnitedStates, Canada,    Mexico,     Philippines, Chile,
                                          Colombia,     Venezuela, CostaRica,  Guatemala,   ElSalvador,
                                          Nicaragua,    Panama,    PuertoRico, Belize};
    const bool letter = std::ranges::count(letter_countries, QLocale::system().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

std::vector<Page> lay_out(const sheet::Binder& binder, const QPageLayout& layout, bool fresh_leaf,
                          const Progress& progress) {
    std::vector<Page> pages;
    if (!each_page(binder, layout, fresh_leaf, progress, [&](Page& page) { pages.push_back(std::move(page)); }))
        pages.clear();
    return pages;
}

std::vector<const Page*> in_order(std::span<const Page> pages, const PrintRun& run) {
    std::vector<const Page*> copy;
    for (int number = 0; const Page& page : pages)
        if (++number; run.ranges.isEmpty() || run.ranges.contains(number))
            copy.push_back(&page);
    if (copy.empty())
        refuse("there is no page {}; the last is {}", run.ranges.firstPage(), pages.size());
    if (run.two_sided && copy.size() % 2 == 1 && (run.copies > 1 || run.last_first))
        copy.push_back(nullptr);
    if (run.last_first)
        std::ranges::reverse(copy);
    const std::ptrdiff_t together = run.collated ? std::ssize(copy) : run.two_sided && run.copies > 1 ? 2 : 1;
    std::vector<const Page*> all;
    for (auto first = copy.begin(); first != copy.end(); first += together)
        for (int made = 0; made < run.copies; ++made)
            all.insert(all.end(), first, first + together);
    return all;
}

void print(QPagedPaintDevice& device, std::span<const Page* const> pages) {
    Press press(device);
    const Page blank;
    for (const Page* page : pages)
        press.add(page != nullptr ? *page : blank);
}

std::string pdf_bytes(const std::string& title, const QPageLayout& layout, std::span<const Page* const> pages) {
    return written_pdf(title, layout, [&](QPdfWriter& writer) {
        print(writer, pages);
        return true;
    });
}

std::string pdf_bytes(const sheet::Binder& binder, const PageSetup& setup, const Progress& progress) {
    const QPageLayout layout(setup.paper, QPageLayout::Portrait, usual_margins);
    return written_pdf(binder.title, layout, [&](QPdfWriter& writer) {
        Press press(writer);
        return each_page(binder, layout, setup.fresh_leaf, progress, [&](const Page& page) { press.add(page); });
    });
}

std::string pdf_bytes(const std::vector<sheet::Sheet>& sheets, const PageSetup& setup) {
    return pdf_bytes(sheet::binder_of(sheets), setup);
}

} // namespace chariot::paint
