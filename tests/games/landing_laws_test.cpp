#include "core/refusal.hpp"
#include "games/conversion.hpp"
#include "games/landing_beach.hpp"
#include "games/random_play.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::games::landing::trial {

class LandingLawsTest : public QObject {
    Q_OBJECT

    const Book& book_ = scenario().book;

    void add(Force& force, std::string_view kind, int count) const {
        force.profiles.insert(force.profiles.end(), static_cast<std::size_t>(count), book_.usual_profile(kind));
    }

    /// Every starting hex filled, with mixed figures and both switches.
    [[nodiscard]] Setup crowd() const {
        Setup setup = usual_setup(scenario());
        setup.switches = {"every-hex", "wader-cover"};
        add(setup.forces[rome], "galley", 2);
        add(setup.forces[rome], "cohort", 6);
        add(setup.forces[britain], "chariot", 2);
        add(setup.forces[britain], "warband", 2);
        Random random(1);
        for (Force& force : setup.forces)
            for (Profile& profile : force.profiles)
                for (const Field& field : book_.kind(profile.kind).fields)
                    if (field.id != "berths")
                        profile.set(field.id, random.between(field.range.least, field.range.most));
        return setup;
    }

    /// Why a side's usual force is refused once it has `count` of a kind.
    [[nodiscard]] std::string refusal(int side, std::string_view kind, int count) const {
        Force force = book_.usual_force(side);
        std::erase_if(force.profiles, [&](const Profile& profile) { return profile.kind == kind; });
        add(force, kind, count);
        const auto checked = attempt([&] { check_force(scenario(), force, side); });
        return checked ? "" : checked.error().message;
    }

    [[nodiscard]] Profile converted(const Chariot& design) const {
        return convert(book_, std::make_shared<const Evaluated>(evaluated(design, rules_of({}))));
    }

private Q_SLOTS:
    void random_games_end_legally() {
        QCOMPARE(test::random_play_fault(scenario(), usual_setup(scenario()), test::games_to_play(10)), "");
    }

    void random_games_on_a_crowded_beach_end_legally() {
        QCOMPARE(test::random_play_fault(scenario(), crowd(), test::games_to_play(5)), "");
    }

    void the_computer_beats_a_random_player_four_games_in_five() {
        const int games = test::games_to_play(6);
        const int wins = test::computer_wins(scenario(), usual_setup(scenario()), games);
        qInfo("The computer won %d of %d.", wins, games);
        QVERIFY(wins * 5 >= games * 4);
    }

    void the_map_is_16_by_14_in_bands_and_its_neighbours_are_a_hex_apart() {
        const Shore shore(book_.table("map"));
        std::map<Terrain, int> counts;
        for (Hex hex = 0; hex < shore.size(); ++hex) {
            ++counts[is_dry(shore.terrain(hex)) ? Terrain::clear : shore.terrain(hex)];
            QCOMPARE(shore.named(shore.name(hex)), hex);
            for (Hex other = 0; other < shore.size(); ++other)
                QCOMPARE(shore.distance(hex, other) == 1, std::ranges::count(shore.around(hex), other) == 1);
        }
        QCOMPARE(counts, (std::map<Terrain, int>{{Terrain::clear, 8 * 16},
                                                 {Terrain::beach, 16},
                                                 {Terrain::shallow, 2 * 16},
                                                 {Terrain::moderate, 16},
                                                 {Terrain::deep, 2 * 16}}));
    }

    void illegal_forces_are_refused_with_the_reason() {
        QCOMPARE(refusal(rome, "cohort", 7), "");
        CHECK_CONTAINS(refusal(rome, "cohort", 8), "berths for 9");
        CHECK_CONTAINS(refusal(rome, "cohort", 3), "must land 4 cohorts");
        CHECK_CONTAINS(refusal(rome, "galley", 0), "berths for 0");
        CHECK_CONTAINS(refusal(rome, "galley", 6), "room for 5");
        CHECK_CONTAINS(refusal(rome, "commander", 2), "one commander");
        CHECK_CONTAINS(refusal(rome, "chariot", 1), "cannot fight for Rome");
        CHECK_CONTAINS(refusal(britain, "cohort", 1), "cannot fight for the Britons");
        CHECK_CONTAINS(refusal(britain, "chief", 0), "one chief");
        CHECK_CONTAINS(refusal(britain, "chariot", 7), "room for 6");
    }

    void designs_fill_the_british_chariots_places() {
        const Profile design = converted(test::preset("celtic"));
        const Force force = scenario().muster({design}, britain);
        check_force(scenario(), force, britain);
        QCOMPARE(std::ranges::count(force.profiles, design.name, &Profile::name), 4);
        QVERIFY(!attempt([&] { return scenario().muster({design}, rome); }));
    }

    void a_light_chariot_converts_faster_and_smaller_than_a_heavy_one() {
        const Profile light = converted(test::preset("egyptian"));
        const Profile heavy = converted(test::preset("assyrian"));
        QVERIFY(light["ma"] > heavy["ma"] && light["size"] < heavy["size"]);
    }
};
CHARIOT_SUITE(LandingLawsTest)

} // namespace chariot::games::landing::trial

#include "landing_laws_test.moc"
