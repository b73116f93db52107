#include "fight/aftermath.hpp"
#include "fight/bout.hpp"
#include "model/herds.hpp"
#include "model/identity.hpp"
#include "model/secrets.hpp"
#include "stats/individuals.hpp"
#include "support/suite.hpp"

#include <QRegularExpression>

namespace chariot::test {

class AftermathTest : public QObject {
    Q_OBJECT

    static Campaign with_fight(const Bout& bout) {
        Campaign campaign = bout.campaign;
        campaign.fight.position = std::make_shared<const fight::Fight>(bout.fight);
        return campaign;
    }

    // Ahmose is dead with five arrows shot, and the second horse is hurt.
    static Campaign after_a_death(const Army& foes = {{}, {spearman("Bo")}}) {
        Bout bout(armies({{preset("egyptian")}}, foes));
        bout["Ahmose"].wounds = 25;
        bout["Ahmose"].fate = Fate::dead;
        bout["Ahmose"].spent["for bow"] = 5;
        bout.referee.change(bout.animal(0, 1).piece).wounds = 4;
        return with_fight(bout);
    }

    // As a release that had no ids would have saved it.
    static Campaign without_ids(const Campaign& campaign) {
        const QString file = QString::fromStdString(to_xml(campaign)).remove(QRegularExpression(" uid=\"\\w+\""));
        return require(read_xml(file.toStdString())).campaign;
    }

    static std::string casualties(Campaign campaign) {
        fight::end_fight(campaign, {});
        std::string names;
        each_being(campaign, [&](const auto& being) {
            if constexpr (requires { being.crippled_arm; })
                if (being.fate != Fate::up || being.wounds > 0)
                    append(names, fmt::format("{} {}", being.name, being.wounds));
        });
        return names;
    }

    static Character& member(Campaign& campaign, std::size_t seat) {
        return std::get<Character>(campaign.chariots.at(0).crew.at(seat));
    }

private Q_SLOTS:
    static void the_right_man_dies_whatever_was_done_meanwhile() {
        for (const Campaign& start : {after_a_death(), without_ids(after_a_death())}) {
            Campaign campaign = start;
            std::ranges::reverse(campaign.chariots[0].crew);
            campaign.chariots[0].name = "Another";
            QCOMPARE(casualties(campaign), "Ahmose 25");
            std::swap(member(campaign, 0).name, member(campaign, 1).name);
            send_to_roster(campaign, 0, 0);
            QCOMPARE(casualties(campaign), "Menna 25");
            fight::end_fight(campaign, {});
            QCOMPARE(campaign.roster.characters.back().fate, Fate::dead);
            QCOMPARE(campaign.chariots[0].cargo.back().count, 40 - 5);
        }
    }

    static void a_namesake_that_never_fought_is_untouched() {
        Campaign campaign = after_a_death();
        duplicate_picked(campaign, {{0}});
        campaign.chariots[1].name = campaign.chariots[0].name;
        campaign.chariots[1].side = "Blue";
        shift_picked(campaign, {{0}}, true);
        campaign = without_ids(campaign);
        remove_picked(campaign, {{1}});
        const std::vector<Chariot> before = campaign.chariots;
        QCOMPARE(std::ranges::count(fight::end_fight(campaign, {}), "Ahmose"), 1);
        QVERIFY(campaign.chariots == before);
    }

    static void a_horse_takes_its_wound_to_the_roster() {
        Campaign campaign = after_a_death();
        unharness(campaign, 0, 1);
        fight::end_fight(campaign, {});
        QVERIFY(wounds_of(campaign.roster.animals.at(0)) == 4 &&
                wounds_of(campaign.chariots[0].team.animals.at(0)) == 0);
    }

    static void a_wound_taken_outside_the_fight_is_kept_too() {
        Campaign campaign = after_a_death();
        member(campaign, 0).wounds = 3;
        member(campaign, 1).wounds = 2;
        QCOMPARE(casualties(campaign), "Menna 3, Ahmose 27");
    }

    static void a_renamed_javelin_is_still_spent() {
        Bout bout(armies({{}, {spearman("Al", "<item id='javelin' count='3'/>")}}, {{}, {spearman("Bo")}}));
        bout["Al"].spent["Javelin"] = 2;
        Campaign campaign = with_fight(bout);
        campaign.roster.characters[0].items[1].name = "Wasp";
        fight::end_fight(campaign, {});
        QCOMPARE(campaign.roster.characters[0].items[1].count, 1);
    }

    static void a_crippled_limb_goes_on_to_the_next_fight() {
        Bout bout(armies({{}, {spearman("Al")}}, {{}, {spearman("Bo")}}));
        bout["Al"].crippled_arm = bout["Bo"].crippled_leg = true;
        Campaign campaign = with_fight(bout);
        fight::end_fight(campaign, {});
        Bout next(require(read_xml(to_xml(campaign))).campaign);
        QVERIFY(next["Al"].crippled_arm && !next["Al"].crippled_leg && next["Bo"].crippled_leg);
    }

    static void a_squadron_may_be_split_during_the_fight() {
        Chariot squadron = preset("egyptian");
        squadron.quantity = 3;
        Bout bout(armies({{squadron}}, {{}, {spearman("Bo")}}));
        bout.referee.change(bout.car(2).driver).wounds = 3;
        Campaign campaign = with_fight(bout);
        split_squadrons(campaign, {{0}});
        move_chariots(campaign, {{2}}, 0);
        fight::end_fight(campaign, {});
        QCOMPARE(member(campaign, 0).wounds, 3);
        QCOMPARE(casualties(campaign), member(campaign, 0).name + " 3");
    }

    static void a_squadrons_crews_have_one_name_on_paper_in_the_fight_and_after_it() {
        Chariot squadron = preset("egyptian");
        squadron.quantity = 3;
        // Only the second is hurt and split, so the names that come first go unused.
        Bout bout(armies({{squadron}}, {{squadron}}));
        const Campaign paper =
            in_individuals(fight::cast_of(bout.campaign, fight::everyone_with_a_side(bout.campaign)));
        const std::string name = bout.referee.fighter(bout.car(5).driver).name;
        QCOMPARE(name, display_name(paper.chariots.at(5).crew.front()));
        bout[name].wounds = 3;
        QCOMPARE(casualties(with_fight(bout)), name + " 3");
    }

    static void an_encounter_has_the_chariots_that_its_squadron_became() {
        Chariot squadron = preset("egyptian");
        squadron.quantity = 3;
        for (const int count : {2, 3, 5}) {
            const Campaign sides = armies({{squadron}}, {{}, {spearman("Bo")}});
            Encounter plan = with_everyone({}, sides);
            plan.forces.front().count = count;
            plan.forces.front().starts = {{Number(1)}, {Number(20)}};
            Bout bout(sides, plan);
            bout.car(1).wrecked = true;
            Campaign campaign = with_fight(bout);
            campaign.encounters = {plan};
            fight::end_fight(campaign, {});
            const Bout again(campaign, campaign.encounters.front());
            QCOMPARE(std::ssize(again.fight.cars), count);
            QCOMPARE(std::ranges::count(again.fight.cars, true, &fight::Car::wrecked), 1);
            QCOMPARE(std::ranges::find(again.fight.cars, true, &fight::Car::wrecked)->pose.at.x, 20.0);
            QCOMPARE(again.fight.cars.front().pose.at.x, 1.0);
        }
    }

    static void a_new_name_reaches_the_copies_and_the_team() {
        const Campaign sides = armies({{preset("egyptian")}}, {{}, {spearman("Bo")}});
        Encounter plan = with_everyone({}, sides);
        for (Contingent& force : plan.forces)
            force.count = 2;
        Bout bout(sides, plan);
        bout.campaign.chariots.front().name = "Kite";
        bout.campaign.roster.characters.front().name = "Cy";
        QVERIFY(fight::follow_names(bout.fight, bout.campaign));
        QCOMPARE(bout.car(1).name, "Kite 2");
        QVERIFY(bout.referee.name_of(bout.animal(0)).ends_with(" of Kite"));
        QVERIFY(bout.referee.name_of(bout.animal(1)).ends_with(" of Kite 2"));
        QCOMPARE(bout["Cy 2"].copy, 1);
    }

    static void extras_start_unhurt_and_leave_the_original_alone() {
        Campaign campaign = armies({{}, {spearman("Al")}}, {{}, {spearman("Bo")}});
        campaign.roster.characters[1].wounds = 2;
        Bout bout(campaign);
        reinforce(bout.fight, bout.campaign,
                  std::array{Contingent{bout.campaign.roster.characters.at(1).uid, "", "Blue"}}, 40, bout.random);
        QCOMPARE(std::exchange(bout["Bo 2"].wounds, 9), 0);
        QCOMPARE(casualties(with_fight(bout)), "Bo 2");
    }

    static void the_longest_log_is_saved() {
        Bout bout(armies({{}, {spearman("Al")}}, {{}, {spearman("Bo")}}));
        for (const auto& [lines, length] : {std::pair{110'000U, 1U}, {70U, 1'000'000U}}) {
            bout.fight.log.assign(lines, fight::Shared(fight::LogLine{.text = std::string(length, 'a')}));
            bout.referee.say(0, "The end.");
            const auto log = require(read_xml(to_xml(with_fight(bout)))).campaign.fight.position->log;
            QVERIFY(log.front()->text.contains("too many to save") && log.back()->text == "The end.");
        }
    }

    static void a_fault_that_was_mended_during_the_fight_keeps_its_rule() {
        Campaign sides = armies({{preset("egyptian")}}, {{}, {spearman("Bo")}});
        sides.house_rules = {{RuleKind::fault, "curse", true, {{"part", "body"}, {"move", "-1"}}}};
        sides.chariots[0].condition.faults = {{"curse"}, {"woodworm", true}};
        Campaign campaign = with_fight(Bout(sides));
        campaign.chariots[0].condition = {};
        QVERIFY(withhold_secrets(campaign, Audience::all_sides, Purpose::playing_on));
        QVERIFY(campaign.fight.position && !to_xml(campaign).contains("woodworm"));
        QCOMPARE(refusal_of(to_xml(campaign)), "");
    }
};

CHARIOT_SUITE(AftermathTest)

} // namespace chariot::test

#include "aftermath_test.moc"
#include "model/access.hpp"
