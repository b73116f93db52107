#include "core/refusal.hpp"
#include "files/file.hpp"
#include "market/trade.hpp"
#include "model/secrets.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"
#include "support/used_lot.hpp"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace chariot::test {

class MarketCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    auto run(const QString& arguments, std::string_view input = "") {
        return run_program(CHARIOT_BIN_DIR "/chariot", QProcess::splitCommand(arguments), input, folder_.path());
    }
    std::string read(const QString& name) { return require(read_file(folder_.filePath(name).toStdString())); }

private Q_SLOTS:
    void the_manuals_commands_run() {
        const QString page = QString::fromStdString(project_file("docs/market.md"));
        for (const auto& match : QRegularExpression("\n    chariot (.*)").globalMatch(page))
            QVERIFY2(run(match.captured(1)).status == 0, qPrintable(match.captured(1)));
        QCOMPARE(run("market --seed 7 --count 6 -o -").out, read("lot.xml"));
        const std::string ads = run_program("pdftotext", {"ads.pdf", "-"}, "", folder_.path()).out;
        const Campaign lot = read_xml(read("lot.xml")).value().campaign;
        QCOMPARE(lot.markets.at(0).listings.size(), 6U);
        for (const Listing& listing : lot.markets.at(0).listings)
            QVERIFY2(ads.contains(show(listing.asking)), ads.c_str());
        QVERIFY(std::ranges::count(ads, '\f') <= 2 && !ads.contains("True value"));
        CHECK_CONTAINS(run_program("pdftotext", {"truth.pdf", "-"}, "", folder_.path()).out, "Will take");
    }

    void no_command_gives_away_a_secret_unless_asked() {
        Campaign campaign = used_lot();
        campaign.purse = Money(4000);
        campaign.markets.push_back(campaign.markets.front());
        market::buy(campaign, 0, 0, "");
        campaign.chariots.push_back(preset("biga"));
        const std::string gm = to_xml(campaign);
        withhold_secrets(campaign);
        for (const QString command : {"stats -", "stats - --json --explain", "check -", "compare -", "actions -",
                                      "race - --seed 1", "appraise -"}) {
            const auto kept = run(command, gm);
            const auto none = run(command, to_xml(campaign));
            QVERIFY2(kept.status == 0, kept.err.c_str());
            QCOMPARE(kept.out, none.out);
            QVERIFY2(kept.err.contains("secrets are left out") && !none.err.contains("secrets"), qPrintable(command));
        }
        CHECK_CONTAINS(run("stats - --for gm", gm).out, "Spavin (hidden)");
    }

    void an_export_never_replaces_the_gms_copy_with_the_players() {
        QCOMPARE(run("market --seed 3 -o own.xml").status, 0);
        const std::string before = read("own.xml");
        QCOMPARE(run("export own.xml -o own.xml").status, 2);
        QCOMPARE(read("own.xml"), before);
    }

    void appraise_judges_a_price() {
        const std::string used = "<chariot version='1'><body volume='40'/><condition age='10'><fault "
                                 "id='loose-rail'/></condition></chariot>";
        const std::string json = run("appraise - --asking 650 --json", used).out;
        for (const char* part :
             {"\"new_price\": 100,", "\"fair_price\": 63,", "\"repairs\": 4,", "\"verdict\": \"robbery\""})
            QVERIFY2(json.contains(part), json.c_str());
        CHECK_CONTAINS(run("appraise - --asking 50", used).out, "A good deal");
    }

    void bad_options_are_refused() {
        for (const QString options :
             {"--seed x", "--seed 1 --count 0", "--seed 1 --dealer shifty", "--seed 1 --min-price 9 --max-price 1"})
            QCOMPARE(run("market -o bad.xml " + options).status, 2);
        QVERIFY(!QFile::exists(folder_.filePath("bad.xml")));
    }
};
CHARIOT_SUITE(MarketCommandTest)

} // namespace chariot::test

#include "market_command_test.moc"
