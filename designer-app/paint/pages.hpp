#pragma once

#include "paint/strip.hpp"

#include <QSizeF>

namespace chariot::paint {

/// Strips in their places, in points from the corner of the paper.
using Page = std::vector<Placed>;

/// Lays a sheet out on paper of this size in points, with margins and a foot to each page.
/// Preview, printer and PDF all paint what this returns.
[[nodiscard]] std::vector<Page> paginate(const sheet::Sheet& sheet, QSizeF paper, Type& type);

} // namespace chariot::paint
