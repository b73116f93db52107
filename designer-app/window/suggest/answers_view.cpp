#include "window/suggest/answers_view.hpp"

#include "paint/strings.hpp"
#include "suggest/suggestions.hpp"
#include "window/suggest/frontier_plot.hpp"
#include "window/widgets/page.hpp"

#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace chariot::window {
namespace {

constexpr int figure_columns = 3;

} // namespace

AnswersView::AnswersView() : plot_(new FrontierPlot), table_(new QTreeWidget) {
    auto* const row = new QHBoxLayout;
    const std::array titles{tr("Cheapest"), tr("Fastest"), tr("Toughest"), tr("Best all round")};
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton* const button = buttons_.at(index) = new QPushButton;
        button->setAccessibleName(titles.at(index));
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this,
                [this, index] { choose(picks_.at(index), suggest::all_picks.at(index)); });
        row->addWidget(button, 1);
    }
    table_->setAccessibleName(tr("Answers"));
    table_->setHeaderLabels({tr("Price"), tr("Move"), tr("Protection"), tr("Team"), tr("Armour")});
    table_->headerItem()->setToolTip(2, tr("The DR of floor, front, sides and barding, summed"));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAllColumnsShowFocus(true);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* const column = down({row, plot_, table_});
    column->setStretch(1, 5);
    column->setStretch(2, 3);
    fill(this, column);

    connect(plot_, &FrontierPlot::chosen, this, [this](std::size_t index) { choose(index, {}); });
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr)
            choose(static_cast<std::size_t>(table_->indexOfTopLevelItem(item)), {});
    });
    connect(table_, &QTreeWidget::itemDoubleClicked, this, &AnswersView::activated);
}

void AnswersView::set_answer(const suggest::Answer& answer, const Rules& rules) {
    const suggest::Merit last = merits_.empty() ? suggest::Merit() : merits_.at(current_);
    const QSignalBlocker blocker(table_);
    merits_.clear();
    table_->clear();
    for (const auto& [merit, chariot] : answer.designs) {
        merits_.push_back(merit);
        auto* const item = new QTreeWidgetItem(
            table_, {to_qt(chariot::show(merit.price)), QString::number(merit.move), QString::number(merit.protection),
                     to_qt(sheet::team_summary(chariot, rules)), to_qt(sheet::armour_summary(chariot, rules))});
        for (int column = 0; column < figure_columns; ++column)
            item->setTextAlignment(column, Qt::AlignVCenter | (column == 0 ? Qt::AlignRight : Qt::AlignHCenter));
    }
    for (int column = 0; column <= figure_columns; ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, table_->columnWidth(column) + (fontMetrics().height() / 2));
    }
    plot_->set_merits(merits_);
    picks_ = answer.picks;
    for (std::size_t index = 0; QPushButton* const button : buttons_) {
        const suggest::Merit& merit = merits_.at(picks_.at(index++));
        button->setAccessibleDescription(tr("%1, Move %2, protection %3")
                                             .arg(to_qt(chariot::show(merit.price)))
                                             .arg(merit.move)
                                             .arg(merit.protection));
        button->setText(tr("%1\n%2\nMove %3, prot. %4")
                            .arg(button->accessibleName(), to_qt(chariot::show(merit.price)))
                            .arg(merit.move)
                            .arg(merit.protection));
    }
    const auto most_alike = std::ranges::min_element(merits_, {}, [&](const suggest::Merit& each) {
        return std::pair(std::abs(each.move - last.move), std::abs(each.protection - last.protection));
    });
    choose(pick_ ? answer.position_of(*pick_) : static_cast<std::size_t>(most_alike - merits_.begin()), pick_);
}

void AnswersView::choose(std::size_t index, std::optional<Pick> pick) {
    current_ = index;
    pick_ = pick;
    for (std::size_t each = 0; each < buttons_.size(); ++each)
        buttons_.at(each)->setChecked(picks_.at(each) == index);
    plot_->set_current(index);
    const QSignalBlocker blocker(table_);
    if (QTreeWidgetItem* const item = table_->topLevelItem(static_cast<int>(index)); item != table_->currentItem()) {
        table_->setCurrentItem(item);
        table_->scrollToItem(item, QAbstractItemView::PositionAtCenter);
    }
    Q_EMIT current_changed();
}

} // namespace chariot::window
