#include "core/refusal.hpp"
#include "files/excerpt.hpp"
#include "support/frozen.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class FormatNeededTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_file_that_uses_nothing_new_is_still_version_1() {
        for (const char* name : {"design.xml", "campaign.xml", "character.xml", "animal.xml", "lot.xml"})
            CHECK_CONTAINS(file_xml(require(read_xml(frozen(name)))), " version=\"1\"");
    }

    static void anything_that_format_1_would_refuse_makes_it_version_2() {
        for (const char* member :
             {"<character hp='11'/>", "<character fatigue='1'/>", "<place name='Ur'/>",
              "<character><item id='khopesh'/></character>", "<character><item id='bow' note='Old'/></character>",
              "<character><trait id='toughness' level='2'/></character>",
              "<character><spell id='minor-healing' points='1'/></character>",
              "<character><skill name='Rites' attribute='will' difficulty='easy'/></character>"})
            CHECK_CONTAINS(to_xml(design(fmt::format("<crew>{}</crew>", member))), "<chariot version=\"2\"");
        for (const char* parts :
             {"<body chassis='wagon'/>", "<house-rules><constant id='dead-at' value='4'/></house-rules>",
              "<house-rules><skill id='bow' defaults='running-1'/></house-rules>"})
            CHECK_CONTAINS(to_xml(design(parts)), "<chariot version=\"2\"");
        CHECK_CONTAINS(to_xml(fourth_design("")), "<chariot version=\"2\" edition=\"4\"");
    }

    // It was typed before the catalogue had a khopesh, and so without new="true".
    static void an_old_house_rule_takes_nothing_from_a_later_entry_of_its_id() {
        const Chariot chariot = design("<house-rules><item id='khopesh' price='5' weight='1'/></house-rules>"
                                       "<crew><character><item id='khopesh'/></character></crew>");
        QVERIFY(figures(chariot).crew.at(0).attacks.empty());
        CHECK_CONTAINS(to_xml(chariot), "<chariot version=\"1\"");
    }
};
CHARIOT_SUITE(FormatNeededTest)

} // namespace chariot::test

#include "format_needed_test.moc"
