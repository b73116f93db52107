#include "core/roll.hpp"

#include "support/suite.hpp"

namespace chariot::test {

class RollTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // Each row spells the outcome of 3 to 18: critical success, success, failure, critical failure.
    void outcomes_at_each_boundary() {
        const std::map<int, std::string> expected{
            {2, "fffffffffFFFFFFF"},  {3, "SSffffffffFFFFFF"},  {5, "SSsfffffffffFFFF"},  {6, "SSssfffffffffFFF"},
            {7, "SSsssfffffffffFF"},  {10, "SSssssssffffffFF"}, {14, "SSssssssssssffFF"}, {15, "SSSssssssssssfFF"},
            {16, "SSSSssssssssssfF"}, {17, "SSSSssssssssssfF"}, {25, "SSSSssssssssssfF"}};
        for (const auto& [target, row] : expected) {
            std::string found;
            for (int roll = 3; roll <= 18; ++roll)
                found += std::string_view("SsfF").at(static_cast<std::size_t>(outcome_of(target, roll)));
            QCOMPARE(found, row);
        }
    }

    void odds_equal_a_count_of_all_216_rolls() {
        for (int target = -10; target <= 30; ++target) {
            Odds counted;
            for (int first = 1; first <= 6; ++first)
                for (int second = 1; second <= 6; ++second)
                    for (int third = 1; third <= 6; ++third)
                        ++counted.counts.at(static_cast<std::size_t>(outcome_of(target, first + second + third)));
            QCOMPARE(odds_of(target), counted);
        }
    }

    void odds_worked_by_hand() {
        QCOMPARE(odds_of(3), (Odds{{4, 0, 156, 56}}));
        QCOMPARE(odds_of(9), (Odds{{4, 77, 131, 4}}));
        QCOMPARE(odds_of(10).successes(), 108);
        QCOMPARE(odds_of(15), (Odds{{10, 196, 6, 4}}));
        QCOMPARE(odds_of(16), (Odds{{20, 192, 3, 1}}));
        QCOMPARE(odds_of(2).successes(), 0);
    }
};

CHARIOT_SUITE(RollTest)

} // namespace chariot::test

#include "roll_test.moc"
