#include "palette.hpp"

#include <cmath>

namespace chariot::paint {

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor Palette::operator()(const QColor& drawn) const {
    if (!drawn.isValid())
        return drawn;
    switch (drawn.rgb() & RGB_MASK) {
    case 0xb0703c:
        return main;
    case 0x8c5830:
        return blend(main, pigment::ink, 0.24F);
    case 0x46301e:
        // A grey horse has a grey mane, not a black one.
        return blend(main, pigment::ink, main.lightnessF() > 0.72F ? 0.36F : 0.76F);
    case 0xe6cfae:
        return blend(main, pigment::linen, 0.68F);
    case 0xb03a2e:
        return {accent.red(), accent.green(), accent.blue(), drawn.alpha()};
    case 0x30241c:
    case 0xd9b25f:
        return hair.isValid() ? hair : drawn;
    case 0xc98f62:
        return skin;
    case 0xa87650:
        return blend(skin, pigment::ink, 0.18F);
    default:
        return drawn;
    }
}

} // namespace chariot::paint
