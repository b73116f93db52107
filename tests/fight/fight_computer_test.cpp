#include "fight/bout.hpp"
#include "fight/odds.hpp"
#include "fight/ready_fights.hpp"
#include "fight/tactics.hpp"
#include "support/suite.hpp"

#include <QTest>
#include <chariot/io/presets.hpp>

namespace chariot::test {

class FightComputerTest : public QObject {
    Q_OBJECT

    using enum Edition;

    using HitLocation = fight::HitLocation;

private Q_SLOTS:
    static void no_two_war_chariots_circle_for_ever_or_part_at_once() {
        constexpr auto war_chariots = std::to_array<std::string_view>(
            {"sumerian", "egyptian", "hittite", "mycenaean", "assyrian", "zhou", "indian", "celtic", "persian"});
        const int runs = qEnvironmentVariableIsSet("CHARIOT_SLOW") ? 200 : 10;
        for (const Edition edition : {third, fourth}) {
            for (std::size_t red = 0; red < war_chariots.size(); ++red) {
                for (const std::string_view blue :
                     std::span(war_chariots).subspan(red, runs > 10 ? std::dynamic_extent : 1)) {
                    Campaign campaign{.edition = edition};
                    for (const std::string_view id : {war_chariots.at(red), blue}) {
                        require(add_preset(campaign, id));
                        campaign.chariots.back().side = campaign.chariots.size() == 1 ? "Red" : "Blue";
                    }
                    const Bout bout(campaign);
                    const fight::Tallies tallies =
                        fight_many(bout.fight, bout.force_stats, {.runs = runs, .seed = 3}).value();
                    QVERIFY2(tallies.draws * 10 <= runs && tallies.length_at(50) >= 4,
                             fmt::format("{} against {}, {}: {} draws, {} s", war_chariots.at(red), blue,
                                         terms_of(edition).name, tallies.draws, tallies.length_at(50))
                                 .c_str());
                }
            }
        }
    }

    static void it_strikes_on_the_move_at_a_foe_who_flees() {
        for (const Edition edition : {third, fourth}) {
            Bout bout = duel(edition, spearman("Al"), spearman("Bo"), 5);
            give_turn(bout.referee, 0);
            QCOMPARE(computer_order(bout.referee).maneuver, fight::Maneuver::move);
            bout["Bo"].fleeing = true;
            QCOMPARE(computer_order(bout.referee).maneuver, fight::Maneuver::attack);
        }
    }

    // Nothing calls a draw here, as nothing does in the window.
    static void a_raid_comes_to_an_end_by_itself() {
        for (std::uint64_t seed = 100; seed < 200; ++seed) {
            Random random(seed);
            fight::Fight raid = *fight::ready_campaign("raid", third, random).fight.position;
            const fight::ForceStats force_stats(*raid.forces, catalogue_of(third));
            fight::Referee referee(raid, force_stats);
            for (fight::Fighter& one : raid.fighters)
                one.computer = true;
            while (!raid.ended && raid.second < 900)
                play_on(referee, random);
            QVERIFY2(raid.ended, fmt::format("seed {}", seed).c_str());
        }
    }

    static void it_retreats_and_spends_spare_skill_on_a_deceptive_attack() {
        Character master = spearman("Al");
        master.skills.front().level = 18;
        Bout bout = duel(fourth, master, spearman("Bo"));
        bout["Bo"].computer = true;
        give_turn(bout.referee, 0);
        give_order(bout.referee, computer_order(bout.referee));
        QCOMPARE(bout.number(), 14);
        bout.roll({10});
        QCOMPARE(bout.number(), 8 + 3 - 2);
    }

    static void it_strikes_where_the_armour_is_not() {
        Bout bout = duel(fourth, "", "<item name='Plate' covers='torso' dr='9' weight='1'/>");
        give_turn(bout.referee, 0);
        QCOMPARE(computer_order(bout.referee).target.part, HitLocation::leg);
    }
};

CHARIOT_SUITE(FightComputerTest)

} // namespace chariot::test

#include "fight_computer_test.moc"
