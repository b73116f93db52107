#include "support/samples.hpp"
#include "support/suite.hpp"

#include "core/xml_element.hpp"
#include "rules/id_index.hpp"

namespace chariot::test {

class QuickLookupTest : public QObject {
    Q_OBJECT

    // Texts of every length up to 40, and each again with any one letter changed.
    static std::vector<std::string> near_twins() {
        std::vector<std::string> texts;
        for (std::size_t size = 1; size <= 40; ++size) {
            texts.emplace_back(size, 'a');
            for (std::size_t at = 0; at < size; ++at)
                texts.emplace_back(size, 'a')[at] = 'b';
        }
        return texts;
    }

private Q_SLOTS:
    void an_index_tells_apart_ids_that_differ_in_any_one_letter() {
        const std::vector<std::string> ids = near_twins();
        IdIndex index;
        for (const std::string& id : ids) {
            QCOMPARE(index.search(id), IdIndex::absent);
            index.add(id);
        }
        for (std::size_t position = 0; position < ids.size(); ++position)
            QCOMPARE(index.search(ids[position]), position);
        QCOMPARE(index.search(""), IdIndex::absent);
        QCOMPARE(index.find("ab"), 4U);
    }

    void names_are_equal_just_when_they_differ_only_in_case() {
        const std::vector<std::string> names = near_twins();
        for (const std::string& name : names)
            QCOMPARE(std::ranges::count_if(names, [&](const std::string& other) { return XmlName(name) == other; }), 1);
        QVERIFY(XmlName::from_terminated("Wheel-HEIGHT") == "wheel-height");
        QVERIFY(XmlName::from_terminated("wheel_height") != "wheel-height");
    }

    void elements_can_be_read_in_any_order() {
        const XmlSource source("<r><a n='1'><c n='3'/><c n='4'/></a><b n='2'/></r>", "");
        const XmlElement first = XmlElement(source).child("a").value();
        const XmlElement second = XmlElement(source).child("b").value();
        std::string seen;
        first.each([&](const XmlElement& child) { seen += second.text("n") + child.text("n") + second.text("n"); });
        QCOMPARE(seen + first.text("n"), "2322421");
    }
};
CHARIOT_SUITE(QuickLookupTest)

} // namespace chariot::test

#include "quick_lookup_test.moc"
