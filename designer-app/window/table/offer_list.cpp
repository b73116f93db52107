#include "window/table/offer_list.hpp"

#include "paint/strings.hpp"
#include "window/table/board_view.hpp"
#include "window/widgets/page.hpp"

#include <QComboBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QTimer>

namespace chariot::window {
namespace {

int offer_of(const QListWidgetItem* item) {
    return item == nullptr ? -1 : item->data(Qt::UserRole).toInt();
}

} // namespace

OfferList::OfferList(QWidget* parent)
    : QWidget(parent), piece_row_(new QWidget), pieces_(new QComboBox),
      hint_(quiet_label(tr("Click a mark on the board, or use the arrow keys and Enter."))), list_(new QListWidget) {
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignTop);
    pieces_->setAccessibleName(tr("Piece"));
    pieces_->setToolTip(tr("The piece to act. N goes on to the next."));
    pieces_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setAccessibleName(tr("Choices"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Rows are wrapped before the list knows whether it must scroll.
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    list_->setMouseTracking(true);
    list_->installEventFilter(this);
    fill(piece_row_, labelled_rows({pieces_}));
    fill(this, down({piece_row_, hint_, list_}));

    connect(pieces_, &QComboBox::currentIndexChanged, this, &OfferList::list_offers);
    const auto show = [this](const QListWidgetItem* item) { Q_EMIT previewed(offer_of(item)); };
    connect(list_, &QListWidget::currentItemChanged, this, show);
    connect(list_, &QListWidget::itemEntered, this, show);
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        // Later, since choosing clears the list that is still handling the click.
        QTimer::singleShot(0, this, [this, offer = offer_of(item)] { Q_EMIT chosen(offer); });
    });
}

int OfferList::piece() const {
    return pieces_->count() == 0 ? board::nobody : pieces_->currentData().toInt();
}

void OfferList::set_offers(std::vector<board::Offer> offers, const board::Board& board) {
    const int was = piece();
    offers_ = std::move(offers);
    {
        const QSignalBlocker quiet(pieces_);
        pieces_->clear();
        for (const board::Offer& offer : offers_) {
            if (offer.piece == board::nobody || pieces_->findData(offer.piece) >= 0)
                continue;
            const auto found = std::ranges::find(board.pieces, offer.piece, &board::Piece::id);
            pieces_->addItem(to_qt(found == board.pieces.end() ? offer.label : found->name).simplified(), offer.piece);
        }
        pieces_->setCurrentIndex(std::max(0, pieces_->findData(was)));
    }
    piece_row_->setVisible(pieces_->count() > 1);
    list_offers();
}

void OfferList::pick_piece(int piece) {
    if (const int index = pieces_->findData(piece); index >= 0)
        pieces_->setCurrentIndex(index);
}

bool OfferList::point_to(int offer) {
    pick_piece(offers_.at(static_cast<std::size_t>(offer)).piece);
    for (int row = 0; row < list_->count(); ++row) {
        if (offer_of(list_->item(row)) == offer) {
            list_->setCurrentRow(row);
            list_->setFocus();
            return true;
        }
    }
    return false;
}

void OfferList::list_offers() {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        const auto is_move = [this](const board::Offer& offer) { return offer.piece == piece() && offer.to; };
        constexpr int most_moves_listed = 5;
        const bool many = std::ranges::count_if(offers_, is_move) > most_moves_listed;
        for (std::size_t index = 0; index < offers_.size(); ++index) {
            const board::Offer& offer = offers_[index];
            if ((offer.piece != piece() && offer.piece != board::nobody) || offer.passes || (many && is_move(offer)))
                continue;
            const QString odds = offer.risks.empty() ? "" : "\n◆ " + odds_text(offer);
            (new QListWidgetItem(to_qt(offer.label).simplified() + odds, list_))
                ->setData(Qt::UserRole, static_cast<int>(index));
        }
        list_->setVisible(list_->count() > 0);
        hint_->setVisible(many);
    }
    Q_EMIT narrowed();
}

bool OfferList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave)
        Q_EMIT previewed(-1);
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (list_->currentItem() != nullptr)
            Q_EMIT chosen(offer_of(list_->currentItem()));
        return true;
    }
    return false;
}

void OfferList::next_piece() {
    if (pieces_->count() > 0)
        pieces_->setCurrentIndex((pieces_->currentIndex() + 1) % pieces_->count());
}

} // namespace chariot::window
