#include <chariot/io/json.hpp>

#include "core/refusal.hpp"
#include "crew_sheet/crew_sheet.hpp"
#include "sheet/sheet_text.hpp"
#include "support/comma_locale.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    static Chariot reread(std::string_view bytes) { return require(read_xml(bytes)).campaign.chariots.at(0); }

private Q_SLOTS:
    void a_chariot_comes_back_as_it_was() {
        QVERIFY(holds([] {
            const Chariot chariot = any_chariot();
            const std::string bytes = to_xml(chariot);
            RC_ASSERT(reread(bytes) == chariot);
            RC_ASSERT(to_xml(reread(bytes)) == bytes);
        }));
    }

    void so_does_a_campaign_and_so_does_its_xml_sheet() {
        QVERIFY(holds(
            [] {
                const Campaign campaign = any_campaign();
                RC_ASSERT(require(read_xml(to_xml(campaign))).campaign == campaign);
                RC_ASSERT(require(read_xml(require(to_xml_sheet(campaign)))).campaign == campaign);
            },
            80));
    }

    void derived_figures_are_never_trusted() {
        std::string sheet = to_xml_sheet(preset("egyptian")).value();
        const std::string_view total = "total-price=\"10973\"";
        sheet.replace(sheet.find(total), total.size(), "total-price=\"1\"");
        QCOMPARE(figures(reread(sheet)).total_price.value, Money(10973));
    }

    void a_file_may_be_typed_loosely() {
        const Loaded loose =
            require(read_xml("\xEF\xBB\xBF<!-- mine -->\r\n<Chariot NAME=' Ra &amp; S&#233;t ' Version=' 1 '>\r\n"
                             "<Crew><Character ROLE=' Driver '><Item name='Short Bow'/><Skill id='Animal Handling' "
                             "points='2.0'/></Character></Crew>\r\n"
                             "<team harness='YOKE'><animal id=' Line Horse ' war-trained='Yes' barding=''/></team>\r\n"
                             "<armour front='Wood and bronze' floor='None'/><body volume='030'></body>\r\n"
                             "<description>\r\n one\r\n<![CDATA[<two>]]> </description></Chariot>\r\n"));
        QVERIFY(loose.lone_chariot && loose.has_comments);
        const Chariot tidy =
            design("<description>one\n&lt;two></description><armour front='reinforced'/>"
                   "<team><animal id='line-horse' war-trained='true'/></team><crew><character role='driver'>"
                   "<skill id='animal-handling' points='2'/><item id='short-bow'/></character></crew>",
                   "name='Ra &amp; Sét'");
        QCOMPARE(to_xml(loose.campaign.chariots.at(0)), to_xml(tidy));
        QVERIFY(!require(read_xml(to_xml(tidy))).has_comments);
    }

    void what_is_left_out_takes_its_default() {
        const Chariot chariot =
            design("<team><animal id='ox'/></team><crew><character><trait id='status'/></character><place/></crew>");
        QCOMPARE(chariot,
                 design("<body volume='30' wheels='2' spokes='6' wheel-height='36' reins-dr='2' style='plain'/>"
                        "<team harness='yoke'><animal id='ox' count='1' war-trained='false'/></team><crew>"
                        "<character role='warrior' st='10' dx='10' iq='10' ht='10' weight='150' wage='0'>"
                        "<trait id='status' level='1'/></character><place role='warrior' skill='12'/></crew>",
                        "tl='2' quantity='1'"));
    }

    void a_lone_character_or_animal_opens_as_a_campaign() {
        const Loaded animal = require(read_xml("<animal version='1' id='ox' name='Babe'/>"));
        QVERIFY(!animal.lone_chariot && animal.campaign.chariots.empty());
        QCOMPARE(animal.campaign.roster.animals.at(0).name, "Babe");
        QCOMPARE(require(read_xml("<character st='12'/>")).campaign.roster.characters.at(0).st, 12);
    }

    void a_decimal_comma_changes_nothing() {
        const auto outputs = [] {
            Chariot chariot = preset("personal");
            chariot.house_rules.push_back({RuleKind::constant, "body-weight", false, {{"value", "2.25"}}});
            chariot.extras.push_back({"Gilding", exactly<Weight>("0.125"), exactly<Money>("12345.5")});
            const auto subject = std::make_shared<const Evaluated>(evaluated(reread(to_xml(chariot)), builtin_rules()));
            return to_xml_sheet(subject->chariot).value() + to_json(subject->stats) +
                   sheet_text(sheet::crew_sheet(subject, {Units::metric}), Detail::working);
        };
        const std::string usual = outputs();
        CHECK_CONTAINS(usual, "weight=\"0.125\" price=\"12345.5\"");
        SKIP_ON_WINDOWS();
        const CommaLocale locale;
        QCOMPARE(std::to_string(0.5), "0,500000");
        QCOMPARE(outputs(), usual);
    }
};
CHARIOT_SUITE(RoundTripTest)

} // namespace chariot::test

#include "round_trip_test.moc"
