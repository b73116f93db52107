#include <QApplication>
#include <QMainWindow>
#include <QTableWidget>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QTableWidget(30, 8));
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
