#include "window/campaign/compare_view.hpp"

#include "files/excerpt.hpp"
#include "paint/strings.hpp"
#include "window/files/audience.hpp"
#include "window/files/output.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

#include <numeric>

namespace chariot::window {

namespace {

bool has_shortlist(const Campaign& campaign) {
    std::ptrdiff_t count = 0;
    for (const Market& market : campaign.markets)
        count += std::ranges::count(market.listings, true, &Listing::shortlisted);
    return count > 1;
}

} // namespace

class ComparisonModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set_comparison(sheet::Comparison comparison) {
        beginResetModel();
        comparison_ = std::move(comparison);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(comparison_.measures.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(comparison_.names.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const auto at = static_cast<std::size_t>(section);
        const QString text =
            to_qt(orientation == Qt::Horizontal ? comparison_.names.at(at) : comparison_.measures.at(at).label);
        return role == Qt::DisplayRole ? text.simplified() : role == Qt::ToolTipRole ? plain_tooltip(text) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const sheet::Measured& value = comparison_.measures.at(static_cast<std::size_t>(index.row()))
                                           .values.at(static_cast<std::size_t>(index.column()));
        if (role == Qt::DisplayRole)
            return (value.best ? "★ " : "") + to_qt(value.text);
        if (role == Qt::TextAlignmentRole)
            return int{Qt::AlignRight | Qt::AlignVCenter};
        QColor tint = good_green;
        tint.setAlpha(72);
        return role == Qt::BackgroundRole && value.best ? tint : QVariant();
    }

private:
    sheet::Comparison comparison_;
};

CompareView::CompareView(Document& document, Output& output, Of of)
    : DocumentView(document), of_(of), model_(new ComparisonModel(this)), note_(quiet_label({})) {
    auto* const table = new QTableView;
    table->setAccessibleName(tr("Comparison"));
    table->setModel(model_);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 14);
    QHeaderView* const names = table->horizontalHeader();
    names->setMinimumSectionSize(names->defaultSectionSize());
    names->setDefaultAlignment(Qt::Alignment::fromInt(Qt::AlignRight | Qt::AlignTop | Qt::TextWordWrap));
    names->setFixedHeight(fontMetrics().lineSpacing() * 2 + 8);
    connect(model_, &QAbstractItemModel::modelReset, names, [names] {
        names->setSectionResizeMode(names->count() <= 7 ? QHeaderView::Stretch : QHeaderView::Interactive);
    });

    connect(table->verticalHeader(), &QHeaderView::sectionClicked, this, [this](int row) {
        sorted_by_ = static_cast<std::size_t>(row);
        refresh();
    });
    connect(table, &QTableView::activated, this, [this](const QModelIndex& index) {
        sorted_by_ = static_cast<std::size_t>(index.row());
        refresh();
    });

    auto* const csv = new QPushButton(tr("Export CSV…"));
    connect(csv, &QPushButton::clicked, this, [this, &output] {
        const Loaded designs = excerpt(this->document().snapshot().file().campaign, compared());
        if (const auto audience = ask_audience(this, designs.campaign))
            output.export_designs(designs, Format::csv, tr("Spreadsheet table"), {.audience = *audience});
    });
    auto* const print = new QPushButton(tr("Print…"));
    connect(print, &QPushButton::clicked, this, [this, &output] {
        if (const auto shared = snapshot_to_share(this, this->document().snapshot()))
            output.print(sheet::binder_of({sheet::comparison_sheet(comparison_in(*shared), this->document().units())}),
                         true);
    });
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* const page = down({across({note_, csv, print}, 0), table});
    page->setContentsMargins(10, 8, 10, 10);
    setLayout(page);
    csv->setVisible(of == Of::chariots);
}

Picks CompareView::compared() const {
    Picks picks{document().picks().chariots};
    if (picks.size() < 2) {
        picks.chariots.resize(document().snapshot().chariots().size());
        std::iota(picks.chariots.begin(), picks.chariots.end(), 0);
    }
    return picks;
}

sheet::Comparison CompareView::comparison_in(const Snapshot& snapshot) const {
    sheet::Lineup lineup;
    if (of_ == Of::chariots) {
        for (const std::size_t index : compared().chariots)
            lineup.subjects.push_back(snapshot.chariots()[index]);
    } else {
        const bool shortlist = has_shortlist(snapshot.frame());
        for (const Market& market : snapshot.frame().markets)
            for (const Listing& listing : market.listings)
                if (listing.shortlisted || !shortlist)
                    lineup.add(listing, snapshot.rules());
    }
    sheet::Comparison comparison = sheet::compare(lineup.subjects, document().units(), lineup.asking);
    if (sorted_by_ && *sorted_by_ < comparison.measures.size())
        sort_by(comparison, *sorted_by_);
    return comparison;
}

void CompareView::refresh() {
    model_->set_comparison(comparison_in(document().snapshot()));
    const std::size_t picked = document().picks().chariots.size();
    const QString which = of_ == Of::adverts ? (has_shortlist(document().snapshot().frame())
                                                    ? tr("★ is the best of the shortlist, as claimed.")
                                                    : tr("★ is the best, as claimed."))
                          : picked < 2       ? tr("★ is the best. Ctrl-click in the list to compare only some.")
                                             : tr("★ is the best of the %1 selected.").arg(picked);
    note_->setText(which + " " + tr("Click a row’s name to sort."));
}

} // namespace chariot::window
