#include "window/race/odds_table.hpp"

#include "core/text.hpp"
#include "paint/strings.hpp"
#include "race/account.hpp"
#include "window/table/silks.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace chariot::window {
namespace {

constexpr int chance_role = Qt::UserRole;

// The share in bold and its interval, over a bar with a whisker.
class ChanceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 16, option.fontMetrics.height() + 24};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (!index.data(chance_role).isValid()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        const auto chance = index.data(chance_role).value<Chance>();
        const QRectF room = QRectF(option.rect).adjusted(4, 4, -18, -7);
        const QRectF bar(room.left(), room.bottom() - 8, room.width(), 8);
        const auto along = [&](Number share) { return bar.left() + bar.width() * share.to_double(); };
        const auto ink = [&](int alpha) {
            QColor colour = option.palette.color(QPalette::Text);
            colour.setAlpha(alpha);
            return colour;
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(bar, ink(26));
        painter->fillRect(QRectF(bar.topLeft(), QPointF(along(chance.share), bar.bottom())),
                          index.column() == RaceOddsTable::wins_column ? QColor(0x3F, 0x86, 0xC6)
                                                                       : QColor(0xD1, 0x45, 0x3B));
        painter->setPen(QPen(ink(230), 1));
        painter->drawLine(QLineF(along(chance.low), bar.center().y(), along(chance.high), bar.center().y()));
        for (const Number end : {chance.low, chance.high})
            painter->drawLine(QLineF(along(end), bar.top() - 1.5, along(end), bar.bottom() + 1.5));

        QFont font = option.font;
        painter->setFont(font);
        painter->setPen(ink(170));
        painter->drawText(room, Qt::AlignRight | Qt::AlignTop, to_qt(show_interval(chance)));
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(ink(255));
        painter->drawText(room, Qt::AlignLeft | Qt::AlignTop, to_qt(show_share(chance)));
        painter->restore();
    }
};

void set_chance(QTreeWidgetItem& row, int column, const Chance& chance) {
    row.setText(column, to_qt(fmt::format("{} ({})", show_share(chance), show_interval(chance))));
    row.setData(column, chance_role, QVariant::fromValue(chance));
}

} // namespace

RaceOddsTable::RaceOddsTable(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Odds"));
    setHeaderLabels({tr("Chariot"), tr("Temper"), tr("Wins"), tr("Crashes"), tr("Mean time")});
    setItemDelegate(new ChanceDelegate(this));
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setSelectionMode(NoSelection);
    setIconSize({20, 20});
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Column column : {temper_column, time_column})
        header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
}

void RaceOddsTable::set_forecast(const race::Race& race, const race::Forecast& forecast) {
    clear();
    for (const race::Prospect& prospect : forecast.prospects) {
        const race::Racer& racer = race.racers[prospect.racer];
        auto* row = new QTreeWidgetItem(this, {to_qt(racer.name), to_qt(capitalised(keyword(racer.entrant.temper)))});
        row->setIcon(chariot_column, silk_icon(prospect.racer));
        set_chance(*row, wins_column, prospect.wins);
        set_chance(*row, crashes_column, prospect.crashes);
        row->setText(time_column, prospect.mean_time ? to_qt(race::show_time(*prospect.mean_time)) : "–");
    }
    if (forecast.no_winner.count > 0)
        set_chance(*new QTreeWidgetItem(this, {tr("Nobody finishes")}), wins_column, forecast.no_winner);
}

} // namespace chariot::window
