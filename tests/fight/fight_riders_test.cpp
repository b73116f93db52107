#include "fight/aftermath.hpp"
#include "fight/attacks.hpp"
#include "fight/bout.hpp"
#include "fight/spells.hpp"
#include "fight/vtt_map.hpp"
#include "model/herds.hpp"
#include "support/suite.hpp"

#include <QTest>

namespace chariot::test {

class FightRidersTest : public QObject {
    Q_OBJECT

    using enum Edition;
    using Maneuver = fight::Maneuver;

    static Character lancer(std::string_view name) {
        Character rider = person(fmt::format("name='{}' st='12'", name),
                                 "<skill id='riding' level='14'/><skill id='lance' level='14'/><item "
                                 "id='lance'/><mount id='saddle-horse' name='Dust' war-trained='true'/>");
        return rider;
    }

private Q_SLOTS:
    // A die for each 100 of ST 20 × speed 15, plus 3.
    static void a_couched_lance_strikes_with_the_mount() {
        Campaign campaign = armies({{}, {lancer("Al")}}, {{}, {spearman("Bo")}}, fourth);
        campaign.roster.characters[0].mount->st = 20;
        Bout bout(campaign, {.distance = 4});
        bout.put(0, {{-1, 0}}, 15);
        bout.order("Al", bout.attack("Bo"));
        overrule(bout.referee, 12);
        bout.roll({10, 16});
        QVERIFY(bout.prompt().dice == 3 && bout.number() == 3);
    }

    static void a_shot_from_the_saddle_is_limited_to_riding() {
        for (const Edition edition : {third, fourth}) {
            Bout afoot = duel(edition, archer("Al"), spearman("Bo"));
            Bout mounted =
                duel(edition, archer("Al", "<skill id='riding' level='14'/><mount id='pony'/>"), spearman("Bo"));
            mounted.put(0, afoot["Al"].pose, 0);
            mounted["Bo"].pose = afoot["Bo"].pose;
            QCOMPARE(mounted.needs("Al", mounted.attack("Bo")), afoot.needs("Al", afoot.attack("Bo")) - (16 - 14));
        }
    }

    static void an_archer_who_cannot_ride_dismounts_to_shoot() {
        Bout bout(armies({{}, {archer("Al", "<mount id='pony'/>")}}, {{}, {spearman("Bo")}}, fourth), {.distance = 60});
        play_out(bout.referee, bout.random);
        CHECK_CONTAINS(bout.log(), "Al, Regular bow at Bo");
    }

    static void a_rider_gets_off_and_on_again_and_each_keeps_their_own_wounds() {
        Bout bout = duel(fourth, lancer("Al"), spearman("Bo"), 20);
        bout.car().speed = 0;
        bout.order("Al", {Maneuver::get_off});
        QVERIFY(bout["Al"].station.is_on_foot());
        bout.order("Al", {Maneuver::get_on, bout.animal(0)});
        QVERIFY(bout["Al"].station.is_mounted() && bout["Al"].busy);
        bout["Al"].wounds = 2;
        bout["Dust"].wounds = 5;
        bout.campaign.fight.position = std::make_shared<const fight::Fight>(bout.fight);
        QVERIFY(require(read_xml(to_xml(bout.campaign))).campaign == bout.campaign);
        fight::end_fight(bout.campaign, {});
        const Character& al = bout.campaign.roster.characters.at(0);
        QVERIFY(al.wounds == 2 && wounds_of(al.mount.value()) == 5);
    }

    static void a_failed_riding_roll_throws_a_stunned_rider() {
        Bout bout = duel(fourth, lancer("Al"), spearman("Bo"), 20);
        bout.referee.push(fight::RidingRoll{0, 0, fight::RidingRoll::Purpose::stunned});
        QCOMPARE(bout.number(), 14 - 4);
        bout.roll({11});
        QVERIFY(bout["Al"].station.is_on_foot() && bout["Al"].is_down());
    }

    static void riders_and_beasts_fight_to_an_end_in_each_edition() {
        for (const Edition edition : {third, fourth}) {
            Campaign campaign =
                armies({{preset("egyptian")}, {lancer("Al")}}, {{}, {archer("Bo", "<mount id='pony'/>")}}, edition);
            campaign.roster.animals = {{.id = "elephant", .name = "Tusker", .side = "Blue"}};
            Bout bout(campaign, {.distance = 20});
            play_out(bout.referee, bout.random);
            QVERIFY(bout.fight.ended);
            CHECK_CONTAINS(bout.log(), "Tusker, ");
        }
    }

    static void flyers_use_their_own_move_and_climb() {
        Bout bout(armies({{preset("dragon-car")}}, {{}, {spearman("Bo")}}), {.distance = 20});
        QCOMPARE(bout.referee.top_speed(0), bout.referee.outfit(0).air_move);
        bout.order(bout.referee.fighter(bout.car().driver).name,
                   {.maneuver = Maneuver::drive, .course = {bout.car().speed, 0, 4}});
        QVERIFY(bout.car().pose.height == 4 && bout.referee.gap_between(bout.who("Bo"), bout.referee.bulk_of(0)) >= 4);
    }

    static void an_encounter_starts_as_it_was_laid_out() {
        const Campaign campaign = armies({{preset("egyptian")}}, {{}, {spearman("Bo")}});
        Encounter encounter = with_everyone({}, campaign);
        encounter.forces.back().count = 3;
        Bout first(campaign, encounter);
        first.put(0, {{5, -7.25}, 3}, 2);
        first["Bo 2"].pose = {{1, 2}, 12};
        first["Bo 2"].hidden = true;
        fight::take_layout(encounter, first.referee);
        Bout second(campaign, encounter);
        QVERIFY(second.car().pose == first.car().pose && second.car().speed == 2 &&
                second["Bo 2"].pose == first["Bo 2"].pose && second["Bo 2"].hidden && !second["Bo 3"].hidden);
    }

    static void no_suggestion_points_at_a_hidden_foe() {
        Bout bout(armies({{}, {archer("Al")}}, {{}, {spearman("Bo"), spearman("Cy")}}), {.distance = 10});
        bout["Bo"].pose.at = bout["Al"].pose.at + fight::Spot{5, 0};
        give_turn(bout.referee, bout.who("Al"));
        QCOMPARE(suggested_order(bout.referee).target.piece, bout.who("Bo"));
        bout["Bo"].hidden = true;
        QCOMPARE(suggested_order(bout.referee).target.piece, bout.who("Cy"));
        bout["Cy"].hidden = true;
        QCOMPARE(suggested_order(bout.referee).target.piece, fight::nobody);
    }

    static void a_hidden_chariot_shows_itself_by_running_someone_down() {
        Bout bout(armies({{preset("egyptian")}}, {{}, {spearman("Bo")}}));
        set_hidden(bout.fight, bout.referee, bout.referee.bulk_of(0), true);
        bout.put(0, {{0, 0}, 0}, 8);
        bout["Bo"].pose.at = {16, 0};
        bout.order("Menna", {.maneuver = Maneuver::drive, .course = {8}});
        QVERIFY(!is_seen(bout.referee, bout.referee.bulk_of(0)));
        bout.order("Menna", {.maneuver = Maneuver::drive, .course = {8}});
        QVERIFY(!bout["Menna"].hidden && !bout["Ahmose"].hidden);
    }

    static void a_shot_that_is_too_hard_to_try_is_never_fumbled() {
        Bout bout(armies({{}, {archer("Al"), archer("Ed")}}, {{}, {spearman("Bo")}}, fourth), {.distance = 100});
        bout.order("Al", {.maneuver = Maneuver::attack,
                          .target = bout.at("Bo", fight::HitLocation::eye),
                          .weapon = bout["Al"].in_hand,
                          .whole_rank = true});
        QVERIFY(bout["Ed"].spent.empty() && bout["Ed"].aim_seconds == 1);
        QVERIFY(bout.number() < 3);
        bout.roll({18});
        QVERIFY(bout.is_settled() && !bout["Al"].dropped);
    }

    static void with_a_crippled_arm_there_is_no_shield_and_a_poorer_parry() {
        Bout bout = duel(fourth, spearman("Al"),
                         person("name='Bo'", "<skill id='broadsword' level='16'/><skill id='shield' level='12'/><item "
                                             "id='broadsword'/><item id='small-shield'/>"));
        bout["Bo"].crippled_arm = true;
        bout.al_hits_bo();
        QVERIFY(!bout.choices().contains("Block") && bout.number() == 3 + 8 - 2);
    }

    static void a_sword_that_is_fast_drawn_leaves_the_turn_free() {
        for (const auto& [roll, acted] : {std::pair{10, false}, {14, true}}) {
            Bout bout = duel(fourth,
                             archer("Al", "<skill id='fast-draw' speciality='Sword' level='13'/><skill id='broadsword' "
                                          "level='10'/><item id='broadsword'/>"),
                             spearman("Bo"));
            const auto& uses = bout.referee.combatant(0).uses;
            bout.order(
                "Al",
                {.maneuver = Maneuver::ready,
                 .weapon = static_cast<int>(
                     std::ranges::find_if(uses, [](const fight::WeaponUse& use) { return use.fast_draw.has_value(); }) -
                     uses.begin())});
            bout.roll({roll});
            QCOMPARE(bout["Al"].acted, acted);
        }
    }

    // 12 points, two yards away: 12 / (3 × 2).
    static void an_explosion_catches_those_who_are_near() {
        Bout bout = duel(fourth,
                         person("name='Al'", "<trait name='Bomb' points='5'><attack skill='dx' base='none' dice='3' "
                                             "type='burn' explosive='true' half-yards='10' max-yards='20'/></trait>"),
                         spearman("Bo"));
        bout.al_hits_bo();
        bout.roll({16, 12});
        QCOMPARE(bout.waiting<fight::Injury>(), 2);
        QCOMPARE(std::get<fight::Injury>(bout.fight.agenda.front().roll).damage, 2);
    }

    static void a_universal_vtt_file_gives_its_picture_and_its_width() {
        const Backdrop map =
            fight::read_vtt_map("\xEF\xBB\xBF{\"resolution\":{\"map_size\":{\"x\":24,\"y\":10}},\"image\":\"AAAA\"}");
        QVERIFY(map.yards == Number(24) && *map.picture.base64 == "AAAA");
        for (const auto& [text, cause] : {std::pair{"{", "cannot be read"},
                                          {"{}", "no picture"},
                                          {R"({"image":"AAAA","resolution":3})", "its width"}})
            CHECK_CONTAINS(attempt([bytes = text] { return fight::read_vtt_map(bytes); }).error().message, cause);
    }
};

CHARIOT_SUITE(FightRidersTest)

} // namespace chariot::test

#include "fight_riders_test.moc"
