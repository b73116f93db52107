#pragma once

#include "core/parse.hpp"
#include "paint/choices.hpp"
#include "paint/drawing/drawing.hpp"
#include "sheet/sheet.hpp"

#include <QByteArray>
#include <QSize>

namespace chariot::paint {

inline constexpr Range grid_range{10, 1000};

/// One of `sheet::pieces_of`.
[[nodiscard]] Drawing from_above(const sheet::Picture& piece);

/// How many cells a token is wide and long.
[[nodiscard]] QSize token_cells(const Drawing& drawing);

/// A transparent .png of a top view, to scale and centred on whole cells. It faces down, as an unturned token does in
/// Foundry. Refuses a grid that would make it too large for a tabletop to load.
[[nodiscard]] QByteArray token_png(const Drawing& drawing, const std::string& name, int grid = usual_grid);

/// "3 × 5 cells of 100 pixels, a yard to the cell".
[[nodiscard]] std::string token_size_text(QSize cells, int grid);

} // namespace chariot::paint
