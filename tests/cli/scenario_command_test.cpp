#include <chariot/io/xml.hpp>

#include "games/scenarios.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace chariot::test {

class ScenarioCommandTest : public QObject {
    Q_OBJECT

    static auto scenario(const QString& arguments, std::string_view input = "") {
        return run_program(CHARIOT_BIN_DIR "/chariot", QProcess::splitCommand("scenario " + arguments), input,
                           CHARIOT_SOURCE_DIR "/data/presets");
    }

    static QJsonDocument json(const QString& arguments, std::string_view input = "") {
        return QJsonDocument::fromJson(QByteArray::fromStdString(scenario(arguments + " --json", input).out));
    }

private Q_SLOTS:
    void one_game_prints_its_log_and_the_same_seed_repeats_it() {
        const auto played = scenario("road --seed 7");
        QCOMPARE(played.status, 0);
        for (const char* part : {"Seed 7", "Nile Runners", "Round 1", "The score is"})
            CHECK_CONTAINS(played.out, part);
        QCOMPARE(scenario("road --seed 7").out, played.out);
        QVERIFY(scenario("road --seed 8").out != played.out);
    }

    void runs_give_win_rates_with_intervals() {
        const QJsonDocument odds = json("road --runs 40 --seed 1 --players random");
        const QJsonValue wins = odds["sides"][0]["wins"];
        QCOMPARE(wins["count"].toInt() + odds["sides"][1]["wins"]["count"].toInt() + odds["draws"]["count"].toInt(),
                 40);
        QVERIFY(wins["low"].toDouble() < wins["share"].toDouble() &&
                wins["share"].toDouble() < wins["high"].toDouble());
        CHECK_CONTAINS(scenario("road --runs 4").out, "95% interval");
    }

    void a_design_takes_a_side_and_explains_its_profile() {
        const QJsonDocument game = json("road persian.xml --seed 1 --explain");
        QCOMPARE(game["sides"][0]["profiles"][0]["figures"]["scythes"], true);
        QVERIFY(!game["sides"][0]["profiles"][0]["working"]["m"].toArray().isEmpty());
        QCOMPARE(game["sides"][1]["name"], "Hatti Wreckers");
        CHECK_CONTAINS(scenario("road persian.xml --reference --explain").out, "Move 14 ÷ 2.5");
    }

    void the_force_file_in_the_manual_plays() {
        const QString manual = QString::fromStdString(project_file("docs/scenarios.md"));
        const QJsonDocument game =
            json("road - --seed 1", manual.section("```xml\n", 1, 1).section("```", 0, 0).toStdString());
        QCOMPARE(game["sides"][0]["name"], "The Boar Boys");
        QVERIFY(game["verdict"].isString());
    }

    void every_switch_can_be_flipped() {
        for (const games::Scenario* game : games::scenarios())
            for (const games::Switch& each : game->book.switches) {
                const auto page = scenario(QString::fromStdString(game->book.id + " --reference --switch " + each.id));
                CHECK_CONTAINS(QString::fromStdString(page.out).simplified().toStdString(), each.name);
            }
        QCOMPARE(json("road --switch Whole-Base --switch whole-base")["switches"].toArray(), QJsonArray{"whole-base"});
    }

    void a_hidden_fault_counts_only_for_the_gm() {
        Campaign campaign;
        campaign.chariots = {preset("egyptian")};
        campaign.house_rules = {{RuleKind::fault, "spavin", false, {{"move", "-3"}}}};
        campaign.chariots.front().team.animals.front().condition.faults = {{"spavin", true}};
        const auto movement = [&](const QString& arguments) {
            return json(arguments, to_xml(campaign))["sides"][0]["profiles"][0]["figures"]["m"].toInt();
        };
        QCOMPARE(movement("road -"), movement("road egyptian.xml"));
        QVERIFY(movement("road - --for gm") < movement("road -"));
    }

    void bad_input_is_refused_with_the_reason() {
        for (const auto& [arguments, reason] : {std::pair{"raod", "did you mean \"road\""},
                                                {"road --preset assyrian,indian", "a side may have 200"},
                                                {"road biga.xml biga.xml biga.xml", "all 2 sides are taken"},
                                                {"road missing.xml", "missing.xml"},
                                                {"road --force rome", "unknown force"},
                                                {"road --switch fast", "unknown switch"},
                                                {"road --players person", "computer"},
                                                {"road --players random,random,random", "3 players for 2 sides"},
                                                {"road --sides 3", "sides is 3"},
                                                {"road --runs 0", "runs is 0"}}) {
            const auto refused = scenario(arguments);
            QCOMPARE(refused.status, 2);
            QCOMPARE(refused.out, "");
            CHECK_CONTAINS(refused.err, reason);
        }
    }
};
CHARIOT_SUITE(ScenarioCommandTest)

} // namespace chariot::test

#include "scenario_command_test.moc"
