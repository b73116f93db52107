#pragma once

#include <QPageSize>

#include <cstdint>

/// What a user chooses about painted output.
namespace chariot::paint {

enum class View : std::uint8_t { side, top };

/// Pixels to one cell of a tabletop's grid, which is a yard.
inline constexpr int usual_grid = 100;

struct PageSetup {
    QPageSize paper = local_paper();
    /// Starts each sheet on the front of a leaf, for two-sided printing.
    bool fresh_leaf = false;

    /// Letter where the locale uses it, and otherwise A4.
    [[nodiscard]] static QPageSize local_paper();
};

} // namespace chariot::paint
