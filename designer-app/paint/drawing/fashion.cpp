#include "fashion.hpp"

#include <array>
#include <utility>

namespace chariot::paint {

const Fashion& fashion_of(Style style) {
    static constexpr QColor fair{0xe8, 0xbd, 0x98};
    static constexpr QColor olive{0xd6, 0xa0, 0x72};
    static constexpr QColor brown{0xb8, 0x76, 0x4a};
    // clang-format off
    static constexpr std::array<Fashion, std::to_underlying(Style::roman) + 1> fashions{{
        {"plain",    {0x8c, 0x4a, 0x32}, {0xe9, 0xdf, 0xc6}, olive, 0.42, true,  "legs",     "shirt", "kilt",   "shield-round", ""},
        {"sumerian", {0x2f, 0x55, 0x94}, {0xf3, 0xec, 0xd8}, olive, 0.50, false, "legs",     "chest", "fleece", "shield-tower", ""},
        {"egyptian", {0x1f, 0x7f, 0x8c}, {0xfb, 0xf7, 0xec}, brown, 0.04, true,  "legs",     "chest", "kilt",   "shield-tower", "plume-tall"},
        {"hittite",  {0xb8, 0x3c, 0x2c}, {0xe8, 0xd5, 0xa4}, olive, 0.50, false, "legs",     "shirt", "robe",   "shield-eight", ""},
        {"aegean",   {0xa5, 0x32, 0x28}, {0xf3, 0xec, 0xd8}, brown, 0.48, true,  "legs",     "shirt", "kilt",   "shield-eight", "plume-tuft"},
        {"assyrian", {0x2c, 0x50, 0x8c}, {0xcf, 0xdc, 0xe6}, olive, 0.10, false, "legs",     "shirt", "robe",   "shield-round", "plume-fan"},
        {"chinese",  {0xb5, 0x28, 0x22}, {0x7f, 0x9c, 0x94}, fair,  0.50, false, "trousers", "shirt", "robe",   "shield-tower", "plume-tuft"},
        {"indian",   {0xd2, 0x69, 0x1e}, {0xfb, 0xf7, 0xec}, brown, 0.42, true,  "legs",     "chest", "kilt",   "shield-round", "plume-tall"},
        {"celtic",   {0x3f, 0x74, 0x48}, {0x8f, 0xa8, 0xc4}, fair,  0.50, false, "trousers", "chest", "",       "shield-oval",  ""},
        {"persian",  {0x7a, 0x2f, 0x5c}, {0xe6, 0xc8, 0x78}, olive, 0.36, true,  "trousers", "shirt", "kilt",   "shield-oval",  "plume-tuft"},
        {"roman",    {0xa8, 0x2c, 0x2c}, {0xf3, 0xec, 0xd8}, olive, 0.30, true,  "legs",     "shirt", "kilt",   "shield-oval",  ""},
    }};
    // clang-format on
    return fashions.at(std::to_underlying(style));
}

} // namespace chariot::paint
