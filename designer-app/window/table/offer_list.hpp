#pragma once

#include "board/board.hpp"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace chariot::window {

/// Every legal choice with its odds, for the keyboard or the mouse, narrowed to one piece at a time.
class OfferList : public QWidget {
    Q_OBJECT

public:
    explicit OfferList(QWidget* parent = nullptr);

    /// Stays with the same piece if it can still act.
    void set_offers(std::vector<board::Offer> offers, const board::Board& board);
    /// The piece whose offers are listed, or `board::nobody` for those of no piece.
    [[nodiscard]] int piece() const;
    void pick_piece(int piece);
    void focus_choices();
    /// Brings one offer into view, ready for Enter.
    void point_to(int offer);

Q_SIGNALS:
    void narrowed();
    void previewed(int offer);
    void chosen(int offer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list_offers();

    std::vector<board::Offer> offers_;
    QWidget* piece_row_;
    QComboBox* pieces_;
    QListWidget* list_;
};

} // namespace chariot::window
