#include "core/refusal.hpp"
#include "journey/road.hpp"
#include "market/trade.hpp"
#include "party/recovery.hpp"
#include "support/action_samples.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <fmt/ranges.h>

#include <QTest>

namespace chariot::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr Whereabouts healer{Whereabouts::List::characters, 0};
    static constexpr Whereabouts patient{Whereabouts::List::characters, 1};

    static Campaign hurt(int wounds) {
        Campaign campaign{.purse = Money(500), .chariots = {preset("egyptian")}};
        campaign.roster.characters = {person("name='Al'", "<skill id='first-aid' level='12'/>"),
                                      person(fmt::format("name='Bo' wounds='{}'", wounds), "")};
        campaign.chariots[0].tl = 2;
        give_ids(campaign);
        return campaign;
    }

private Q_SLOTS:
    static void wounds_have_states() {
        // A crew of HT 10, horses of HT 13 and a body of 38.
        Campaign campaign{.chariots = {worked_example()}};
        give_ids(campaign);
        using enum Whereabouts::List;
        for (const auto& [list, lost, state] : {std::tuple{crew, 6, ""},
                                                {crew, 7, "reeling"},
                                                {crew, 10, "collapsing"},
                                                {crew, 25, "2 death rolls"},
                                                {crew, 60, "dead"},
                                                {team, 9, ""},
                                                {team, 10, "lame"},
                                                {team, 13, "down"},
                                                {chariots, 37, "damaged"},
                                                {chariots, 38, "wrecked"}}) {
            party::set_wounds(campaign, {list, 0, 1}, lost);
            QCOMPARE(party::status_of(campaign, {list, 0, 1}, builtin_rules()).state, state);
        }
    }

    // At TL 2 it heals 1d-3, and at least 1.
    static void first_aid_is_tried_once_on_each_wound() {
        for (const auto& [skill, die, left] : {std::tuple{12, 6, 3}, {12, 1, 5}, {13, 6, 5}, {3, 1, 3}, {18, 6, 8}}) {
            Campaign campaign = hurt(6);
            party::treat(campaign, healer, patient, {skill, die});
            QCOMPARE(campaign.roster.characters[1].wounds, left);
            CHECK_CONTAINS(party::treatment_of(campaign, healer, patient).obstacle, "treated already");
        }
    }

    static void eighteen_days_wake_and_heal_and_use_up_the_rations() {
        Campaign campaign = hurt(11);
        Character& bo = campaign.roster.characters[1];
        std::tie(bo.fate, bo.fatigue, bo.ht) = std::tuple(Fate::unconscious, 5, 11);
        bo.items = {{.id = "rations", .count = 60}};
        Random random(1);
        party::pass_hours(campaign, 18 * party::hours_a_day, random);
        QVERIFY(bo.fate == Fate::up && bo.fatigue == 0 && bo.wounds < 11 && bo.items.at(0).count == 60 - (18 * 3));
    }

    static void a_horse_with_no_name_is_known_by_its_chariot() {
        Campaign campaign = hurt(0);
        campaign.chariots[0].name = "Kite";
        party::set_wounds(campaign, {Whereabouts::List::team, 0, 1}, 1);
        Random random(1);
        CHECK_CONTAINS(party::pass_hours(campaign, 18 * party::hours_a_day, random).back(),
                       "2 of Kite is fully healed.");
    }

    static void nothing_raises_the_dead_or_gives_them_points() {
        Campaign campaign = hurt(30);
        campaign.roster.characters[1].fate = Fate::dead;
        std::tie(campaign.roster.characters[0].wounds, campaign.roster.characters[0].budget) =
            std::tuple(3, Points(50));
        party::heal_the_living(campaign);
        // Al, and the chariot's two.
        QCOMPARE(party::award_points(campaign, Points(4)), 3);
        QVERIFY(campaign.roster.characters[0].wounds == 0 && campaign.roster.characters[0].budget == Points(54));
        QVERIFY(campaign.roster.characters[1].wounds == 30 && campaign.roster.characters[1].fate == Fate::dead);
    }

    static void damage_and_a_dead_horse_lower_the_value_and_mending_is_paid_for() {
        Campaign campaign{.purse = Money(5000), .chariots = {preset("egyptian")}};
        give_ids(campaign);
        const auto value = [&] { return market::appraise(campaign.chariots[0], builtin_rules()).fair_price.value; };
        const Money sound = value();
        campaign.chariots[0].body.wounds = 10;
        const Money bill = market::appraise(campaign.chariots[0], builtin_rules()).mending;
        QVERIFY(value() < sound && bill > Money());
        market::mend_damage(campaign, 0);
        QVERIFY(value() == sound && campaign.purse == Money(5000) - bill);
        campaign.chariots[0].team.animals[0].fate = Fate::dead;
        QVERIFY(value() <= sound - require(evaluate(campaign.chariots[0].team.animals[1])).price.value);
    }

    static void a_rider_travels_is_told_the_number_that_failed_and_is_advised_to_rest() {
        Campaign campaign = hurt(0);
        campaign.roster.characters[0].mount = Animal{"pony"};
        campaign.roster.characters[0].skills.push_back({.id = "riding", .level = 10});
        give_ids(campaign);
        journey::set_out(campaign, {{}, {0}}, {200});
        for (int day = 0; day < 2; ++day) {
            const journey::Turn turn = journey::next_turn(campaign);
            QVERIFY(turn.advice.empty());
            journey::drive_on(campaign, {turn.target.value + 1});
            CHECK_CONTAINS(fmt::format("{}", fmt::join(campaign.journey->log, " ")),
                           std::to_string(turn.target.value + 1));
        }
        CHECK_CONTAINS(journey::next_turn(campaign).advice, "rest");
    }
};

CHARIOT_SUITE(RecoveryTest)

} // namespace chariot::test

#include "recovery_test.moc"
