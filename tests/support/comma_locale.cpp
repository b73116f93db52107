#include "support/comma_locale.hpp"

#include "core/refusal.hpp"
#include "support/samples.hpp"

namespace chariot::test {

CommaLocale::CommaLocale() {
    const auto built = run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", folder_.filePath("de_DE.UTF-8")});
    if (built.status != 0)
        refuse("cannot build a German locale: {}", built.err);
    qputenv("LOCPATH", folder_.path().toLocal8Bit());
    std::locale::global(std::locale("de_DE.UTF-8"));
}

CommaLocale::~CommaLocale() {
    qunsetenv("LOCPATH");
    std::locale::global(before_);
}

QStringList CommaLocale::environment() const {
    return {"LOCPATH=" + folder_.path(), "LC_ALL=de_DE.UTF-8"};
}

} // namespace chariot::test
