#include "paint/strings.hpp"
#include "window/table/board_view.hpp"

#include <QPainter>

#include <cmath>

namespace chariot::window {
namespace {

constexpr QColor gold{0xFF, 0xD2, 0x3F};
constexpr QColor danger{0xFF, 0x5A, 0x36};
constexpr QColor dusk{0x20, 0x1A, 0x14};

// A dark edge keeps a bright line visible on any ground.
void stroke_edged(QPainter& painter, const QPainterPath& path, const QColor& colour, double width,
                  Qt::PenStyle style = Qt::SolidLine) {
    painter.strokePath(path, QPen(QColor(0, 0, 0, 120), width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath ring_round(board::Piece piece, const BoardFrame& frame) {
    piece.length += 6 / frame.scale;
    piece.width += 6 / frame.scale;
    return outline_of(piece, frame);
}

} // namespace

QString board_legend() {
    const auto mark = [](const QColor& colour, const QString& sign, const QString& meaning) {
        return QString("<span style='background:%1; color:%2'>&nbsp;%3&nbsp;</span>&nbsp;%4 &nbsp; ")
            .arg(dusk.name(), colour.name(), sign, QString(meaning).replace(' ', "&nbsp;"));
    };
    return mark(gold, "○", BoardView::tr("acting")) + mark(Qt::white, "○", BoardView::tr("can act: click to pick")) +
           mark(gold, "●", BoardView::tr("a move")) + mark(danger, "◆", BoardView::tr("a move with a risk")) +
           mark(danger, "◌", BoardView::tr("a target"));
}

void BoardView::paint_verdict(QPainter& painter) const {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.7);
    painter.setFont(large);
    constexpr int flags = int{Qt::AlignCenter} | Qt::TextWordWrap;
    const QRectF words = painter.boundingRect(QRectF(rect()).adjusted(60, 0, -60, 0), flags, verdict_);
    painter.setPen(QPen(gold, 2));
    painter.setBrush(QColor(dusk.red(), dusk.green(), dusk.blue(), 225));
    painter.drawRoundedRect(words.adjusted(-28, -18, 28, 18), 8, 8);
    painter.setPen(Qt::white);
    painter.drawText(words, flags, verdict_);
}

board::Piece BoardView::in_motion(board::Piece piece) const {
    const auto was = std::ranges::find(before_, piece.id, &board::Piece::id);
    if (glide_.state() != QAbstractAnimation::Running || was == before_.end())
        return piece;
    const double part = glide_.currentValue().toDouble();
    piece.at = {std::lerp(was->at.x, piece.at.x, part), std::lerp(was->at.y, piece.at.y, part)};
    piece.facing = was->facing + std::remainder(piece.facing - was->facing, 360.0) * part;
    return piece;
}

void BoardView::paint_ground(QPainter& painter) {
    const std::size_t key = qHashMulti(terrain_key(board_), width(), height(), devicePixelRatioF());
    if (std::exchange(ground_key_, key) != key) {
        ground_ = QPixmap(size() * devicePixelRatioF());
        ground_.setDevicePixelRatio(devicePixelRatioF());
        ground_.fill(Qt::transparent);
        QPainter fresh(&ground_);
        fresh.setRenderHint(QPainter::Antialiasing);
        fresh.setFont(font());
        paint_terrain(fresh, board_, frame());
    }
    painter.drawPixmap(0, 0, ground_);
}

void BoardView::paint_marks(QPainter& painter) const {
    for (const board::Piece& piece : board_.pieces) {
        const bool target = std::ranges::any_of(
            offers_, [&](const board::Offer& offer) { return offer.target == piece.id && is_shown(offer); });
        const QPainterPath ring = ring_round(in_motion(piece), frame());
        if (piece.id == piece_)
            stroke_edged(painter, ring, gold, 3);
        else if (target)
            stroke_edged(painter, ring, danger, 2.5, Qt::DotLine);
        else if (can_act(piece.id))
            stroke_edged(painter, ring, Qt::white, 1.5);
    }
    painter.setPen(QPen(dusk, 1));
    // A turn on the spot has no mark, which would hide the piece's own.
    const board::Piece* const actor = find(piece_);
    for (const board::Offer& offer : offers_)
        if (offer.to && is_shown(offer) && (actor == nullptr || *offer.to != actor->at)) {
            painter.setBrush(offer.risks.empty() ? gold : danger);
            const QPointF at = point_of(*offer.to);
            // A risk is a diamond, so that colour is not all that tells it.
            if (offer.risks.empty())
                painter.drawEllipse(at, 4, 4);
            else
                painter.drawPolygon(QPolygonF{{-6, 0}, {0, -6}, {6, 0}, {0, 6}}.translated(at));
        }
}

void BoardView::paint_callout(QPainter& painter, const board::Offer& offer, QPointF near) const {
    const QString text = (to_qt(offer.label).simplified() + "\n" + odds_text(offer, "\n")).trimmed();
    QRectF box = painter.boundingRect(QRectF(0, 0, 340, 400), Qt::TextWordWrap, text).adjusted(-8, -5, 8, 5);
    box.moveCenter(near);
    box.moveLeft(std::clamp(box.left(), 0.0, std::max(0.0, width() - box.width())));
    // Well clear of the move, and on whichever side of it hides fewer pieces.
    const double clear = height() / 4.0;
    QRectF below = box;
    box.moveBottom(near.y() - clear);
    below.moveTop(std::min(near.y() + clear, height() - box.height()));
    const auto hidden_by = [&](const QRectF& place) {
        return std::ranges::count_if(
            board_.pieces, [&](const board::Piece& piece) { return outline_of(piece, frame()).intersects(place); });
    };
    if (box.top() < 0 || hidden_by(below) < hidden_by(box))
        box = below;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(dusk.red(), dusk.green(), dusk.blue(), 225));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(box.adjusted(8, 5, 0, 0), Qt::TextWordWrap, text);
}

std::optional<QPointF> BoardView::paint_preview(QPainter& painter, const board::Offer& offer) {
    const board::Piece* const actor = find(offer.piece);
    const board::Piece* const target = find(offer.target);
    const board::Piece* const subject = target != nullptr ? target : actor;
    if (!offer.to && subject == nullptr)
        return std::nullopt;
    const board::Spot end = offer.to ? *offer.to : subject->at;
    if (actor != nullptr) {
        QPainterPath way(point_of(actor->at));
        for (const board::Spot step : offer.path)
            way.lineTo(point_of(step));
        way.lineTo(point_of(end));
        stroke_edged(painter, way, offer.risks.empty() ? gold : danger, 2, Qt::DashLine);
    }
    if (actor != nullptr && offer.to) {
        board::Piece ghost = *actor;
        ghost.at = end;
        ghost.facing = offer.facing.value_or(ghost.facing);
        painter.setOpacity(0.7);
        art_.paint(painter, ghost, frame());
        painter.setOpacity(1);
    } else if (offer.to) {
        QPainterPath ring;
        ring.addEllipse(point_of(end), 9, 9);
        stroke_edged(painter, ring, gold, 2.5);
    }
    if (target != nullptr)
        stroke_edged(painter, ring_round(*target, frame()), danger, 3);
    return point_of(end);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint_ground(painter);
    for (const board::Piece& piece : board_.pieces)
        art_.paint(painter, in_motion(piece), frame());
    paint_marks(painter);
    const auto shown = static_cast<std::size_t>(previewed_);
    const std::optional<QPointF> concerned = previewed_ < 0 ? std::nullopt : paint_preview(painter, offers_[shown]);
    for (const board::Piece& piece : board_.pieces)
        PieceArt::paint_tags(painter, in_motion(piece), frame());
    if (concerned)
        paint_callout(painter, offers_[shown], *concerned);
    if (!verdict_.isEmpty())
        paint_verdict(painter);
}

} // namespace chariot::window
