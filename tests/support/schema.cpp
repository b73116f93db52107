#include "support/schema.hpp"

#include "core/refusal.hpp"
#include "support/samples.hpp"

#include <QTemporaryDir>

#include <fstream>

namespace chariot::test {

std::string schema_faults(std::span<const std::string> files) {
    const QTemporaryDir folder;
    QStringList arguments{"--noout", "--nonet", "--schema", QString(CHARIOT_SOURCE_DIR) + "/data/schema/chariot.xsd"};
    for (int index = 0; const std::string& file : files) {
        arguments.append(QString("%1.xml").arg(index++));
        std::ofstream(folder.filePath(arguments.back()).toStdString()) << file;
    }
    const auto checked = run_program("xmllint", arguments, "", folder.path());
    constexpr int invalid = 3;
    if (checked.status != 0 && checked.status != invalid)
        refuse("xmllint gave {}: {}", checked.status, checked.err);
    return QString::fromStdString(checked.err).split('\n').filter("validity error").join('\n').toStdString();
}

} // namespace chariot::test
