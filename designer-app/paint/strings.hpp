#pragma once

#include <QByteArray>
#include <QString>

#include <string_view>

namespace chariot {

/// The library's UTF-8 as Qt's text.
[[nodiscard]] QString to_qt(std::string_view text);

} // namespace chariot
