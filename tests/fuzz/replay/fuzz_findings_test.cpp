#include "fuzz/harness/harness.hpp"
#include "support/suite.hpp"

#include <chariot/io/xml.hpp>
#include <fmt/format.h>

namespace chariot::test {

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void each_harness_takes_its_seeds_and_passes_over_junk() {
        for (const fuzz::Harness& harness : fuzz::harnesses()) {
            const std::vector<std::string> seeds = harness.seeds();
            QVERIFY2(harness.run(seeds.front(), {}) && harness.run(seeds.back(), {}),
                     std::string(harness.name).c_str());
            QVERIFY(!harness.run(seeds.front().substr(0, 80), {}));
        }
    }

    void an_empty_picture_is_no_picture() {
        const auto read = [](std::string_view picture) {
            return read_xml(fmt::format("<campaign version='3'><encounter name='Ford' uid='ford'><backdrop "
                                        "yards='60'>{}</backdrop></encounter></campaign>",
                                        picture))
                .value()
                .campaign;
        };
        QVERIFY(read("<picture/>") == read(""));
        QVERIFY(read("<picture>QUJD</picture>") != read(""));
    }
};
CHARIOT_SUITE(FuzzFindingsTest)

} // namespace chariot::test

#include "fuzz_findings_test.moc"
