#include "support/samples.hpp"
#include "support/suite.hpp"

#include "core/wording.hpp"

namespace chariot::test {

class MetricWordingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_working_quotes_its_measures_either_way() {
        const Stats stats = figures(design("<team><animal id='line-horse' count='2'/></team>"));
        const Term& load = stats.vehicle.max_load.working.front();
        QCOMPARE(wording(load, Units::imperial), "15 lb × 30 cf");
        // 6.804 kg in 0.028317 cubic metres.
        QCOMPARE(wording(load, Units::metric), "240.3 kg × 0.85 m³");
        QCOMPARE(wording(stats.team.top_speed.working.front(), Units::metric), "3.2 km/h × Move 14");
        QCOMPARE(wording(stats.total_price.working.front(), Units::metric), "Vehicle");
    }

    void so_does_a_finding() {
        const Stats stats = figures(design("<cargo><item name='Stone' weight='550'/></cargo>"));
        const auto found = std::ranges::find(stats.findings, FindingCode::overloaded, &Finding::code);
        CHECK_CONTAINS(wording(*found, Units::imperial), "100 lb over");
        CHECK_CONTAINS(wording(*found, Units::metric), "45.4 kg over");
    }
};
CHARIOT_SUITE(MetricWordingTest)

} // namespace chariot::test

#include "metric_wording_test.moc"
