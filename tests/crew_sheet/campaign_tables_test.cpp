#include "core/text.hpp"
#include "crew_sheet/comparison.hpp"
#include "crew_sheet/crew_sheet.hpp"
#include "crew_sheet/csv.hpp"
#include "files/stats_json.hpp"
#include "sheet/sheet_text.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <nlohmann/json.hpp>

namespace chariot::test {

class CampaignTablesTest : public QObject {
    Q_OBJECT

    static Campaign army() {
        Campaign campaign{"Kadesh", "", Money(5000), {}, {preset("egyptian"), preset("royal")}, {}};
        campaign.chariots[0].quantity = 10;
        std::get<Character>(campaign.chariots[1].crew[0] = Character()).role = Role::driver;
        campaign.chariots[1].crew.resize(1);
        campaign.chariots[1].team.animals = {{"ox", 4}};
        campaign.chariots[1].name = "=Ox, \"the\" 戰車";
        campaign.roster = {{person("name='Spare' wage='50'", "<item id='axe'/>")}, {{"mule", 3}}};
        return campaign;
    }

    static auto subjects_of(const Campaign& campaign) {
        std::vector<std::shared_ptr<const Evaluated>> subjects;
        subjects.reserve(campaign.chariots.size());
        for (const Chariot& chariot : campaign.chariots)
            subjects.push_back(std::make_shared<const Evaluated>(evaluated(chariot, rules_of(campaign))));
        return subjects;
    }

    static std::string row(const sheet::Comparison& comparison, std::string_view label) {
        std::string text;
        for (const sheet::Measure& measure : comparison.measures)
            if (measure.label == label)
                for (const sheet::Measured& value : measure.values)
                    append(text, value.best ? "*" + value.text : value.text, " | ");
        return text;
    }

private Q_SLOTS:
    void totals_count_squadrons_and_the_roster() {
        const Campaign campaign = army();
        const Json json = Json::parse(campaigns_json(std::array{Loaded{campaign}}, Detail::figures));
        // 10 x 10,973; 1,301 and four oxen at 1,500; an axe at 50 and three mules at 2,000.
        QCOMPARE(json["totals"].dump(), "{\"chariots\":11,\"animals\":27,\"crew\":22,\"price\":123081,\"wages\":4050}");
        QCOMPARE(json["chariots"][0]["quantity"].dump(), "10");
        QCOMPARE(json["chariots"][0]["total_price"].dump(), "10973");
        QCOMPARE(json["roster"]["characters"][0]["name"].get<std::string>(), "Spare");
        QCOMPARE(json["purse"].dump(), "5000");
        CHECK_CONTAINS(to_xml_sheet(campaign).value(),
                       "<derived chariots=\"11\" animals=\"27\" crew=\"22\" price=\"123081\" wages=\"4050\">");
        const std::string summary = sheet_text(sheet::summary_sheet(campaign, subjects_of(campaign), Units::imperial));
        for (const char* part : {"Kadesh", "$123,081", "$109,730", "$4,050", "Spare", "Mule × 3"})
            CHECK_CONTAINS(summary, part);
    }

    void the_summary_names_the_house_rules_and_marks_what_they_change() {
        Campaign campaign = army();
        campaign.chariots[0].quantity = 1'000;
        campaign.house_rules = {{RuleKind::animal, "mule", false, {{"price", "1000"}}}};
        const std::string summary = sheet_text(sheet::summary_sheet(campaign, subjects_of(campaign), Units::imperial));
        // 1,000 x 10,973, then 7,301, 50 and three mules at 1,000.
        for (const char* part : {"1,001", "$10,983,351†", "$10,980,301 ", "House rules", "Mule: Price $1,000"})
            CHECK_CONTAINS(summary, part);
        CHECK_CONTAINS(sheet_text(sheet::summary_sheet({}, {}, Units::imperial)), "Add a chariot");
    }

    void several_files_keep_their_own_rules() {
        std::array<Campaign, 2> files;
        files[0].chariots = files[1].chariots = {design("")};
        files[1].house_rules = {{RuleKind::constant, "body-price", false, {{"value", "3"}}}};
        const Json json = Json::parse(campaigns_json(std::array{Loaded{files[0]}, Loaded{files[1]}}, Detail::figures));
        QCOMPARE(json["chariots"][0]["total_price"].dump(), "75");
        QCOMPARE(json["chariots"][1]["total_price"].dump(), "105");
    }

    void the_best_in_each_row_is_marked() {
        const sheet::Comparison comparison = sheet::compare(subjects_of(army()), Units::imperial);
        QCOMPARE(row(comparison, "Price each"), "$10,973 | *$7,301");
        QCOMPARE(row(comparison, "Move"), "*14 | 8");
        QCOMPARE(row(comparison, "Encumbrance"), "None | None");
        QCOMPARE(row(comparison, "Quantity"), "10 | 1");
        QCOMPARE(row(comparison, "Charioteer"), "*17 | –");
    }

    void csv_keeps_names_as_text_and_figures_as_numbers() {
        const std::string csv = comparison_csv(army(), Units::imperial);
        const auto lines = split(csv, '\n');
        QCOMPARE(lines.size(), 3U);
        CHECK_CONTAINS(lines[0], "Name,Quantity,TL,Price each ($),Price of all ($),Vehicle price ($)");
        CHECK_CONTAINS(lines[1], "\"Falcon of Thebes\",10,1,10973,109730,537,8506,400,14,28,none,46,30,");
        QVERIFY(lines[2].starts_with("\"'=Ox, \"\"the\"\" 戰車\",1,"));
        QCOMPARE(std::ranges::count(lines[1], ','), std::ranges::count(lines[0], ','));
    }

    void metric_changes_measures_and_not_game_figures() {
        const auto subjects = subjects_of(army());
        const sheet::Comparison comparison = sheet::compare(subjects, Units::metric);
        QCOMPARE(row(comparison, "Top speed"), "*45.1 km/h | 25.7 km/h");
        QCOMPARE(row(comparison, "Move"), "*14 | 8");
        CHECK_CONTAINS(comparison_csv(army(), Units::metric), "Empty weight (kg)");
        const std::string text = sheet_text(sheet::stat_sheet(subjects[0], Units::metric));
        CHECK_CONTAINS(text, "254 kg");
        QVERIFY2(!text.contains(" lb") && !text.contains(" mph") && !text.contains(" cf"), text.c_str());
    }

    void a_house_rule_is_marked_on_the_sheet() {
        Campaign campaign = army();
        QVERIFY(
            !sheet_text(sheet::stat_sheet(subjects_of(campaign)[0], Units::imperial)).contains(sheet::changed_mark));
        campaign.house_rules = {{RuleKind::size, "31", false, {{"ht", "33"}}}};
        const auto subjects = subjects_of(campaign);
        QCOMPARE(row(sheet::compare(subjects, Units::imperial), "Body HT"), "33† | *50");
        CHECK_CONTAINS(sheet_text(sheet::stat_sheet(subjects[0], Units::imperial)), sheet::changed_legend);
    }
};
CHARIOT_SUITE(CampaignTablesTest)

} // namespace chariot::test

#include "campaign_tables_test.moc"
