#include "paint/strings.hpp"

namespace chariot {

QString to_qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace chariot
