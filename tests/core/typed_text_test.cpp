#include "core/text.hpp"
#include "files/file.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class TypedTextTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_display_name_gives_its_id() {
        QCOMPARE(slug(" Axe/Mace "), "axe-mace");
        QCOMPARE(slug("ANIMAL_handling"), "animal-handling");
        QCOMPARE(slug("戰車 2"), "戰車-2");
        QCOMPARE(slug("--"), "");
        QCOMPARE(slug("\u00A0Animal\u00A0Handling à"), "animal-handling-à");
    }

    void lists_are_split_and_trimmed() {
        QCOMPARE(split(" a b, ,c,", ','), (std::vector<std::string_view>{"a b", "c"}));
        QVERIFY(split("", ',').empty());
    }

    void a_hint_is_the_near_miss_or_the_choices() {
        constexpr auto choices = std::to_array<std::string_view>({"line-horse", "ox"});
        QCOMPARE(hint("Line Hores", choices), "; did you mean \"line-horse\"?");
        QCOMPARE(hint("elephant", choices), "; the choices are line-horse, ox");
    }

    void malformed_text_is_found_and_never_stored() {
        QVERIFY(!text_fault("Ἀχιλλεύς 戰車 🐎\t\n"));
        for (const char* bad :
             {"\xE9", "\xC0\x80", "\xE6\x88", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xEF\xBF\xBF", "\x01"}) {
            QVERIFY(text_fault(bad));
            QCOMPARE(storable(fmt::format(" x{}y\r\n", bad)), "xy");
        }
    }

    void long_text_is_cut_between_characters() {
        std::string name = "x";
        for (int count = 0; count < 200; ++count)
            name += "戰";
        QVERIFY(in_quotes(name).size() < 70 && !text_fault(in_quotes(name)));
        QVERIFY(safe_file_name(name).size() <= 120 && !text_fault(safe_file_name(name)));
    }

    void a_name_makes_a_file_name_that_stays_in_its_folder() {
        QCOMPARE(safe_file_name("../../up/one"), "up_one");
        QCOMPARE(safe_file_name("Ra: \"swift\"?."), "Ra_ _swift__");
        QCOMPARE(safe_file_name(".."), "chariot");
    }
};
CHARIOT_SUITE(TypedTextTest)

} // namespace chariot::test

#include "typed_text_test.moc"
