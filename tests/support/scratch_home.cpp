#include "support/scratch_home.hpp"

#include <QCoreApplication>

namespace chariot::test {

ScratchHome::ScratchHome() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder_.path().toLocal8Bit());
    QCoreApplication::setOrganizationName("chariot");
    QCoreApplication::setApplicationName("chariot-designer");
}

} // namespace chariot::test
