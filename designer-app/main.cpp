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

    if (saved_appearance() != Appearance::system)
        set_appearance(saved_appearance());
    MainWindow window;
    window.show();
    window.open(parser.positionalArguments());
    QTimer::singleShot(0, &window, &MainWindow::offer_recovery);
    return QApplication::exec();
}
