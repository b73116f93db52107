#pragma once

#include "board/board.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace chariot::window {

/// The orders of one piece at a time, with their odds. Where it has many places to go, those are left to the board.
class OfferList : public QWidget {
    Q_OBJECT

public:
    explicit OfferList(QWidget* parent = nullptr);

    /// Stays with the same piece if it can still act.
    void set_offers(std::vector<board::Offer> offers, const board::Board& board);
    /// The piece whose offers are listed, or `board::nobody` for those of no piece.
    [[nodiscard]] int piece() const;
    void pick_piece(int piece);
    void next_piece();
    /// Brings one offer into view, ready for Enter. Returns false if it is not listed.
    bool point_to(int offer);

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
    QLabel* hint_;
    QListWidget* list_;
};

} // namespace chariot::window
