// Preloaded into a Qt program, this ends it once its window has been painted, and prints its peak memory in KiB.

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

#include <cstdlib>
#include <iostream>

namespace {

class FirstPaint : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // Every widget is painted before the event loop is next reached.
        if (event->type() == QEvent::Paint)
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        return false;
    }

private:
    static void finish() {
        QFile status("/proc/self/status");
        status.open(QIODevice::ReadOnly);
        std::cout << QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toInt() << std::flush;
        std::_Exit(0);
    }
};

void watch_for_paint() {
    qApp->installEventFilter(new FirstPaint(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watch_for_paint)
