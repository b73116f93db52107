#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QDirIterator>
#include <QRegularExpression>

namespace chariot::test {

class RoomsTest : public QObject {
    Q_OBJECT

    struct Source {
        QString path;
        QString text;
    };

    static std::vector<Source> sources_in(const QString& folder) {
        std::vector<Source> sources;
        const QDir top(CHARIOT_SOURCE_DIR);
        for (QDirIterator files(top.filePath(folder), {"*.cpp", "*.hpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = top.relativeFilePath(files.next());
            sources.push_back({path, QString::fromStdString(project_file(path.toStdString()))});
        }
        return sources;
    }

private Q_SLOTS:
    void each_includes_only_those_above_it() {
        const QStringList rooms{"core", "rules", "model", "stats", "market", "search",
                                "play", "sheet", "io",    "paint", "window", "cli"};
        const QRegularExpression include("#include (?:<chariot/|\")([^/\"\n]+)/");
        for (const QString folder : {"libchariot/include/chariot", "libchariot/src", "designer-app"}) {
            const std::vector<Source> sources = sources_in(folder);
            QVERIFY(!sources.empty());
            for (const auto& [path, text] : sources) {
                const QString room = path.mid(folder.size() + 1).section('/', 0, 0);
                // A program's main stands outside the rooms, and may use them all.
                if (room.endsWith("main.cpp"))
                    continue;
                QVERIFY2(rooms.contains(room), qPrintable(path));
                for (const auto& match : include.globalMatch(text))
                    QVERIFY2(rooms.first(rooms.indexOf(room) + 1).contains(match.captured(1)),
                             qPrintable(path + ": " + match.captured()));
            }
        }
    }

    void the_library_has_no_qt_and_no_console() {
        const QRegularExpression banned("#include <(Q|iostream)|fmt::print|\\bf?printf\\(");
        for (const auto& [path, text] : sources_in("libchariot"))
            QVERIFY2(!text.contains(banned), qPrintable(path));
    }

    void public_headers_need_nothing_that_is_not_installed() {
        const QRegularExpression banned("#include (\"|<(?!chariot/).*[./])");
        for (const auto& [path, text] : sources_in("libchariot/include"))
            QVERIFY2(!text.contains(banned), qPrintable(path));
    }
};
CHARIOT_SUITE(RoomsTest)

} // namespace chariot::test

#include "rooms_test.moc"
