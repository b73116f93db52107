#pragma once

#include "paint/strip.hpp"

#include <QMarginsF>
#include <QSizeF>

namespace chariot::paint {

/// Strips in their places, in points from the corner of the paper.
using Page = std::vector<Placed>;

/// In points.
inline constexpr QMarginsF usual_margins{32, 28, 32, 26};

/// Lays a sheet out on paper of this size in points, with a foot to each page. Refuses margins that leave no room.
/// Preview, printer and PDF all paint what this returns.
[[nodiscard]] std::vector<Page> paginate(const sheet::Sheet& sheet, QSizeF paper, Type& type,
                                         QMarginsF margins = usual_margins);

/// Moves the contents of `next` to the foot of `page`, if they fit there.
[[nodiscard]] bool run_on(Page& page, Page& next);

} // namespace chariot::paint
