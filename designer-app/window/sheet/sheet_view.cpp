#include "window/sheet/sheet_view.hpp"

#include "crew_sheet/comparison.hpp"
#include "crew_sheet/crew_sheet.hpp"
#include "crew_sheet/summary.hpp"
#include "paint/pages.hpp"
#include "window/files/output.hpp"
#include "window/files/preferences.hpp"
#include "window/widgets/figure_view.hpp"
#include "window/widgets/page.hpp"

#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>

namespace chariot::window {

// Pages one under another, fitted to its width.
class PageStack : public StripView {
public:
    PageStack() {
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void set_sheet(const sheet::Sheet& sheet, QSizeF paper) {
        paper_ = paper;
        units_ = sheet.units;
        strips_.clear();
        pages_ = 0;
        for (paint::Page& page : paint::paginate(sheet, paper, type_)) {
            for (paint::Placed& each : page)
                strips_.push_back({std::move(each.strip), each.at + corner(pages_)});
            ++pages_;
        }
        updateGeometry();
        update();
    }

    [[nodiscard]] int heightForWidth(int width) const override { return qRound(corner(pages_).y() * scale_for(width)); }

protected:
    [[nodiscard]] std::span<const paint::Placed> strips() const override { return strips_; }
    [[nodiscard]] double scale() const override { return scale_for(width()); }
    [[nodiscard]] Units units() const override { return units_; }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(Qt::white);
        for (int page = 0; page < pages_; ++page)
            painter.drawRect(QRectF(corner(page) * scale(), paper_ * scale()).toRect().adjusted(0, 0, -1, -1));
        paint_figures(painter, event->rect(), {});
    }

private:
    [[nodiscard]] QPointF corner(int page) const { return {0, page * (paper_.height() + 10)}; }
    [[nodiscard]] double scale_for(int width) const { return width / paper_.width(); }

    paint::Type type_;
    std::vector<paint::Placed> strips_;
    QSizeF paper_{1, 1};
    Units units_ = Units::imperial;
    int pages_ = 0;
};

SheetView::SheetView(Document& document, Output& output, QWidget* parent)
    : DocumentView(document, parent), pages_(new PageStack) {
    pages_->setAccessibleName(tr("Sheet"));
    QScrollArea* const scroller = scrolling(down({pages_}));
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&document, &Document::started, scroller, [scroller] { scroller->ensureVisible(0, 0); });

    auto* const print = new QPushButton(tr("Print…"));
    connect(print, &QPushButton::clicked, this, [&output] { output.print_designs(false); });
    auto* const pdf = new QPushButton(tr("Save as PDF…"));
    connect(pdf, &QPushButton::clicked, this, [&output] { output.export_as(Format::pdf, tr("Crew Sheet")); });
    QHBoxLayout* const bar = across({print, pdf, quiet_label(tr("Point at a figure for its working."))}, 2);
    bar->setContentsMargins(10, 8, 10, 0);
    fill(this, down({bar, scroller}));
}

void SheetView::refresh() {
    const Snapshot& snapshot = document().snapshot();
    const Focus focus = document().focus();
    const Units units = document().units();
    pages_->set_sheet(focus.kind == FocusKind::chariot ? sheet::crew_sheet(document().chariot(), units)
                      : focus.kind == FocusKind::character
                          ? sheet::character_sheet(*document().character(), snapshot.rules(), units)
                      : focus.kind == FocusKind::animal
                          ? sheet::animal_sheet(snapshot.frame().roster.animals[focus.index], snapshot.rules(), units)
                          : sheet::summary_sheet(snapshot.frame(), snapshot.chariots(), units),
                      preferences::paper().size(QPageSize::Point));
}

} // namespace chariot::window
