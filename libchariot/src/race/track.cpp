#include "race/track.hpp"

namespace chariot::race {

Number Track::length() const {
    Number total;
    for (const Stretch& section : sections)
        total += section.length;
    return total;
}

int Track::degrees_left() const {
    int degrees = 0;
    for (const Stretch& section : sections)
        if (section.bend)
            degrees += section.bend->turn == Turn::left ? section.bend->degrees : -section.bend->degrees;
    return degrees;
}

Number arc_length(const Bend& bend, Number outside) {
    // 355/113 is pi to seven figures.
    return (bend.radius + outside) * (bend.degrees * 355) / (180 * 113);
}

} // namespace chariot::race
