#pragma once

#include "sheet/sheet.hpp"

#include <QByteArray>

#include <map>

namespace chariot::paint {

/// Gives the views of pictures as SVG for one web page. A drawing that the page already has is only referred to.
class PageDrawings {
public:
    [[nodiscard]] std::vector<std::string> views_of(const sheet::Picture& picture);

private:
    [[nodiscard]] std::string embedded(const QByteArray& file);

    std::map<std::string, std::size_t> numbers_;
};

} // namespace chariot::paint
