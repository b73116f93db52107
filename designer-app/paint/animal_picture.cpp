#include "paint/animal_picture.hpp"

#include "paint/drawing/beast.hpp"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace chariot::paint {

void paint_animal(QPainter& painter, const Chariot& chariot, const Rules& rules, const QRectF& target) {
    const Subject subject(chariot, rules);
    const Beast& beast = subject.team.at(0);
    Scene scene;
    add_beast(scene, subject, beast, beast.side(), {});
    add_beast_wings(scene, subject, beast, beast.side(), {});
    scene.line(polyline({{scene.bounds().left(), 0.3}, {scene.bounds().right(), 0.3}}), pigment::ink, 0.5);
    scene.paint(painter, target);
}

std::string animal_svg(const Chariot& chariot, const Rules& rules) {
    const QRect frame(0, 0, 900, 360);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(frame.size());
    svg.setViewBox(frame);
    svg.setTitle(QStringLiteral("Animal"));
    svg.setDescription(QStringLiteral("Side view"));
    QPainter painter(&svg);
    paint_animal(painter, chariot, rules, frame.adjusted(8, 8, -8, -8));
    painter.end();
    return buffer.data().toStdString();
}

} // namespace chariot::paint
