#pragma once

#include "core/parse.hpp"
#include "paint/choices.hpp"
#include "paint/drawing/drawing.hpp"

#include <QByteArray>
#include <QSize>

namespace chariot::paint {

inline constexpr Range grid_range{10, 1000};

/// How many cells a chariot's token is wide and long.
[[nodiscard]] QSize token_cells(const Chariot& chariot, const Rules& rules);

/// A transparent .png of the top view, to scale and centred on whole cells. It faces down, as an unturned token does in
/// Foundry. Refuses a grid that would make it too large for a tabletop to load.
[[nodiscard]] QByteArray token_png(const Chariot& chariot, const Rules& rules, int grid = usual_grid);

/// "3 × 5 cells of 100 pixels, a yard to the cell".
[[nodiscard]] std::string token_size_text(QSize cells, int grid);

} // namespace chariot::paint
