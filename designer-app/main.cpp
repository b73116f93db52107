#include "window/shell/appearance.hpp"
#include "window/shell/application.hpp"
#include "window/shell/main_window.hpp"

#include <QCommandLineParser>
#include <QIcon>

int main(int argc, char** argv) {
    using namespace chariot::window;
    const Application application(argc, argv);
    QApplication::setOrganizationName("chariot");
    QApplication::setApplicationName("chariot-designer");
    QApplication::setApplicationDisplayName("Chariot");
    QApplication::setApplicationVersion(CHARIOT_VERSION);
    QApplication::setWindowIcon(QIcon(":/desktop/chariot.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Designs GURPS chariots and their crews."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", QApplication::translate("main", "Chariots or campaigns to open."),
                                 "[files...]");
    parser.process(application);

#ifdef Q_OS_WIN
    // The native style of Windows 10 has no dark form, and ignores a palette.
    QApplication::setStyle("fusion");
#endif
    follow_the_system();
    MainWindow window;
    window.show();
    window.open(parser.positionalArguments());
    QObject::connect(&application, &Application::file_wanted, &window, &MainWindow::open_from_desktop);
    QTimer::singleShot(0, &window, &MainWindow::offer_recovery);
    return QApplication::exec();
}
