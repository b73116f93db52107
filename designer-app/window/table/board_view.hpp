#pragma once

#include "window/table/piece_art.hpp"

#include <QVariantAnimation>
#include <QWidget>

namespace chariot::window {

/// "wins the clash (42% chance); is put out (3% chance)"; empty for a choice with no risk.
[[nodiscard]] QString odds_text(const board::Offer& offer, const QString& between = "; ");

/// What the marks on a board mean, as rich text.
[[nodiscard]] QString board_legend();

/// Draws any game's board, marks the choices on offer, and takes them from the mouse or the keys.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// Pieces glide to their new places over `milliseconds`. Returns whether any has moved.
    bool set_board(board::Board board, int milliseconds);
    /// Places and targets are marked for the offers of `piece`, and for those of no piece.
    void set_offers(std::vector<board::Offer> offers, int piece);
    /// Shows what one offer would do, with its odds; none for -1.
    void preview(int offer);

    /// Writes the result across the board; empty for none.
    void set_verdict(const QString& verdict);

    [[nodiscard]] QPointF point_of(board::Spot spot) const { return frame().point(spot); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {420, 300}; }

Q_SIGNALS:
    void chosen(int offer);
    /// `board::nobody` for a click on open ground.
    void piece_picked(int piece);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] BoardFrame frame() const { return BoardFrame::fitting(board_, rect()); }
    [[nodiscard]] const board::Piece* find(int id) const;
    [[nodiscard]] const board::Piece* piece_at(QPointF point) const;
    [[nodiscard]] bool is_shown(const board::Offer& offer) const;
    [[nodiscard]] bool can_act(int piece) const;
    /// The offers that a click here could mean.
    [[nodiscard]] std::vector<int> offers_at(QPointF point) const;
    /// Where an offer's mark is, if it has one.
    [[nodiscard]] std::optional<QPointF> place_of(const board::Offer& offer) const;
    void step_towards(QPointF way);
    [[nodiscard]] QString tip_at(QPointF point) const;
    void choose_among(const std::vector<int>& offers, QPoint at);

    // board_painting.cpp
    [[nodiscard]] board::Piece in_motion(board::Piece piece) const;
    void paint_ground(QPainter& painter);
    void paint_marks(QPainter& painter) const;
    /// Returns the point that it concerns, if it has one.
    std::optional<QPointF> paint_preview(QPainter& painter, const board::Offer& offer);
    void paint_callout(QPainter& painter, const board::Offer& offer, QPointF near) const;

    void paint_verdict(QPainter& painter) const;

    board::Board board_;
    QString verdict_;
    std::vector<board::Piece> before_;
    std::vector<board::Offer> offers_;
    int piece_ = board::nobody;
    int previewed_ = -1;
    QVariantAnimation glide_;
    PieceArt art_;
    QPixmap ground_;
    std::size_t ground_key_ = 0;
};

} // namespace chariot::window
