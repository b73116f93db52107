#include <chariot/io/xml.hpp>

#include "core/format.hpp"
#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "gcs/gcs.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

/// Text as people and their editors really write it is read rightly, or refused by name.
class AsSavedTest : public QObject {
    Q_OBJECT

    static std::string described(std::string_view text) {
        return design(fmt::format("<description>{}</description>", text)).description;
    }
    static std::string named(std::string_view name, std::string_view head = "") {
        return fmt::format("{}\n<chariot version='1' name='{}'><body volume='30'/></chariot>", head, name);
    }

private Q_SLOTS:
    static void blanks_between_pieces_of_text_are_kept() {
        QCOMPARE(described("<![CDATA[a]]> <![CDATA[b]]><!-- --> <!-- -->c"), "a b c");
    }

    static void an_unknown_reference_is_refused_and_text_that_looks_like_one_is_kept() {
        CHECK_CONTAINS(refusal_of(named("Caf&eacute;")), "war.xml:2: XML does not know \"&eacute;\"");
        CHECK_CONTAINS(refusal_of(named("&#xZZ;")), "XML does not know");
        CHECK_CONTAINS(refusal_of(named("&#x110000;")), "XML does not know");
        QCOMPARE(described("R & D; &#233; &amp;eacute; <![CDATA[&nbsp; &#0;]]><!-- &nbsp; -->"),
                 "R & D; é &eacute; &nbsp; &#0;");
    }

    static void latin_1_is_read_and_what_only_claims_to_be_is_refused() {
        constexpr std::string_view head = "<?xml version='1.0' encoding='ISO-8859-1'?>";
        QCOMPARE(read_xml(named("Caf\xE9", head)).value().campaign.chariots.at(0).name, "Café");
        CHECK_CONTAINS(refusal_of(named("Set\x92s", head)),
                       ":2: the file says that it is ISO-8859-1 (Latin-1), but is Windows-1252");
        CHECK_CONTAINS(refusal_of(named("Café", head)), "but is UTF-8");
    }

    static void lines_are_counted_however_they_end() {
        for (const char* end : {"\n", "\r\n", "\r"}) {
            CHECK_CONTAINS(refusal_of(fmt::format("<chariot version='1'>{0}{0}<body volume='x'/></chariot>", end)),
                           "war.xml:3:");
            QCOMPARE(read_gcs(fmt::format("{{{0}{0}x}}", end), "", builtin_rules()).error().line, 3);
        }
    }

    static void what_xml_editors_add_is_let_by() {
        QCOMPARE(design("", "xmlns='urn:x' xmlns:xsi='urn:y' xsi:schemaLocation='urn:x chariot.xsd'"), design(""));
    }

    static void another_tools_file_is_named_at_either_door() {
        for (const auto& [bytes, name] :
             {std::pair{"<character version='3'><profile><campaign>War</campaign></profile></character>",
                        "old XML format"},
              {"<gca5><character><campaign/></character></gca5>", "Character Assistant 5"},
              {"Encoding=UTF-8\n[System]\n", "Character Assistant 4"}}) {
            CHECK_CONTAINS(refusal_of(bytes), name);
            CHECK_CONTAINS(read_gcs(bytes, "", builtin_rules()).error().message, name);
        }
        CHECK_CONTAINS(refusal_of(R"({"version": 5, "profile": {}})"), "Import from GCS");
    }

    static void typed_amounts_take_fractions_and_either_comma() {
        const auto read = [](std::string_view text, bool comma = false) {
            return attempt([&] { return decimal(parse_typed_amount(text, comma)); }).value_or("refused");
        };
        for (const auto& [typed, value] : {std::pair{"1/2", "0.5"},
                                           {"-1 1/2", "-1.5"},
                                           {"2¼", "2.25"},
                                           {"2,5", "2.5"},
                                           {"0,125", "0.125"},
                                           {"1234,567", "1234.567"},
                                           {"1,500", "1500"},
                                           {"1,234,567.5", "1234567.5"}})
            QCOMPARE(read(typed), value);
        QCOMPARE(read("1,500", true), "1.5");
        for (const char* typed : {"", "1/", "/2", "1/0", "1 2", "1 2 3/4", "1,2,3", "1.500,5", "--1", "1e3", "1/-2"})
            QCOMPARE(read(typed), "refused");
        QVERIFY(holds([] {
            const Number value = Number::from_ticks(any_number(-2'000'000'000, 2'000'000'000 / 20));
            RC_ASSERT(parse_typed_amount(grouped(value), false) == value);
        }));
    }
};

CHARIOT_SUITE(AsSavedTest)

} // namespace chariot::test

#include "as_saved_test.moc"
