#include <chariot/io/presets.hpp>

#include "race/account.hpp"
#include "race/forecast.hpp"
#include "race/replay.hpp"
#include "race/run.hpp"
#include "rules/lookup.hpp"
#include "support/racing.hpp"
#include "support/suite.hpp"

namespace chariot::test {

using namespace race;

class RaceLawsTest : public QObject {
    Q_OBJECT

    // By order of entry.
    static std::vector<Prospect> prospects(const Race& race, int runs = 1000) {
        std::vector<Prospect> all = require(forecast(race, {.runs = runs})).value().prospects;
        std::ranges::sort(all, {}, &Prospect::racer);
        return all;
    }

    static std::vector<Prospect> by_temper(std::string_view track, int skill) {
        std::vector<Entrant> entrants;
        entrants.reserve(all_tempers.size());
        for (const Temper temper : all_tempers)
            entrants.push_back(entrant(racing_pair(skill), temper));
        return prospects(race_on(track, entrants));
    }

    static Track any_course(Random& random) {
        std::string sections;
        for (int count = random.between(1, 8); count > 0; --count) {
            const std::string_view rough = random.between(0, 3) == 0 ? "yes" : "no";
            sections += random.between(0, 1) == 0
                            ? fmt::format(R"(<straight length="{}" rough="{}"/>)",
                                          random.pick(std::array{1, 7, 60, 400, 10'000}), rough)
                            : fmt::format(R"(<bend radius="{}" degrees="{}" turn="{}" rough="{}"/>)",
                                          random.pick(std::array{3, 12, 40, 1000}), random.pick(std::array{5, 90, 360}),
                                          random.pick(Keywords<Turn>::words), rough);
        }
        return course(sections);
    }

    // A chariot's numbers of motion and racing, each at one end or the other of what a house rule may set.
    static Entrant at_the_limits(Random& random) {
        Rules rules = builtin_rules();
        for (Constant each : builtin_rules().constants.entries()) {
            constexpr auto motion = std::to_array<std::string_view>(
                {"gravity", "manoeuvre-rating", "acceleration", "deceleration", "mph-per-move"});
            if (!each.id.starts_with("race-") && std::ranges::count(motion, each.id) == 0)
                continue;
            each.value = {random.between(0, 1) == 0 ? each.least.value : each.most.value, Basis::changed};
            rules.constants.put(each);
        }
        Breed breed = entry(rules.animals, "racing-horse");
        breed.move.value = random.pick(std::array{1, 16, most_speed});
        rules.animals.put(breed);
        return {std::make_shared<const Evaluated>(evaluated(racing_pair(), rules)), random.pick(all_tempers)};
    }

    static void check_sound(const Race& race, std::uint64_t seed) {
        const Record record = run(race, seed);
        Random random(seed);
        QCOMPARE(placings_of(race, [&](const race::Throw& asked) { return random.roll(asked.dice()); }),
                 record.placings);
        QCOMPARE(record.placings.size(), race.racers.size());
        QVERIFY(std::ranges::is_sorted(record.placings, {}, [](const Placing& each) {
            return std::pair(each.crashed, each.crashed ? Number() : each.time);
        }));
        for (const Placing& placing : record.placings) {
            const std::vector<Moment>& moments = record.traces[placing.racer].moments;
            QVERIFY(std::ranges::is_sorted(moments, {}, &Moment::time));
            QVERIFY(std::ranges::is_sorted(moments, {}, &Moment::yards));
            QVERIFY(std::ranges::max(moments, {}, &Moment::speed).speed <= race.racers[placing.racer].top_speed);
            QCOMPARE(moments.back().time, placing.time);
            QCOMPARE(moments.back().yards == race.length(), !placing.crashed);
        }
        QVERIFY(!account_of(race, record).back().remarks.empty());

        const Replay replay(race, record);
        for (int step = 0; step < 10; ++step)
            for (const Position& position : replay.at(replay.duration() * step / 10))
                QVERIFY(std::isfinite(position.pose.x + position.pose.y + position.pose.heading));
        QVERIFY(
            std::ranges::equal(replay.at(replay.duration()), record.placings, {}, &Position::racer, &Placing::racer));
    }

private Q_SLOTS:
    void identical_racers_win_equally_often_wherever_they_are_entered() {
        for (const std::string_view track : track_ids()) {
            for (const std::size_t size : {2U, 5U, 12U}) {
                const std::vector<Prospect> all = prospects(race_on(track, {size, entrant(racing_pair(14))}, 1), 1500);
                double wins = 0;
                for (const Prospect& each : all)
                    wins += each.wins.count;
                const double share = 1.0 / static_cast<double>(size);
                for (const Prospect& each : all)
                    QVERIFY(std::abs(each.wins.count - wins * share) < 3.5 * std::sqrt(wins * share * (1 - share)));
            }
        }
    }

    void a_sprint_between_cautious_drivers_has_the_odds_of_a_quick_contest() {
        // Of the 46,656 throws of two rolls, a lead of 2 in skill wins 29,715 and ties 3,906, which are thrown again.
        const Prospect better = prospects(
            race_on("sprint", {entrant(racing_pair(14), Temper::cautious), entrant(racing_pair(12), Temper::cautious)}),
            20'000)[0];
        const Number exact = Number(29'715) / (46'656 - 3'906);
        QVERIFY(better.wins.low < exact && exact < better.wins.high);
    }

    void a_better_driver_or_a_faster_team_wins_more() {
        Chariot slower = racing_pair(14);
        slower.team.animals[0].move = 14;
        for (const std::string_view track : track_ids()) {
            for (const Chariot& worse : {racing_pair(12), slower}) {
                const auto all = prospects(race_on(track, {entrant(worse), entrant(racing_pair(14))}));
                QVERIFY2(all[1].wins.low > all[0].wins.high, std::string(track).c_str());
            }
        }
    }

    void each_temper_is_the_best_for_some_driver_and_boldness_crashes_more() {
        for (const auto& [skill, best] : {std::pair(10, 0), {13, 1}, {16, 2}}) {
            const auto all = by_temper("circus", skill);
            QCOMPARE(std::ranges::max_element(all, {}, [](const Prospect& each) { return each.wins.count; }) -
                         all.begin(),
                     best);
            QVERIFY(all[0].crashes.high < all[1].crashes.low && all[1].crashes.high < all[2].crashes.low);
        }
    }

    void a_seed_gives_the_same_odds_on_any_number_of_threads() {
        const Race race = race_on("rough", {entrant(preset("biga"), Temper::reckless), entrant(preset("egyptian")),
                                            entrant(preset("celtic"))});
        const auto on = [&](int threads, std::uint64_t seed = 9) {
            return require(forecast(race, {.runs = 301, .seed = seed, .threads = threads})).value().prospects;
        };
        for (const int threads : {0, 2, 3, 7})
            QCOMPARE(on(threads), on(1));
        QVERIFY(on(1, 10) != on(1));
    }

    void one_race_is_the_first_of_its_batch() {
        const Race race = race_on("circus", {3, entrant(racing_pair(15))});
        const Placing winner = run(race, 5).placings.front();
        const Prospect favourite = require(forecast(race, {.runs = 1, .seed = 5})).value().prospects.front();
        QCOMPARE(favourite.racer, winner.racer);
        QCOMPARE(favourite.mean_time, winner.time);
    }

    void a_race_that_nobody_finishes_has_no_winner() {
        const Race race = race_on("circus", {2, entrant(racing_pair(4), Temper::reckless)});
        const Forecast odds = require(forecast(race, {.runs = 50})).value();
        QCOMPARE(odds.no_winner.count, 50);
        QVERIFY(!odds.prospects[0].mean_time);
        CHECK_CONTAINS(account_of(race, run(race, 1)).back().remarks.back().text, "Nobody is left");
    }

    void any_race_of_presets_is_sound() {
        std::vector<Entrant> stable;
        for (const Preset& each : presets())
            stable.push_back(entrant(preset(each.id)));
        for (std::uint64_t seed = 0; seed < 150 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed, 1);
            std::vector<Entrant> entrants;
            for (int count = random.between(fewest_entrants, most_entrants); count > 0; --count)
                entrants.push_back({random.pick(stable).chariot, random.pick(all_tempers)});
            const Track track = seed % 3 == 0 ? require(load_track(random.pick(track_ids()))) : any_course(random);
            check_sound(require(prepare(entrants, track)), seed);
        }
    }

    void so_is_any_race_at_the_limits_of_house_rules() {
        for (std::uint64_t seed = 0; seed < 300 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed, 2);
            check_sound(require(prepare(std::vector(4, at_the_limits(random)), any_course(random))), seed);
        }
    }

    void a_replay_never_jumps() {
        for (const std::string_view track : track_ids()) {
            const Race race = race_on(track, {12, entrant(racing_pair(13), Temper::reckless)});
            const Replay replay(race, run(race, 2));
            std::vector<Position> before = replay.at(0);
            for (int tenth = 1; tenth < std::min(replay.duration(), 90.0) * 10; ++tenth) {
                for (const Position& now : replay.at(tenth / 10.0)) {
                    const Pose& was = before[now.racer].pose;
                    QVERIFY(std::hypot(now.pose.x - was.x, now.pose.y - was.y) < 6);
                    before[now.racer] = now;
                }
            }
        }
    }

    void the_account_has_a_chapter_a_lap_and_names_the_winner() {
        const Race race = race_on(
            "circus", {entrant(preset("biga"), Temper::cautious), entrant(preset("celtic"), Temper::cautious)}, 3);
        const std::vector<Chapter> account = account_of(race, run(race, 1));
        QCOMPARE(account.size(), 3U);
        CHECK_CONTAINS(account[0].remarks.back().text, "2 laps to go. Hope of the Greens leads");
        CHECK_CONTAINS(account[2].remarks.front().text, "Hope of the Greens wins by");
        QCOMPARE(show_time(digits("59.96")), "1:00.0");
        QCOMPARE(show_speed(race.racers[0], Number(10), Units::metric), "32 km/h");
    }
};
CHARIOT_SUITE(RaceLawsTest)

} // namespace chariot::test

#include "race_laws_test.moc"
