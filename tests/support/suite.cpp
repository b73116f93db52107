#include "support/suite.hpp"

#include <QCoreApplication>
#include <QFileInfo>

#include <map>

namespace chariot::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool register_suite(std::function<std::unique_ptr<QObject>()> make, std::source_location where) {
    return suites().emplace(QFileInfo(where.file_name()).baseName().remove("_test"), std::move(make)).second;
}

int run_suites() {
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    // Qt 6.4's handler can dump the stack without end after an uncaught exception.
    arguments.append("-nocrashhandler");
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace chariot::test
