#pragma once

/// For a test that needs xmllint, localedef, or the permissions and limits of POSIX.
#ifdef _WIN32
#define SKIP_ON_WINDOWS() QSKIP("It needs POSIX, or one of its tools")
#else
#define SKIP_ON_WINDOWS() static_cast<void>(0)
#endif

#include "core/format.hpp"

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <source_location>

namespace chariot::test {

bool register_suite(std::function<std::unique_ptr<QObject>()> make, std::source_location where);

/// Registers a Qt Test class under the name of its file, less `_test.cpp`.
template <class Suite>
bool register_suite(std::source_location where = std::source_location::current()) {
    return register_suite([] { return std::make_unique<Suite>(); }, where);
}

/// Runs the suite that the first argument names, or all of them. Further arguments go to Qt Test.
int run_suites();

} // namespace chariot::test

namespace chariot {

/// Lets QCOMPARE show quantities.
template <class Kind>
char* toString(const Exact<Kind>& value) { // NOLINT(readability-identifier-naming): Qt Test looks for this name
    return qstrdup(decimal(to_number(value)).c_str());
}

} // namespace chariot

/// Goes after a test class, outside any anonymous namespace.
#define CHARIOT_SUITE(Suite) const bool registered_##Suite = chariot::test::register_suite<Suite>();

/// Fails unless `text` holds `part`, and shows the text.
#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const std::string checked_text{std::string_view(text)};                                                        \
        QVERIFY2(checked_text.contains(part), checked_text.c_str());                                                   \
    } while (false)
