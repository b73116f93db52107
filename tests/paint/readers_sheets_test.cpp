#include "core/refusal.hpp"
#include "paint/drawing/subject.hpp"
#include "paint/export.hpp"
#include "paint/print.hpp"
#include "stats/speed.hpp"
#include "support/pdf.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QImage>

namespace chariot::test {

class ReadersSheetsTest : public QObject {
    Q_OBJECT

    static Campaign three_falcons() {
        Campaign campaign;
        campaign.chariots = {preset("egyptian")};
        campaign.chariots.front().quantity = 3;
        campaign.roster = {{person("name='Bo'")}, {{"mule", 2}}};
        return campaign;
    }
    static std::vector<PdfPage> pages_for(SheetKind kind, std::optional<std::string> member = {}) {
        return pdf_pages(paint::export_bytes(
            {three_falcons()}, Format::pdf,
            {.page = {QPageSize(QPageSize::Letter)}, .member = std::move(member), .sheets = {kind}}));
    }

private Q_SLOTS:
    static void a_player_finds_the_bowshot_first_and_nobody_else() {
        QCOMPARE(pages_for(SheetKind::player).size(), 3U);
        const auto pages = pages_for(SheetKind::player, "ahmose");
        QCOMPARE(pages.size(), 1U);
        const auto top_of = [&](const char* word) {
            return std::ranges::find(pages[0].words, word, &PdfWord::text)->box.y();
        };
        QVERIFY(pages[0].text.contains("Ahmose: Composite bow") && top_of("aimed/unaimed") < 90);
        QVERIFY(pages[0].text.contains("Falcon of Thebes") && !pages[0].text.contains("Menna"));
    }

    static void a_roster_has_tracks_for_each_individual() {
        const auto pages = pages_for(SheetKind::roster);
        QCOMPARE(pages.size(), 1U);
        QCOMPARE(pages[0].text.count("Arrow × 40"), 3);
        QVERIFY(pages[0].text.contains("Falcon of Thebes 3") && pages[0].text.contains("Bo"));
    }

    static void a_roster_says_who_cannot_fight() {
        Campaign campaign = three_falcons();
        std::get<Character>(campaign.chariots.front().crew.front()).fate = Fate::dead;
        campaign.roster.characters.front().fate = Fate::unconscious;
        const QString text =
            pdf_pages(paint::export_bytes({campaign}, Format::pdf, {.sheets = {SheetKind::roster}})).at(0).text;
        QVERIFY2(text.count("Dead.") == 1 && text.count("Unconscious.") == 1, qPrintable(text));
    }

    static void six_cards_go_two_or_three_to_a_page() {
        QCOMPARE(pages_for(SheetKind::half_page).size(), 3U);
        QCOMPARE(pages_for(SheetKind::index_card).size(), 2U);
    }

    static void each_individual_has_a_token() {
        const auto files = require(paint::export_files({three_falcons()}, "t.png", {.token_grid = 50}));
        QCOMPARE(files.size(), 3U + 1 + 2);
        QCOMPARE(files[3].path.string(), "t-4-bo.png");
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(files[3].bytes)).size(), QSize(50, 50));
    }

    static void any_kind_of_sheet_stays_on_the_paper() {
        QVERIFY(holds(
            [] {
                Campaign campaign = three_falcons();
                campaign.chariots = {any_chariot()};
                campaign.chariots.front().quantity = 1;
                const auto kind = *rc::gen::element(SheetKind::player, SheetKind::roster, SheetKind::half_page,
                                                    SheetKind::index_card);
                const QPageLayout letter(QPageSize(QPageSize::Letter), QPageLayout::Portrait, paint::usual_margins);
                for (const paint::Page& page :
                     paint::lay_out(paint::binder_for({campaign}, {.sheets = {kind}}), letter, false))
                    for (const auto& [strip, at] : page)
                        RC_ASSERT(at.y() + strip.height <= 792 - 18);
            },
            30));
    }

    static void turns_are_counted_in_hexes() {
        // At 4 the radius is 5.98 yards. At 14, 15° a second comes to less than a sixth of the circle.
        QCOMPARE(hexes_between_turns(4, builtin_rules(), Detail::figures).value, 7);
        QCOMPARE(hexes_between_turns(14, builtin_rules(), Detail::figures).value, 56);
    }

    static void a_web_page_leads_with_the_chariot_then_its_crew_and_every_link_arrives() {
        const QString page = QString::fromStdString(paint::export_bytes({three_falcons()}, Format::html, {}));
        QVERIFY(page.indexOf("<figure>") < page.indexOf("Ahmose: Composite bow"));
        QVERIFY(page.indexOf("Ahmose: Composite bow") < page.indexOf("On a hex map"));
        QVERIFY(page.count("href=\"#sheet") >= 7 && !page.contains("<script"));
        for (const auto& link : QRegularExpression("href=\"#(sheet[^\"]*)\"").globalMatch(page))
            QCOMPARE(page.count("id=\"" + link.captured(1) + '"'), 1);
    }

    static void wear_and_known_faults_are_drawn_and_hidden_ones_never() {
        const auto drawn = [](const Chariot& chariot) {
            return paint::export_bytes({.campaign = {.name = {},
                                                     .description = {},
                                                     .purse = {},
                                                     .house_rules = {},
                                                     .chariots = {chariot},
                                                     .roster = {}}},
                                       Format::svg, {.audience = Audience::gm});
        };
        const Chariot sound = preset("oxcart");
        for (const char* id :
             {"woodworm", "oval-wheel", "cracked-axle", "spliced-pole", "perished-reins", "plugged-holes", "worms"}) {
            Chariot chariot = sound;
            Condition& condition =
                std::string_view(id) == "worms" ? chariot.team.animals[0].condition : chariot.condition;
            condition.faults = {{id, true}};
            QVERIFY2(drawn(chariot) == drawn(sound), id);
            condition.faults = {{id, false}};
            QVERIFY2(drawn(chariot) != drawn(sound), id);
        }
        Chariot worn = sound;
        worn.condition.wear = Wear::light;
        QVERIFY(drawn(worn) != drawn(sound));
    }

    static void people_and_animals_are_drawn_as_they_are_described() {
        const auto first = [](const char* id) { return paint::Subject(preset(id), builtin_rules()).crew.front(); };
        QVERIFY(first("dragon-car").sex == Sex::woman && first("dragon-car").beard.empty());
        QCOMPARE(first("assyrian").beard, "beard-assyrian");
        QCOMPARE(first("sea-chariot").near_arm, "trident");
        const paint::Subject pair(preset("egyptian"), builtin_rules());
        QVERIFY(pair.team[0].markings != pair.team[1].markings && pair.team[0].coat != pair.team[1].coat);
    }
};
CHARIOT_SUITE(ReadersSheetsTest)

} // namespace chariot::test

#include "readers_sheets_test.moc"
