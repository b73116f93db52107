#pragma once

#include "support/samples.hpp"

#include <QTemporaryDir>

namespace chariot::test {

/// A scratch folder in which command lines are run by the shell, with this build's `chariot` on the path.
class Shell {
public:
    ProgramRun operator()(const QString& line) const;
    void write(const QString& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

} // namespace chariot::test
