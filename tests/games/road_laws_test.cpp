#include "games/random_play.hpp"
#include "games/road/scenario.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class RoadLawsTest : public QObject {
    Q_OBJECT

    const games::Scenario& road_ = games::road::scenario();

    /// Five cheap chariots a side, with every special rule among them.
    [[nodiscard]] games::Setup crowd() const {
        const std::array<std::string, 7> flags{"scythes",   "fear",     "frenzy",     "hatred",
                                               "stupidity", "stubborn", "unbreakable"};
        games::Setup setup{{{"Left", {}}, {"Right", {}}}, {"whole-base"}};
        for (std::size_t index = 0; index < 10; ++index) {
            games::Profile profile = road_.book.usual_profile("chariot");
            profile.set("points", 40);
            profile.set("m", 3 + static_cast<int>(index));
            profile.set(flags.at(index % flags.size()), 1);
            setup.forces[index % 2].profiles.push_back(profile);
        }
        return setup;
    }

private Q_SLOTS:
    void random_games_end_legally() {
        QCOMPARE(random_play_fault(road_, games::usual_setup(road_), games_to_play(60)), "");
    }

    void random_games_on_a_crowded_road_end_legally() {
        QCOMPARE(random_play_fault(road_, crowd(), games_to_play(20)), "");
    }

    void the_computer_beats_a_random_player_four_games_in_five() {
        const int games = games_to_play(20);
        const int wins = computer_wins(road_, games::usual_setup(road_), games);
        qInfo("The computer won %d of %d.", wins, games);
        QVERIFY(wins * 5 >= games * 4);
    }
};
CHARIOT_SUITE(RoadLawsTest)

} // namespace chariot::test

#include "road_laws_test.moc"
