#include "bench/pair.hpp"
#include "crew_sheet/binder.hpp"
#include "paint/pages.hpp"
#include "paint/print.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace chariot::bench {
namespace {

void bare_pages(int pages) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::A4));
    QPainter painter(&writer);
    painter.setFont(QFont("Linux Libertine O", 9));
    const QSize box(writer.width() / 8, writer.height() / 45);
    for (int page = 0; page < pages; ++page) {
        if (page > 0)
            writer.newPage();
        for (int word = 0; word < 360; ++word) {
            const QRect area({word % 8 * box.width(), word / 8 * box.height()}, box);
            painter.drawRect(area);
            painter.drawText(area, Qt::AlignCenter, QString("Word%1").arg(word));
        }
    }
}

void pdf_page(benchmark::State& state) {
    const sheet::Binder binder = sheet::campaign_binder(army_of(10), {});
    const paint::PageSetup setup{QPageSize(QPageSize::A4)};
    paint::Type type;
    int pages = 0;
    for (const auto& make : binder.sheets)
        pages += static_cast<int>(paint::paginate(make(), setup.paper.size(QPageSize::Point), type).size());
    compare(state, timed([&] { benchmark::DoNotOptimize(paint::pdf_bytes(binder, setup)); }, pages), 1.3,
            "A bare page of 360 boxed words", timed([&] { bare_pages(pages); }, pages));
}
BENCHMARK(pdf_page)->Name("A PDF sheet page")->Iterations(15);

} // namespace
} // namespace chariot::bench
