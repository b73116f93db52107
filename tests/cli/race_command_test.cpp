#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace chariot::test {

class RaceCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    void write(const QString& name, std::string_view text) {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArrayView(text).toByteArray());
    }

    auto race(const QString& arguments, std::string_view input = "") {
        return run_program(CHARIOT_BIN_DIR "/chariot", QProcess::splitCommand("race " + arguments), input,
                           folder_.path());
    }

    QJsonObject json(const QString& arguments) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(race(arguments + " --json").out)).object();
    }

    static std::string campaign_of(int size) {
        std::string text = "<campaign version='1'>";
        for (int number = 1; number <= size; ++number)
            text += fmt::format("<chariot name='Car {}' quantity='3'><body volume='20'/><team><animal id='pony' "
                                "count='2'/></team><crew><place role='driver'/></crew></chariot>",
                                number);
        return text + "</campaign>";
    }

private Q_SLOTS:
    void initTestCase() {
        write("falcon.xml", project_file("data/presets/egyptian.xml"));
        write("war.xml", campaign_of(3));
        write("host.xml", campaign_of(13));
        write("bare.xml", "<chariot version='1' name='Bare'><body volume='20'/></chariot>");
        write("bad.xml", "<track version='1'>\n<bend radius='1'/></track>");
    }

    void one_race_tells_its_story_and_can_be_run_again() {
        const auto first = race("falcon.xml - --laps 2 --temper cautious", project_file("data/presets/biga.xml"));
        QCOMPARE(first.status, 0);
        QCOMPARE(first.err, "");
        for (const char* part : {"2 laps of 663 yd", "\nLap 1\n", "\nLap 2\n", "Hope of the Greens wins by", "Result"})
            CHECK_CONTAINS(first.out, part);
        const QString seed = QRegularExpression("seed (\\d+)").match(QString::fromStdString(first.out)).captured(1);
        QCOMPARE(race("falcon.xml --preset biga --laps 2 --temper cautious --seed " + seed).out, first.out);
    }

    void json_gives_the_result_and_positions() {
        const QJsonObject result = json("falcon.xml --preset biga --track sprint --temper cautious --seed 3");
        QCOMPARE(result["winner"], 2);
        const QJsonObject winner = result["entrants"][1].toObject();
        QCOMPARE(winner["place"], 1);
        QCOMPARE(winner["positions"].toArray().last()["yards"], 220);
        QCOMPARE(result["events"][0]["event"], "start");
        QVERIFY(result["account"].toArray().size() >= 3);
    }

    void a_campaign_enters_each_design_and_twins_are_numbered() {
        const QJsonValue entrants = json("war.xml war.xml --temper reckless,steady --temper "
                                         "cautious,steady,steady,steady")["entrants"];
        QCOMPARE(entrants.toArray().size(), 6);
        QCOMPARE(entrants[3]["name"], "Car 1 #4");
        QCOMPARE(entrants[2]["temper"], "cautious");
        QCOMPARE(json("host.xml --only \"car 13\" --only \"Car 2\"").value("entrants")[0]["name"], "Car 13");
    }

    void odds_add_up_and_ignore_the_threads() {
        const QString many = "war.xml --track rough --runs 300 --seed 4 --threads ";
        const QJsonObject odds = json(many + "1");
        QCOMPARE(json(many + "5"), odds);
        int races = odds["no_winner"]["count"].toInt();
        for (const QJsonValue entrant : odds["entrants"].toArray()) {
            races += entrant["wins"]["count"].toInt();
            QVERIFY(entrant["crashes"]["low"].toDouble() < entrant["crashes"]["share"].toDouble());
        }
        QCOMPARE(races, 300);
        CHECK_CONTAINS(race(many + "2").out, "95% interval");
    }

    void bad_input_is_refused_with_its_cause() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"", "this has 0"},
            {"falcon.xml", "--preset biga"},
            {"host.xml", "--only"},
            {"war.xml --only \"Cat 1\"", "Car 1, Car 2"},
            {"falcon.xml bare.xml", "\"Bare\" cannot race. Nothing pulls it."},
            {"war.xml --temper wild", "reckless"},
            {"war.xml --temper steady,steady", "2 tempers for 3 chariots"},
            {"war.xml --track oval", "unknown track"},
            {"war.xml --track bad.xml", "bad.xml:2: "},
            {"war.xml --track sprint --laps 2", "not a circuit"},
            {"war.xml --laps 0", "laps is 0"},
            {"war.xml --runs 0", "runs is 0"},
            {"war.xml --runs 9 --threads 0", "threads is 0"},
            {"war.xml --seed x", "--seed"}};
        for (const auto& [arguments, cause] : cases) {
            const auto outcome = race(arguments);
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.out, "");
            CHECK_CONTAINS(outcome.err, cause);
        }
    }

    void the_examples_in_the_help_and_the_manual_run() {
        const QString manual = QString::fromStdString(project_file("docs/racing.md"));
        write("oval.xml", QRegularExpression("<track .*</track>", QRegularExpression::DotMatchesEverythingOption)
                              .match(manual)
                              .captured()
                              .toStdString());
        const QRegularExpression example("^ *chariot race ([a-z-].*)$", QRegularExpression::MultilineOption);
        int count = 0;
        for (const auto& match : example.globalMatch(QString::fromStdString(race("--help").out) + manual)) {
            const auto outcome = race(match.captured(1).replace(QRegularExpression("--runs \\d+"), "--runs 20"));
            QVERIFY2(outcome.status == 0, outcome.err.c_str());
            ++count;
        }
        QVERIFY(count >= 6);
    }
};
CHARIOT_SUITE(RaceCommandTest)

} // namespace chariot::test

#include "race_command_test.moc"
