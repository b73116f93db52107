#include "paint/drawing/counter.hpp"
#include "paint/drawing/plate.hpp"
#include "paint/typesetter.hpp"
#include "stats/totals.hpp"

#include <QPainter>

namespace chariot::paint {

void Typesetter::add(const sheet::Picture& picture) {
    const Evaluated& subject = *picture.subject;
    const QFont font = type_.font(Face::label);
    const double width = room_.width();
    if (picture.kind == sheet::PictureKind::plate) {
        const auto draw = [plate = Plate(subject.chariot, subject.rules, units_), font, width](QPainter& painter,
                                                                                               double height) {
            painter.setFont(font);
            plate.paint(painter, {0, 0, width, height});
        };
        galley_.push_back({.height = 84, .stretch = 80, .picture = draw});
        return;
    }
    const Counter counter(subject.chariot, subject.rules);
    for (const QRectF& piece : counter.pieces(room_)) {
        const auto draw = [counter, font, piece](QPainter& painter, double /*height*/) {
            painter.setFont(font);
            counter.paint(painter, {}, piece);
        };
        galley_.push_back({.height = piece.height(), .gap = 8, .picture = draw});
    }
}

} // namespace chariot::paint
