#include "support/command.hpp"

#include <chariot/io/xml.hpp>

#include "core/refusal.hpp"
#include "files/file.hpp"

namespace chariot::test {

ProgramRun Shell::operator()(const QString& line) const {
    return run_program("bash", {"-c", line}, "", folder_.path(),
                       {"PATH=" CHARIOT_BIN_DIR ":" + qEnvironmentVariable("PATH")});
}

void Shell::write(const QString& name, std::string_view bytes) const {
    require(write_file(folder_.filePath(name).toStdString(), bytes));
}

std::string Shell::read(const QString& name) const {
    return require(read_file(folder_.filePath(name).toStdString()));
}

} // namespace chariot::test
