#include "window/race/account_list.hpp"

#include "paint/strings.hpp"
#include "window/table/silks.hpp"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace chariot::window {

// A remark is its entrant's disc, its words, and a quiet line of time and dice. The first row is the preamble.
class RaceAccountList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RaceAccountList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Line& line = line_of(index);
        const QRect room = text_room({0, 0, list_->viewport()->width(), 10'000}, line);
        const int words =
            QFontMetrics(font_of(option, index)).boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {list_->viewport()->width(),
                words + 2 * padding + (line.remark ? QFontMetrics(small_font(option)).height() : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Line& line = line_of(index);
        const QColor ink = option.palette.color(QPalette::Text);
        const auto faint = [](QColor colour, int alpha) {
            colour.setAlpha(alpha);
            return colour;
        };
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, faint(option.palette.color(QPalette::Highlight), 70));
        else if (line.remark && line.remark->tone == race::Tone::alarm)
            painter->fillRect(option.rect, QColor(0xD1, 0x45, 0x3B, 44));
        else if (!line.remark && index.row() > 0)
            painter->fillRect(option.rect, faint(ink, 22));
        painter->setOpacity(index.row() < list_->happened_ ? 1 : 0.45);
        const QRect room = text_room(option.rect, line);
        painter->setFont(font_of(option, index));
        painter->setPen(ink);
        painter->drawText(room, Qt::TextWordWrap, index.data().toString());
        if (line.remark) {
            paint_silk(*painter, QRectF(option.rect.left() + 6, room.top(), 18, 18), line.remark->racer);
            painter->setFont(small_font(option));
            painter->setPen(faint(ink, 165));
            const std::string& dice = line.remark->dice;
            painter->drawText(room, Qt::AlignBottom,
                              to_qt(race::show_time(line.remark->time) + (dice.empty() ? "" : "  ·  " + dice)));
        }
        painter->restore();
    }

private:
    static constexpr int padding = 4;

    [[nodiscard]] const Line& line_of(const QModelIndex& index) const {
        return list_->lines_.at(static_cast<std::size_t>(index.row()));
    }
    static QRect text_room(const QRect& row, const Line& line) {
        return row.adjusted(line.remark ? 31 : 7, padding, -6, -padding);
    }
    [[nodiscard]] QFont font_of(const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const Line& line = line_of(index);
        QFont font = option.font;
        font.setItalic(index.row() == 0);
        font.setBold(line.remark ? line.remark->tone == race::Tone::standing : index.row() > 0);
        return font;
    }
    static QFont small_font(const QStyleOptionViewItem& option) {
        QFont font = option.font;
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
        return font;
    }

    RaceAccountList* list_;
};

RaceAccountList::RaceAccountList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Account of the race"));
    setItemDelegate(new Delegate(this));
    setMinimumWidth(fontMetrics().height() * 16);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would wrap every line anew.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    const auto choose = [this](const QListWidgetItem* item) {
        const QScopedValueRollback guard(choosing_, true);
        Q_EMIT time_chosen(std::max(0.0, lines_.at(static_cast<std::size_t>(row(item))).time));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void RaceAccountList::set_account(const QString& preamble, const std::vector<race::Chapter>& chapters) {
    clear();
    happened_ = 0;
    lines_ = {{-1, std::nullopt, preamble}};
    double time = 0;
    for (const race::Chapter& chapter : chapters) {
        lines_.push_back({time, std::nullopt, to_qt(chapter.title)});
        for (const race::Remark& remark : chapter.remarks) {
            time = remark.time.to_double();
            lines_.push_back({time, remark});
        }
    }
}

void RaceAccountList::show_time(double seconds) {
    const auto end = seconds > 0 ? std::ranges::upper_bound(lines_, seconds, {}, &Line::time) : lines_.begin() + 1;
    const auto happened = static_cast<int>(end - lines_.begin());
    if (happened == happened_)
        return;
    happened_ = happened;
    for (const Line& line : std::span(lines_).subspan(static_cast<std::size_t>(count())))
        if (count() < happened)
            addItem(line.remark ? to_qt(line.remark->text) : line.heading);
    if (!choosing_)
        scrollToItem(item(happened - 1), PositionAtBottom);
    viewport()->update();
}

} // namespace chariot::window
