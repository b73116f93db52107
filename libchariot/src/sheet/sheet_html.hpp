#pragma once

#include "sheet/sheet.hpp"

#include <functional>
#include <string>

namespace chariot {

/// Gives the views of a picture, each a whole SVG file.
using SvgSource = std::function<std::vector<std::string>(const sheet::Picture&)>;

/// One sheet, as an element for `html_page`, where it is the `number`th from 1. A figure's working is its tooltip, and
/// shows on a tap.
[[nodiscard]] std::string sheet_html(const sheet::Sheet& sheet, const SvgSource& draw, std::size_t number = 1);

/// A page that needs no other file and runs no script, around what `sheet_html` gave for sheets with these titles.
[[nodiscard]] std::string html_page(std::string_view title, std::string_view sheets,
                                    std::span<const std::string> titles = {});

} // namespace chariot
