#include "paint/drawn.hpp"

#include "core/refusal.hpp"
#include "support/samples.hpp"

#include <QPainter>

namespace chariot::test {

Rules rules_of(const Chariot& chariot) {
    return require(builtin_rules().with(chariot.house_rules));
}

paint::Drawing drawing_of(const Chariot& chariot, paint::View view) {
    return {chariot, rules_of(chariot), view};
}

QImage image_of(const paint::Drawing& drawing, int longer_side, int margin) {
    const QSize size = drawing.bounds().size().scaled(longer_side, longer_side, Qt::KeepAspectRatio).toSize();
    QImage image(size + QSize(2 * margin, 2 * margin), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.paint(painter, QRect({margin, margin}, size));
    painter.end();
    return image;
}

QRect inked_box(const QImage& image) {
    QRect box;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                box |= QRect(x, y, 1, 1);
    return box;
}

std::vector<Chariot> extreme_designs() {
    std::vector<Chariot> designs;
    for (const int volume : {10, 100})
        for (const int wheels : {2, 4})
            for (const int wheel_height : {12, 96})
                for (const int spokes : {0, 60}) {
                    designs.push_back(preset("royal"));
                    designs.back().body = {volume, wheels, spokes, wheel_height};
                }
    for (const int animals : {0, 1, 3, 6, 64})
        for (const std::size_t crew : {0U, 64U}) {
            Chariot& chariot = designs.emplace_back(preset("royal"));
            chariot.team.animals.resize(animals == 0 ? 0 : 1);
            for (Animal& animal : chariot.team.animals)
                animal.count = animals;
            chariot.crew.assign(crew, CrewMember(chariot.crew.at(1)));
            chariot.fittings.clear();
            for (const FittingRule& fitting : builtin_rules().fittings.entries())
                chariot.fittings.push_back({fitting.id, 10'000});
            chariot.cargo = {{"quiver", 10'000}, {"javelin", 10'000}};
        }
    return designs;
}

} // namespace chariot::test
