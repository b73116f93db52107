// Debian's Qt has these two for libstdc++'s strings only. .ci/libcxx links this in, so that it need not build Qt.

#include <QByteArray>

#include <string>

std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}
