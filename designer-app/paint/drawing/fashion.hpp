#pragma once

#include <chariot/model/chariot.hpp>

#include <QColor>

#include <string_view>

namespace chariot::paint {

/// How one people built and dressed. The names are ids in the files under data/art.
struct Fashion {
    std::string_view name;
    QColor paint;
    QColor cloth;
    QColor skin;
    /// The axle's place under a two-wheeler's floor, from 0 at the back to 1 at the front.
    qreal axle = 0.5;
    bool round_front = false;
    std::string_view legs;
    std::string_view torso;
    std::string_view skirt;
    std::string_view shield;
    std::string_view plume;

    bool operator==(const Fashion&) const = default;
};

[[nodiscard]] const Fashion& fashion_of(Style);

} // namespace chariot::paint
