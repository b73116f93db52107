#include "paint/strings.hpp"

namespace chariot {

QString to_qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

std::string_view view_of(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace chariot
