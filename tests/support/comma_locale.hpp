#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <locale>

namespace chariot::test {

/// Puts this process in a German locale while it lives. It builds the locale, so that none need be installed.
class CommaLocale {
public:
    CommaLocale();
    ~CommaLocale();
    Q_DISABLE_COPY_MOVE(CommaLocale)

    /// NAME=VALUE pairs that give another program the same locale.
    [[nodiscard]] QStringList environment() const;

private:
    QTemporaryDir folder_;
    std::locale before_;
};

} // namespace chariot::test
