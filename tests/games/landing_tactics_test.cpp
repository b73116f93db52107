#include "games/landing_beach.hpp"
#include "support/suite.hpp"

namespace chariot::games::landing::trial {

/// What the computer player does with its chariots.
class LandingTacticsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view crew = "Boar crew";

    /// The Britons' phase, in which only the Boar's crew has anything left to do.
    static Beach crew_alone() {
        Beach beach;
        beach.orders(britain);
        for (Counter& counter : beach.battle.counters)
            counter.done.finished = counter.in_field() && counter.name() != crew;
        return beach;
    }

private Q_SLOTS:
    void it_harasses_a_cohort_that_stands_alone() {
        Beach beach = crew_alone().put(crew, "H6").put("Cohort I", "H8");
        QCOMPARE(beach.computer_acts({0, 6, 0}), Act::harass);
    }

    void it_drives_to_where_it_can_harass() {
        Beach beach = crew_alone().put(crew, "H2").put("Cohort I", "H8");
        QCOMPARE(beach.computer_acts(), Act::move);
        QVERIFY(beach.can(Act::harass, crew, "Cohort I"));
    }

    void it_carries_a_crew_round_to_leap_at_a_cohort_that_is_held_in_front() {
        Beach beach = crew_alone().put(crew, "A8").put("Cohort I", "H9").put("Oak Band", "H8");
        beach["Cohort I"].hits = 3;
        beach["Oak Band"].done.shocked = true;
        QCOMPARE(beach.computer_acts(), Act::move);
        QCOMPARE(beach.computer_acts(), Act::dismount);
        QCOMPARE(beach.where(crew), "G9");
        QCOMPARE(beach.battle.orders_left, 3);
    }

    void a_worn_crew_walks_back_and_remounts_under_one_order() {
        Beach beach = crew_alone().put(crew, "H4").afoot(crew, "H7").put("Cohort I", "H9");
        beach[crew].hits = 3;
        QCOMPARE(beach.computer_acts(), Act::move);
        QCOMPARE(beach.computer_acts(), Act::mount);
        QCOMPARE(beach.battle.orders_left, 3);
    }

    void a_chariot_withdraws_from_a_cohort() {
        Beach beach = Beach().put(crew, "H7").put("Cohort I", "H9").act(Act::move, "Cohort I", "H8");
        QCOMPARE(beach.computer_acts(), Act::withdraw);
    }
};

CHARIOT_SUITE(LandingTacticsTest)

} // namespace chariot::games::landing::trial

#include "landing_tactics_test.moc"
