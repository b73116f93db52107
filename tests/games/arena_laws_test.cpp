#include "games/arena/scenario.hpp"
#include "games/random_play.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class ArenaLawsTest : public QObject {
    Q_OBJECT

    const games::Scenario& arena_ = games::arena::scenario();

    /// Six frail chariots and full walls, so that wrecks, rubble and trampling are common.
    [[nodiscard]] games::Setup full_house() const {
        games::Force army{"Army", {arena_.book.usual_profile("chariot")}};
        for (const char* dial : {"clicks", "side-clicks", "rear-clicks"})
            army.profiles[0].set(dial, 2);
        army.profiles[0].set("tough", 0);
        games::Profile warrior = arena_.book.usual_profile("warrior");
        warrior.set("points", 10);
        army.profiles.resize(9, warrior);
        return {std::vector(6, army), {"truce-bars-shoves", "odd-players"}};
    }

private Q_SLOTS:
    void random_games_end_legally() {
        const std::string fault = random_play_fault(arena_, games::usual_setup(arena_), games_to_play(6));
        QVERIFY2(fault.empty(), fault.c_str());
    }

    void random_games_in_a_full_arena_end_legally() {
        const std::string fault = random_play_fault(arena_, full_house(), games_to_play(2));
        QVERIFY2(fault.empty(), fault.c_str());
    }

    void the_computer_beats_a_random_player_four_games_in_five() {
        const int games = games_to_play(6);
        const int wins = computer_wins(arena_, games::usual_setup(arena_, 2), games);
        qInfo("The computer won %d of %d.", wins, games);
        QVERIFY(wins * 5 >= games * 4);
    }
};
CHARIOT_SUITE(ArenaLawsTest)

} // namespace chariot::test

#include "arena_laws_test.moc"
