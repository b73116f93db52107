#include <chariot/io/presets.hpp>
#include <chariot/io/xml.hpp>
#include <chariot/model/secrets.hpp>

#include "fight/aftermath.hpp"
#include "fight/bout.hpp"
#include "fight/checks.hpp"
#include "fight/odds.hpp"
#include "fight/ready_fights.hpp"
#include "support/property.hpp"
#include "support/schema.hpp"
#include "support/suite.hpp"

#include <QTest>

namespace chariot::test {

class FightLawsTest : public QObject {
    Q_OBJECT

    static Campaign any_armies(Random& random) {
        static const std::vector<Preset> all = presets();
        std::array<Army, 2> sides;
        for (Army& army : sides) {
            for (int count = random.between(0, 2); count > 0; --count)
                army.chariots.push_back(preset(random.pick(all).id));
            army.foot.assign(static_cast<std::size_t>(random.between(army.chariots.empty() ? 1 : 0, 3)),
                             spearman("Levy"));
            if (random.between(0, 2) == 0)
                army.foot.push_back(
                    archer("Mage", "<trait id='luck'/><trait id='magery' level='2'/><skill id='acrobatics' "
                                   "level='12'/><spell id='fireball' level='15'/><spell id='sleep' level='14'/>"));
        }
        return armies(sides[0], sides[1], random.between(0, 1) == 0 ? Edition::third : Edition::fourth);
    }

    static fight::Order any_order(const fight::Scene& scene, Random& random) {
        const int who = scene.fight.turn;
        const auto any = [&]<class Enum>(Enum last) {
            return static_cast<Enum>(random.between(0, static_cast<int>(last)));
        };
        const auto either = [&] { return random.between(0, 1) == 0; };
        fight::Order order{
            random.pick(maneuvers_open_to(scene, who)),
            {any(fight::HitLocation::random), random.between(0, static_cast<int>(scene.fight.fighters.size()) - 1)},
            random.between(0, 5),
            {any(fight::AttackOption::on_the_move), random.between(0, 2), either(), either()},
            {random.between(0, 20), random.between(-6, 6)},
            {1.0 * random.between(-20, 20), 1.0 * random.between(-20, 20)},
            either()};
        if (either())
            order.maneuver = fight::Maneuver::attack;
        if (!scene.fight.cars.empty() && random.between(0, 3) == 0)
            order.target = {random.pick(std::vector{fight::HitLocation::body, fight::HitLocation::wheel,
                                                    fight::HitLocation::reins}),
                            random.between(0, static_cast<int>(scene.fight.cars.size()) - 1)};
        if (random.between(0, 3) == 0)
            order.range = random.between(0, 500);
        order.posture = any(fight::Posture::lying);
        order.defence = any(fight::Stance::off_balance);
        order.spell = random.between(-1, 2);
        order.energy = random.between(0, 6);
        order.resistance = any(Attribute::per);
        order.other = {
            .level = random.between(3, 18), .dice = {random.between(0, 3)}, .type = any(DamageType::special)};
        return order;
    }

    // Takes any of what a roll offers.
    static void roll_anyhow(Bout& bout) {
        const fight::Prompt prompt = bout.prompt();
        if (!prompt.choices.empty())
            choose(bout.fight, bout.random.between(0, static_cast<int>(prompt.choices.size()) - 1));
        for (const fight::Prompt::Option& each : prompt.options)
            set_option(bout.fight, each.id, bout.random.between(0, 2) == 0);
        if (const std::vector<int> lucky = lucky_ones(bout.referee, prompt); !lucky.empty())
            use_luck(bout.referee, lucky.front(), 3 * prompt.dice);
        if (bout.random.between(0, 30) == 0)
            waive(bout.referee);
        else
            resolve(bout.referee, [&](int dice) { return bout.random.roll(dice); });
    }

    static Campaign saved(const Bout& bout) {
        Campaign campaign = bout.campaign;
        campaign.fight.position = std::make_shared<const fight::Fight>(bout.fight);
        return campaign;
    }

    static fight::Tallies odds_of(const Army& red, const Army& blue, int threads = 0) {
        const Bout bout(armies(red, blue), {.distance = 40});
        return fight_many(bout.fight, bout.force_stats, {.runs = 600, .seed = 5, .threads = threads}).value();
    }

private Q_SLOTS:
    static void random_fights_end_legally() {
        const int each = trials(qEnvironmentVariableIsSet("CHARIOT_SLOW") ? 100 : 5);
        Random random(7);
        for (int setup = 0; setup < 100; ++setup) {
            const Bout start(
                any_armies(random),
                {.distance = random.between(4, 100), .quarry = setup % 10 == 0 ? "Red" : "", .escape = 120});
            for (int run = 0; run < each; ++run) {
                fight::Fight fight = start.fight;
                fight::Referee referee(fight, start.force_stats, Detail::figures);
                const fight::Verdict verdict = play_out(referee, random);
                validate(fight);
                QVERIFY(verdict.over && fight.second <= 901);
                for (const int who : referee.fighters()) {
                    const fight::Fighter& one = referee.fighter(who);
                    QVERIFY(one.fate == Fate::dead || referee.hp_left(who) > referee.stats(who).thresholds.dead);
                    QVERIFY(!fight.ended || !referee.is_fighting(who) || one.fleeing || one.side == verdict.winner ||
                            fight.quarry == verdict.winner);
                    for (const fight::WeaponUse& use : referee.combatant(who).uses)
                        QVERIFY(!use.shoots || !one.spent.contains(use.store) || one.spent.at(use.store) <= use.supply);
                }
                QVERIFY(std::ranges::none_of(fight.cars,
                                             [](const fight::Car& car) { return car.wrecked && car.speed > 0; }));
            }
        }
    }

    static void any_orders_leave_a_fight_that_saves_and_resumes() {
        Random random(11);
        std::vector<std::string> files;
        for (int game = 0; game < trials(40); ++game) {
            Bout bout(any_armies(random), {.distance = 14});
            bout.fight.mapped = game % 3 != 0;
            for (int step = 0; step < 150; ++step) {
                advance(bout.referee);
                if (awaits_order(bout.referee)) {
                    const fight::Order order = any_order(bout.referee, random);
                    std::ignore = warnings_of(bout.referee, bout.fight.turn, order);
                    give_order(bout.referee, order);
                } else {
                    roll_anyhow(bout);
                }
                if (step % 25 != 24)
                    continue;
                const Campaign reopened = require(read_xml(files.emplace_back(to_xml(saved(bout))))).campaign;
                QVERIFY(reopened == saved(bout));
            }
            Campaign after = saved(bout);
            fight::end_fight(after, {});
            QCOMPARE(refusal_of(to_xml(after)), "");
        }
        SKIP_ON_WINDOWS();
        QCOMPARE(schema_faults(files), "");
    }

    static void an_index_changes_nothing_whatever_is_done() {
        Random random(13);
        for (int game = 0; game < trials(40); ++game) {
            const Campaign sides = any_armies(random);
            const auto played = [&, seed = random.between(1, 1'000'000)](bool indexed) {
                Bout bout(sides, {.distance = 14, .quarry = game % 5 == 0 ? "Red" : "", .escape = 30});
                bout.fight.fighters.back().hidden = game % 2 == 0;
                Random choices(static_cast<std::uint64_t>(seed));
                std::optional<fight::FieldIndex> index;
                if (indexed)
                    index.emplace(bout.referee);
                for (int step = 0; step < 200; ++step) {
                    advance(bout.referee);
                    if (!awaits_order(bout.referee))
                        roll_anyhow(bout);
                    else
                        give_order(bout.referee, choices.between(0, 2) == 0 ? any_order(bout.referee, choices)
                                                                            : computer_order(bout.referee));
                }
                return bout.fight;
            };
            QVERIFY2(played(true) == played(false), qPrintable(QString::number(game)));
        }
    }

    static void like_sides_win_equally_often() {
        for (const Army& army : {Army{{preset("egyptian")}}, Army{{preset("hittite")}, {spearman("Al")}}}) {
            const fight::Tallies tallies = odds_of(army, army);
            QVERIFY2(std::abs(tallies.wins[0] - tallies.wins[1]) < 75 && tallies.draws < 150,
                     qPrintable(QString("%1 %2").arg(tallies.wins[0]).arg(tallies.wins[1])));
        }
    }

    static void skill_armour_and_numbers_each_win_more() {
        Character skilled = spearman("Al");
        skilled.skills.front().level = 15;
        for (const Army& better : {Army{{}, {skilled}}, Army{{}, {spearman("Al", "<item id='leather-torso'/>")}},
                                   Army{{}, {spearman("Al"), spearman("Ed")}}}) {
            const fight::Tallies tallies = odds_of(better, {{}, {spearman("Bo")}});
            QVERIFY2(tallies.wins[0] > tallies.wins[1] + 75, qPrintable(QString::number(tallies.wins[0])));
        }
    }

    static void a_seed_gives_one_result_on_any_number_of_threads() {
        const Army raiders{{preset("persian")}};
        const Army line{{}, {spearman("Al"), spearman("Ed")}};
        QVERIFY(odds_of(raiders, line, 1) == odds_of(raiders, line, 3));
    }

    static void the_gm_chooses_what_stays() {
        Chariot squadron = preset("egyptian");
        squadron.quantity = 2;
        Bout bout(armies({{squadron}}, {{}, {spearman("Bo")}}));
        bout.referee.change(bout.car(1).driver).wounds = 3;
        bout.referee.change(bout.car(1).driver + 1).spent["for bow"] = 15;
        bout["Bo"].fate = Fate::dead;
        bout.car(1).wrecked = true;
        Campaign nothing = saved(bout);
        fight::end_fight(nothing, {false, false, false});
        QVERIFY(nothing == bout.campaign);
        Campaign all = saved(bout);
        fight::end_fight(all, {});
        QCOMPARE(all.chariots.size(), 2U);
        QVERIFY(all.chariots[0].cargo == squadron.cargo && all.chariots[1].cargo.back().count == 25);
        QVERIFY(all.chariots[1].body.wounds == 30 && std::get<Character>(all.chariots[1].crew[0]).wounds == 3);
        QCOMPARE(all.roster.characters[0].fate, Fate::dead);
    }

    static void the_players_copy_has_no_fight_and_a_broken_one_is_refused() {
        Random random(1);
        for (const fight::ReadyFight& each : fight::ready_fights()) {
            Campaign campaign = fight::ready_campaign(each.id, Edition::fourth, random);
            std::string file = to_xml(campaign);
            CHECK_CONTAINS(refusal_of(file.replace(file.find("<fighter "), 9, "<fighter covering='99' ")),
                           "no fighter 99");
            withhold_secrets(campaign);
            QVERIFY(!campaign.fight.position);
        }
    }
};

CHARIOT_SUITE(FightLawsTest)

} // namespace chariot::test

#include "fight/tactics.hpp"
#include "fight_laws_test.moc"
