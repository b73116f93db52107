#include "files/preset_subject.hpp"
#include "race/driven.hpp"
#include "race/tracks.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QTest>

namespace chariot::test {

class DrivenRaceTest : public QObject {
    Q_OBJECT

    static race::Race two_bigae(int laps) {
        const std::vector<race::Entrant> entrants{{preset_subject("biga")}, {preset_subject("biga")}};
        return require(race::prepare(entrants, require(load_track("circus")), laps));
    }

    // The first racer makes this call at every bend, and throws 9 every time.
    static race::Record driven(race::Call call, int* calls = nullptr) {
        const race::Race race = two_bigae(1);
        race::Hands hands{{0, {}}};
        for (;;) {
            const race::Driven now = drive_race(race, hands, 3);
            if (!now.question)
                return now.record;
            if (now.question->dice > 0)
                hands[0].dice.push_back(now.question->dice * 3);
            else
                hands[0].calls.push_back(call);
            if (calls != nullptr)
                *calls = static_cast<int>(hands[0].calls.size());
        }
    }

    static Number time_of(const race::Record& record) { return record.traces[0].laps.at(0); }

private Q_SLOTS:
    static void a_player_is_asked_at_each_bend_and_throws_their_own_dice() {
        int calls = 0;
        const race::Record record = driven({Temper::reckless}, &calls);
        QCOMPARE(calls, 2);
        for (const race::Incident& event : record.events)
            for (const race::Roll& roll : event.rolls)
                QVERIFY(roll.racer != 0 || roll.dice == 9);
        QVERIFY(time_of(record) < time_of(driven({Temper::cautious})));
    }

    static void a_wide_line_keeps_out_of_the_contest() {
        const race::Record record = driven({.wide = true});
        QCOMPARE(std::ranges::count(record.events, race::Happening::inside, &race::Incident::what), 0);
        QVERIFY(record.traces[0].lines.front().lane_in > 0);
    }

    static void the_whip_hinders_a_rival() {
        const auto rivals_target = [](const race::Record& record) {
            const race::Incident& contest =
                *std::ranges::find(record.events, race::Happening::inside, &race::Incident::what);
            return std::ranges::find(contest.rolls, 1U, &race::Roll::racer)->target;
        };
        QCOMPARE(rivals_target(driven({.whip = true})), rivals_target(driven({})) - 3);
    }

    static void an_overtake_is_logged_when_it_happens() {
        int leads = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const race::Record record = run(two_bigae(3), seed);
            for (const race::Incident& event : record.events) {
                if (event.what != race::Happening::lead)
                    continue;
                ++leads;
                const Number gap = record.traces[event.racer].yards_at(event.time) -
                                   record.traces[event.other.value()].yards_at(event.time);
                QVERIFY2(gap > Number(-1) && gap < Number(1), decimal(gap).c_str());
            }
        }
        QVERIFY(leads > 5);
    }
};

CHARIOT_SUITE(DrivenRaceTest)

} // namespace chariot::test

#include "driven_race_test.moc"
