#include "window/suggest/suggestion_view.hpp"

#include "crew_sheet/chariot_sections.hpp"
#include "window/widgets/figure_view.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QPainter>

namespace chariot::window {

class SuggestionView::Portrait : public QWidget {
public:
    void set_drawing(paint::Drawing drawing) {
        drawing_ = std::move(drawing);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(parchment(palette()));
        painter.drawRoundedRect(rect(), 4, 4);
        if (drawing_)
            drawing_->paint(painter, rect().adjusted(10, 10, -10, -10));
    }

private:
    std::optional<paint::Drawing> drawing_;
};

SuggestionView::SuggestionView()
    : portrait_(new Portrait), figures_(new FigureView(tr("Figures of the chosen design"))) {
    portrait_->setAccessibleName(tr("Drawing of the chosen design"));
    portrait_->setFixedHeight(fontMetrics().height() * 11);
    QScrollArea* const scroller = scrolling(down({figures_}));
    scroller->widget()->layout()->setContentsMargins({});
    fill(this, down({portrait_, scroller}));
}

void SuggestionView::show_design(const Evaluated& subject, Units units) {
    portrait_->set_drawing({subject.chariot, subject.rules, paint::View::side});
    const Stats& stats = subject.stats;
    sheet::Section head{"",
                        {},
                        {sheet::Tiles{{{tr("Move").toStdString(), sheet::cell(stats.team.off_road.move)},
                                       {tr("Encumbrance").toStdString(), sheet::cell(stats.team.off_road.encumbrance)},
                                       {tr("Price").toStdString(), sheet::cell(stats.total_price)}}}}};
    figures_->set_sections(
        {std::move(head), sheet::price_section(subject, units), sheet::vehicle_section(subject, units)}, units);
}

} // namespace chariot::window
