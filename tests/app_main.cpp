#include "support/suite.hpp"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Settings and recovery copies must not touch the user's own.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("chariot");
    QApplication::setApplicationName("chariot-designer");
    return chariot::test::run_suites();
}
