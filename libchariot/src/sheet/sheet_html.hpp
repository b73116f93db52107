#pragma once

#include "sheet/sheet.hpp"

#include <functional>
#include <string>

namespace chariot {

/// Gives the views of a picture, each a whole SVG file.
using SvgSource = std::function<std::vector<std::string>(const sheet::Picture&)>;

/// One sheet, as an element for `html_page`. A figure's working is its tooltip.
[[nodiscard]] std::string sheet_html(const sheet::Sheet& sheet, const SvgSource& draw);

/// A page that needs no other file and runs no script, around what `sheet_html` gave.
[[nodiscard]] std::string html_page(std::string_view title, std::string_view sheets);

} // namespace chariot
