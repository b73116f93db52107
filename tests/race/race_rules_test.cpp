#include "race/run.hpp"
#include "support/racing.hpp"
#include "support/suite.hpp"

// Times are worked by hand to the thousandth of a second.
#define CHECK_SECONDS(actual, expected)                                                                                \
    QVERIFY2(std::abs((actual).to_double() - (expected)) < 0.003, decimal(actual).c_str())

namespace chariot::test {

using namespace race;

class RaceRulesTest : public QObject {
    Q_OBJECT

    // The safe speed is sqrt(10 x 10.7 x 0.25) = 5.172, and the bend is 31.416 yards, with 9.425 more for each lane.
    static constexpr std::string_view hairpin =
        R"(<straight length="100"/><bend radius="10" degrees="180"/><straight length="100"/>)";

    // Runs with these totals for dice, all of which must be used.
    static Record scripted(const Race& race, const std::vector<int>& dice) {
        std::size_t used = 0;
        Record record = run(race, [&](const race::Throw& /*asked*/) { return dice.at(used++); });
        if (used != dice.size())
            refuse("{} of {} rolls were used", used, dice.size());
        return record;
    }

    // The first has the track to itself: the second is cautious, slow, and makes no roll after the start.
    static Record alone(std::string_view track, Temper temper, std::vector<int> dice, int skill = 12) {
        Chariot slow = racing_pair();
        slow.team.animals[0].move = 5;
        dice.insert(dice.begin(), {5, 16});
        return scripted(race_on(track, {entrant(racing_pair(skill), temper), entrant(slow, Temper::cautious)}), dice);
    }

    static std::vector<Entrant> field(std::size_t size, Temper temper) {
        return {size, entrant(racing_pair(), temper)};
    }

    static Placing placing(const Record& record, std::size_t racer = 0) {
        return *std::ranges::find(record.placings, racer, &Placing::racer);
    }

    static std::vector<Incident> events(const Record& record, Happening what) {
        std::vector<Incident> found = record.events;
        std::erase_if(found, [&](const Incident& event) { return event.what != what; });
        return found;
    }

private Q_SLOTS:
    void a_straight_is_speeding_up_holding_and_braking() {
        const Rates rates{Number(4), Number(5)};
        // 4 s and 32 yards up to 16, 2 s and 22 yards down to 6, and 48 yards between.
        const Motion full = drive(Number(102), {Number(), Number(16), Number(6)}, rates);
        QCOMPARE(full.seconds(), Number(9));
        QCOMPARE(full.phases[1].yards, Number(48));
        // Too short for the top speed: 12.5 yards up to 10, and 10 yards down again.
        const Motion peaked = drive(digits("22.5"), {Number(), Number(16), Number()}, rates);
        QCOMPARE(peaked.peak(), Number(10));
        QCOMPARE(peaked.seconds(), digits("4.5"));
        // Still gaining at the end.
        QCOMPARE(drive(Number(8), {Number(), Number(16), Number(16)}, rates).exit(), Number(8));
        QCOMPARE(braking_from(Number(6), Number(22), rates), Number(16));
    }

    void the_start_is_a_quick_contest() {
        // 4 s to cover 32 yards, and 188 more at 16. The loser is 3 points behind, at 0.15 s each.
        const Record record = scripted(race_on("sprint", field(2, Temper::steady)), {11, 8});
        QCOMPARE(record.placings[0], (Placing{1, false, digits("15.75"), 0}));
        QCOMPARE(record.placings[1], (Placing{0, false, digits("16.2"), 0}));
    }

    void a_tie_is_rolled_again_and_lost_by_one_point() {
        const Record record = scripted(race_on("sprint", field(2, Temper::steady)), {9, 9, 10, 10, 16, 4});
        QCOMPARE(record.placings[0].racer, 1U);
        QCOMPARE(record.placings[1].time, digits("15.9"));
        QCOMPARE(record.events[0].rolls, (std::vector<Roll>{{1, 12, 9}, {0, 12, 9}}));
    }

    void temper_changes_the_contest_and_the_cost_of_a_failed_start() {
        std::vector<Entrant> entrants;
        entrants.reserve(all_tempers.size());
        for (const Temper temper : all_tempers)
            entrants.push_back(entrant(racing_pair(), temper));
        // Targets of 11, 12 and 13 all fail on 14, for 0, 1 and 3 s.
        const Record record = scripted(race_on("sprint", entrants), {14, 14, 14});
        QCOMPARE(placing(record, 0).time, digits("16.05"));
        QCOMPARE(placing(record, 1).time, digits("16.9"));
        QCOMPARE(placing(record, 2).time, digits("18.75"));
    }

    void at_the_safe_speed_a_bend_needs_no_roll() {
        // 4 + 2.817 + 2.166 s in, 6.074 s round, and 2.707 + 4.459 s out.
        CHECK_SECONDS(placing(alone(hairpin, Temper::cautious, {})).time, 22.223);
    }

    void above_it_the_roll_is_harder_the_faster() {
        // At 1.3 x 5.172 = 6.724: 4 + 2.933 + 1.855 s in, 4.672 s round, and 2.319 + 4.603 s out.
        const Record steady = alone(hairpin, Temper::steady, {11});
        QCOMPARE(events(steady, Happening::control).at(0).rolls[0].target, 11);
        CHECK_SECONDS(placing(steady).time, 20.382);
        // 75% over is exactly three steps.
        QCOMPARE(events(alone(hairpin, Temper::reckless, {9}), Happening::control).at(0).rolls[0].target, 9);
    }

    void a_team_too_slow_to_pass_the_safe_speed_makes_no_roll() {
        // A radius of 100 is safe at 16.36.
        QVERIFY(events(alone(R"(<bend radius="100"/>)", Temper::reckless, {}), Happening::control).empty());
    }

    void a_failure_goes_wide_and_slow() {
        // 8.788 s in, 2.336 s to the middle, 20.420 yards at 3.879 for 5.264 s, and 3.030 + 4.368 s out.
        const Record record = alone(hairpin, Temper::steady, {15});
        CHECK_SECONDS(placing(record).time, 23.787);
        QCOMPARE(record.traces[0].lines, (std::vector<Line>{{1, 0, 1}}));
    }

    void failing_by_five_or_critically_breaks_something() {
        // 1d, plus 1 for the speed: up to 4 is the reins, from 5 the axle and from 7 a wheel.
        QCOMPARE(events(alone(hairpin, Temper::steady, {16, 3, 7}), Happening::reins_caught).size(), 1U);
        QCOMPARE(events(alone(hairpin, Temper::steady, {16, 4}), Happening::axle).size(), 1U);
        QCOMPARE(events(alone(hairpin, Temper::steady, {16, 5}), Happening::axle).size(), 1U);
        const Record wheel = alone(hairpin, Temper::steady, {16, 6});
        QVERIFY(wheel.placings[1].crashed && wheel.placings[1].racer == 0);
        CHECK_SECONDS(wheel.placings[1].time, 11.124);
        QVERIFY(placing(alone(hairpin, Temper::steady, {18, 6}, 18)).crashed);
        QVERIFY(!placing(alone(hairpin, Temper::steady, {17}, 18)).crashed);
    }

    void reins_that_are_not_caught_cost_a_stop() {
        // DX-3 is 7. From a stand, reaching 3.879 loses 3.879 / 8 = 0.485 s, after the 10 s.
        CHECK_SECONDS(placing(alone(hairpin, Temper::steady, {16, 1, 7})).time, 23.787);
        CHECK_SECONDS(placing(alone(hairpin, Temper::steady, {16, 1, 8})).time, 34.272);
    }

    void damage_lasts() {
        const std::string twice = fmt::format("{0}{0}", hairpin);
        QCOMPARE(events(alone(twice, Temper::steady, {16, 1, 7, 10}), Happening::control).at(1).rolls[0].target, 10);
        QCOMPARE(alone(twice, Temper::steady, {16, 4, 10}).traces[0].moments.back().speed, digits("14.4"));
        QVERIFY(placing(alone(twice, Temper::steady, {16, 4, 16, 4})).crashed);
    }

    void rough_ground_has_its_own_safe_speed_and_penalty() {
        constexpr std::string_view stones = R"(<straight length="88" rough="yes"/>)";
        // 2 s and 8 yards up to 8, and 80 more.
        QCOMPARE(placing(alone(stones, Temper::cautious, {})).time, Number(12));
        QCOMPARE(events(alone(stones, Temper::steady, {10}), Happening::control).at(0).rolls[0].target, 10);
        // 2.6 + 2.931 s to the middle at 10.4, and then 44 yards at 6.
        CHECK_SECONDS(placing(alone(stones, Temper::steady, {11})).time, 12.864);
    }

    void the_winner_of_a_bend_takes_the_inside() {
        // The second starts 0.15 s down, and beats the leader's +1. The outer lane takes 9.425 / 5.172 = 1.822 s more.
        const Record record = scripted(race_on(hairpin, field(2, Temper::cautious)), {9, 10, 10, 8});
        QCOMPARE(events(record, Happening::inside).at(0).rolls, (std::vector<Roll>{{1, 11, 8}, {0, 12, 10}}));
        CHECK_SECONDS(placing(record, 1).time, 22.373);
        CHECK_SECONDS(placing(record, 0).time, 24.045);
    }

    void only_those_within_a_second_contest_it() {
        const Race race = race_on(hairpin, field(2, Temper::cautious));
        QCOMPARE(events(scripted(race, {4, 10, 9, 10}), Happening::inside).size(), 1U);
        QCOMPARE(events(scripted(race, {4, 11}), Happening::inside).size(), 0U);
    }

    void a_fourth_falls_in_behind_the_first() {
        const Record record = scripted(race_on(hairpin, field(4, Temper::cautious)), {7, 8, 9, 10, 7, 8, 9, 10});
        QCOMPARE(record.traces[2].lines.at(0).lane_in, 2);
        QCOMPARE(record.traces[3].lines.at(0).lane_in, 0);
        CHECK_SECONDS(placing(record, 3).time, 23.223);
    }

    void nobody_enters_a_lane_within_a_second_of_another() {
        // The second, 0.9 s down, wins the inside. The third comes 1.05 s down, alone, and must wait until 1.9.
        const Record record = scripted(race_on(hairpin, field(3, Temper::cautious)), {4, 10, 11, 16, 5});
        CHECK_SECONDS(placing(record, 2).time, 22.223 + 1.9);
    }

    void running_wide_endangers_the_one_outside() {
        const Race race = race_on(hairpin, field(2, Temper::steady));
        const Record missed = scripted(race, {9, 10, 9, 10, 12, 10});
        const Incident forced = events(missed, Happening::control).at(1);
        QVERIFY(forced.racer == 1 && forced.other == 0 && forced.rolls[0].target == 10);

        const Record hit = scripted(race, {9, 10, 9, 10, 12, 15, 6, 6});
        QCOMPARE(events(hit, Happening::collision).size(), 1U);
        QVERIFY(hit.placings[0].crashed && hit.placings[1].crashed);
    }

    void a_dead_heat_goes_to_a_contest() {
        const Chariot level =
            racing_pair(12, R"(<house-rules><constant id="race-start-delay" value="0"/></house-rules>)");
        const Record record = scripted(race_on("sprint", {entrant(racing_pair()), entrant(level)}), {8, 10, 10, 8});
        QCOMPARE(record.placings[0].time, record.placings[1].time);
        QCOMPARE(record.placings[0].racer, 1U);
    }

    void braking_looks_past_a_short_straight() {
        const Record record =
            alone(R"(<straight length="95"/><straight length="5"/><bend radius="10"/>)", Temper::cautious, {});
        CHECK_SECONDS(placing(record).time, 8.983 + 6.074);
    }

    void a_heavy_chariot_brakes_at_half_the_rate() {
        QCOMPARE(require(racer_of(entrant(preset("royal")))).rates.braking, digits("2.5"));
        QCOMPARE(require(racer_of(entrant(preset("biga")))).rates.braking, Number(5));
    }

    void wild_asses_lower_every_roll() {
        Chariot asses = racing_pair();
        asses.team.animals[0].id = "onager";
        QCOMPARE(require(racer_of(entrant(asses))).skill, 11);
    }
};
CHARIOT_SUITE(RaceRulesTest)

} // namespace chariot::test

#include "race_rules_test.moc"
