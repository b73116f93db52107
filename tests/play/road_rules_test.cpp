#include "core/refusal.hpp"
#include "play/road/road_race.hpp"
#include "play/road/scenario.hpp"
#include "support/suite.hpp"

namespace chariot::test {

/// A test for each rule of the road race. Lengths are half inches, and `inch` is two of them.
class RoadRulesTest : public QObject {
    Q_OBJECT

    using Act = play::road::Act;
    using Status = play::road::Status;
    using Figures = std::vector<std::pair<std::string, int>>;
    static constexpr int inch = play::road::inch;
    static constexpr int miss = 1;

    /// Unless `figures` says otherwise: M8, S4, T4, W4, no save, 85 points, and one crew of WS3, S3, I3, A1 and Ld7.
    struct Entry {
        int side;
        /// In inches.
        double nose;
        double left;
        Figures figures{};
    };

    const play::Scenario& road_ = play::road::scenario();
    std::optional<play::road::RoadRace> race_;
    play::Log log_;

    [[nodiscard]] play::Profile chariot(const Figures& figures) const {
        play::Profile profile = road_.book.usual_profile("chariot");
        for (const Figures& list : {Figures{{"s", 4}, {"save", 7}, {"crew", 1}}, figures})
            for (const auto& [field, value] : list)
                profile.set(field, value);
        return profile;
    }

    [[nodiscard]] auto card(const std::vector<Entry>& entries, std::vector<std::string> switches = {}) const {
        play::Setup setup{{{"Reds", {}}, {"Blues", {}}}, std::move(switches)};
        for (const Entry& entry : entries)
            setup.forces.at(static_cast<std::size_t>(entry.side)).profiles.push_back(chariot(entry.figures));
        return std::make_shared<const play::road::Card>(play::road::card_of(road_.book, setup));
    }

    /// Side 0 has the first turn, and its entries come first.
    void start(const std::vector<Entry>& entries, std::vector<int> dice = {}, std::vector<std::string> switches = {}) {
        play::road::Traffic traffic(card(entries, std::move(switches)));
        for (int index = 0; const Entry& entry : entries) {
            traffic[index].nose = static_cast<int>(entry.nose * inch);
            traffic[index].left = static_cast<int>(entry.left * inch);
            traffic[index++].status = Status::running;
        }
        log_ = {};
        play::Cup cup = play::Cup::loaded(std::move(dice));
        race_.emplace(traffic, 0, cup, log_);
    }

    void start_deployment(const std::vector<Entry>& entries, std::vector<int> dice) {
        play::Cup cup = play::Cup::loaded(std::move(dice));
        race_.emplace(card(entries), cup, log_);
    }

    [[nodiscard]] bool legal(Act kind, int piece, int a = 0, int b = 0) const {
        return std::ranges::count(race_->choices(), play::road::act(kind, piece, a, b)) == 1;
    }

    /// Takes a legal choice, which must use exactly these dice.
    void take(const play::Choice& choice, const std::vector<int>& dice = {}) {
        play::Cup cup = play::Cup::loaded(dice);
        if (std::ranges::count(race_->choices(), choice) == 0)
            refuse("the choice is not legal");
        race_->apply(choice, cup, log_);
        if (cup.thrown() != std::ssize(dice) || !race_->fault().empty())
            refuse("{} of {} dice were thrown. {}", cup.thrown(), dice.size(), race_->fault());
    }

    void ram(const std::vector<int>& dice, int rammer = 0, int target = 1) {
        take(play::road::act(Act::ram, rammer, target), dice);
    }
    void burst(int which, const std::vector<int>& dice) { take(play::road::act(Act::burst, 0, which), dice); }
    void drive(int piece = 0) { take(play::road::act(Act::drive, piece)); }
    /// Everyone goes straight ahead at full speed.
    void drive_to_the_end() {
        while (!race_->outcome())
            take(race_->choices().front());
    }

    /// Side by side in mid-road, an inch apart, with the rammer on the left.
    void abreast(Figures rammer = {}, Figures target = {}, std::vector<int> dice = {}) {
        start({{0, 12, 8, std::move(rammer)}, {1, 12, 11, std::move(target)}}, std::move(dice));
    }

    [[nodiscard]] const play::road::Runner& at(int index) const { return race_->traffic()[index]; }
    [[nodiscard]] std::vector<int> points() const { return race_->outcome().value().points; }

    [[nodiscard]] std::string refusal(const std::vector<Figures>& chariots) const {
        play::Force force;
        for (const Figures& figures : chariots)
            force.profiles.push_back(chariot(figures));
        const auto checked = attempt([&] { play::check_force(road_, force, 0); });
        return checked ? "" : checked.error().message;
    }

private Q_SLOTS:
    void a_side_has_up_to_200_points_in_one_chariot_or_several() {
        QCOMPARE(refusal({{{"points", 200}}}), "");
        QCOMPARE(refusal({{{"points", 70}}, {{"points", 70}, {"scythes", 1}}, {{"points", 60}}}), "");
        CHECK_CONTAINS(refusal({{{"points", 100}}, {{"points", 101}}}), "201 points");
        CHECK_CONTAINS(refusal({}), "empty");
        CHECK_CONTAINS(refusal(std::vector<Figures>(6, {{"points", 10}})), "room for 5");
    }

    void no_chariot_carries_a_character() { CHECK_CONTAINS(refusal({{{"character", 1}}}), "character"); }

    void the_table_is_two_feet_by_four() {
        abreast();
        QCOMPARE(race_->traffic().card().road_length, 48 * inch);
        QCOMPARE(race_->traffic().card().road_width, 24 * inch);
    }

    void the_sides_roll_to_deploy_first_and_again_on_a_tie() {
        start_deployment({{0, 0, 0}, {1, 0, 0}}, {3, 3, 2, 5});
        QCOMPARE(race_->to_move(), 1);
    }

    void both_sides_deploy_by_turns_in_one_zone_12_inches_deep_and_an_inch_apart() {
        start_deployment({{0, 0, 0}, {0, 0, 0}, {1, 0, 0}}, {6, 1});
        const std::vector<play::Choice> places = race_->choices();
        QCOMPARE(std::ranges::max(places, {}, &play::Choice::a).a, 12 * inch);
        QCOMPARE(std::ranges::max(places, {}, &play::Choice::b).b, 22 * inch);
        take(play::road::act(Act::deploy, 0, 12 * inch, 10 * inch));
        QCOMPARE(race_->to_move(), 1);
        QVERIFY(!legal(Act::deploy, 2, 12 * inch, 12 * inch));
        QVERIFY(legal(Act::deploy, 2, 12 * inch, 13 * inch));
        QVERIFY(legal(Act::deploy, 2, 7 * inch, 10 * inch));
    }

    void the_sides_roll_to_go_first_with_one_more_for_being_first_deployed() {
        for (const auto& [dice, first] : {std::pair{std::vector{3, 3}, 0}, {{3, 4, 1, 6}, 1}}) {
            start_deployment({{0, 0, 0}, {1, 0, 0}}, {6, 1});
            take(race_->choices().front());
            take(race_->choices().front(), dice);
            QCOMPARE(race_->to_move(), first);
        }
    }

    void the_game_lasts_until_all_of_one_sides_survivors_are_off() {
        start({{0, 46, 0}, {0, 36, 4}, {1, 12, 20}});
        drive_to_the_end();
        QCOMPARE(race_->round(), 2);
        QCOMPARE(at(1).status, Status::finished);
        QCOMPARE(at(2).status, Status::running);
    }

    void both_sides_have_the_same_number_of_turns() {
        start({{0, 46, 0}, {1, 12, 20}});
        drive();
        take(race_->choices().front());
        QCOMPARE(at(0).status, Status::finished);
        QVERIFY(!race_->outcome());
        QCOMPARE(race_->to_move(), 1);
    }

    void the_first_side_home_gains_100_points_and_nothing_else_scores() {
        start({{0, 12, 0}, {1, 30, 20}});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({0, 100}));
        QCOMPARE(race_->outcome()->winner, 1);
    }

    void nobody_gains_100_points_when_both_get_home_in_the_same_round() {
        start({{0, 46, 0}, {1, 40, 20}});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({0, 0}));
        QCOMPARE(race_->outcome()->winner, play::nobody);
    }

    void kills_score_their_points_and_a_side_with_no_finisher_gains_no_bonus() {
        abreast({}, {{"w", 1}, {"points", 70}});
        ram({4});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({170, 0}));
    }

    void a_chariot_finishes_by_its_nose_or_with_the_switch_by_its_whole_base() {
        for (const bool whole : {false, true}) {
            start({{0, 12, 0}, {1, 44, 20}}, {},
                  whole ? std::vector<std::string>{"whole-base"} : std::vector<std::string>{});
            drive();
            QCOMPARE(at(1).status, whole ? Status::running : Status::finished);
        }
    }

    void movement_goes_declarations_opponents_rams_bursts_then_the_rest() {
        start({{0, 20, 0}, {0, 16, 4}, {0, 12, 8}, {1, 12, 11}});
        drive();
        take(play::road::act(Act::burst, 1, 0));
        ram({miss}, 2, 3);
        take(race_->choices().front(), {miss, miss, miss});
        std::string order;
        for (const play::Event& event : log_.events())
            order += fmt::format("{}{} ", event.code, event.code == "roll-on" ? std::to_string(event.side) : "");
        CHECK_CONTAINS(order, "declare-burst declare-ram roll-on1 roll-on0 ram burst move impact");
    }

    void the_other_side_moves_straight_ahead_at_half_speed_unrounded() {
        abreast({}, {{"m", 7}});
        drive();
        QCOMPARE(at(1).nose, 12 * inch + 7);
        QCOMPARE(at(1).left, 11 * inch);
    }

    void leaders_move_first_and_a_chariot_stops_short_of_an_obstacle_unharmed() {
        start({{0, 22, 10}, {1, 12, 10}, {1, 16, 10}});
        drive();
        QCOMPARE(at(2).nose, 18 * inch);
        QCOMPARE(at(1).nose, 14 * inch);
        QCOMPARE(at(2).wounds, 4);
    }

    void the_side_to_move_drives_as_normal_up_to_half_speed() {
        start({{0, 12, 1}, {1, 12, 20}});
        drive();
        QVERIFY(legal(Act::move, 0, 4 * inch) && legal(Act::move, 0, inch) && legal(Act::move, 0, 0));
        QVERIFY(!legal(Act::move, 0, 4 * inch + 1));
        // 3" ahead and 2" across is 3.6", and 3.5" ahead would be just over 4".
        QVERIFY(legal(Act::move, 0, 3 * inch, 2 * inch) && !legal(Act::move, 0, 7, 2 * inch));
        QVERIFY(legal(Act::move, 0, 7, -inch) && !legal(Act::move, 0, 3 * inch, -2 * inch));
    }

    void a_chariot_cannot_steer_through_another() {
        start({{0, 12, 8, {{"m", 12}}}, {1, 8, 10, {{"m", 2}}}});
        drive();
        // It would end clear of the other, but clip it on the way.
        QVERIFY(!legal(Act::move, 0, 5 * inch, 2 * inch));
        QVERIFY(legal(Act::move, 0, 5 * inch, -2 * inch));
    }

    void a_ram_reaches_half_speed_to_either_side() {
        start({{0, 12, 10}, {1, 12, 4}, {1, 12, 16}});
        QVERIFY(legal(Act::ram, 0, 1) && legal(Act::ram, 0, 2));
        start({{0, 12, 10}, {1, 12, 3.5}, {1, 12, 16.5}});
        QVERIFY(!legal(Act::ram, 0, 1) && !legal(Act::ram, 0, 2));
    }

    void a_ram_needs_an_enemy_alongside_with_nothing_between() {
        start({{0, 12, 10}, {0, 11, 8}, {1, 12, 6}, {1, 16, 13}});
        QCOMPARE(race_->choices().size(), 3U);
        start({{0, 12, 10}, {1, 15.5, 13}});
        QVERIFY(legal(Act::ram, 0, 1));
    }

    void a_rammer_moves_half_speed_then_sideways_to_touch_and_its_target_cannot_react() {
        abreast();
        ram({miss, miss, miss});
        QCOMPARE(at(0).nose, 16 * inch);
        QCOMPARE(at(0).left, 9 * inch);
        QCOMPARE(log_.count("impact"), 1);
    }

    void a_ram_fails_if_the_target_pulls_clear() {
        start({{0, 12, 8, {{"m", 6}}}, {1, 15, 11}});
        QCOMPARE(race_->offer(play::road::act(Act::ram, 0, 1)).risks.at(0).what, "falls short");
        ram({});
        QCOMPARE(log_.count("ram-fails"), 1);
        QCOMPARE(at(0).left, 8 * inch);
    }

    void a_ram_inflicts_one_impact_hit_at_the_chariots_strength() {
        abreast({{"s", 5}});
        ram({3, miss, miss});
        QCOMPARE(at(1).wounds, 3);
    }

    void scythed_wheels_inflict_two_impact_hits() {
        abreast({{"scythes", 1}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).wounds, 2);
    }

    void only_the_crews_fight_the_round_of_combat() {
        abreast({{"crew", 2}, {"a", 2}});
        ram({miss, 4, 4, 3, 3, 5, 4, 4, 5});
        QCOMPARE(at(1).wounds, 3);
        QCOMPARE(at(0).wounds, 3);
    }

    void crews_strike_by_initiative_and_together_on_a_tie() {
        abreast({{"w", 1}}, {{"i", 4}});
        ram({miss, 4, 5});
        QCOMPARE(at(0).status, Status::wrecked);
        abreast({{"i", 4}}, {{"w", 1}});
        ram({miss, 4, 5});
        QCOMPARE(at(1).status, Status::wrecked);
        abreast({{"w", 1}}, {{"w", 1}});
        ram({miss, 4, 5, 4, 5});
        QCOMPARE(points(), std::vector({85, 85}));
    }

    void the_loser_slides_an_inch_a_point_and_the_winner_stays() {
        abreast({{"scythes", 1}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).left, 13 * inch);
        QCOMPARE(at(0).left, 9 * inch);
        abreast();
        ram({miss, miss, 4, 5});
        QCOMPARE(at(0).left, 8 * inch);
        QCOMPARE(at(1).left, 11 * inch);
    }

    void a_draw_slides_the_rammed_chariot_one_inch() {
        abreast();
        ram({4, miss, 4, 5});
        QCOMPARE(at(0).left, 9 * inch);
        QCOMPARE(at(1).left, 12 * inch);
    }

    void a_slide_stops_at_a_third_chariot() {
        start({{0, 12, 8, {{"scythes", 1}}}, {1, 12, 11}, {1, 12, 13.5}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).left, 11 * inch + 1);
    }

    void a_second_ram_is_spent_if_the_first_knocks_its_target_away() {
        start({{0, 14, 8}, {0, 10, 8}, {1, 12, 11}});
        ram({}, 0, 2);
        ram({miss, miss, miss}, 1, 2);
        QCOMPARE(log_.count("ram-fails"), 1);
    }

    void a_chariot_forced_off_the_road_crashes_and_counts_as_a_kill() {
        start({{0, 12, 4}, {1, 12, 1}});
        ram({miss, miss, miss});
        QCOMPARE(at(1).status, Status::running);
        start({{0, 12, 4}, {1, 12, 0.5}});
        ram({miss, miss, miss});
        QCOMPARE(at(1).status, Status::crashed);
        drive_to_the_end();
        QCOMPARE(points(), std::vector({185, 0}));
    }

    void a_burst_goes_straight_for_an_inch_more_and_takes_a_strength_4_hit() {
        for (const int die : {3, 4}) {
            abreast();
            burst(0, {die});
            QCOMPARE(at(0).nose, 17 * inch);
            QCOMPARE(at(0).left, 8 * inch);
            QCOMPARE(at(0).wounds, die == 4 ? 3 : 4);
            QCOMPARE(race_->to_move(), 1);
        }
    }

    void a_harder_burst_goes_two_inches_more_for_a_strength_5_hit_instead() {
        abreast({{"save", 4}});
        burst(1, {3, 5});
        QCOMPARE(at(0).nose, 18 * inch);
        QCOMPARE(at(0).wounds, 3);
    }

    void a_chariot_wrecked_by_its_burst_does_not_finish_and_scores_in_full() {
        start({{0, 44, 0, {{"w", 1}}}, {1, 12, 20}});
        burst(0, {6});
        drive_to_the_end();
        QCOMPARE(points(), std::vector({0, 185}));
    }

    void nobody_tests_for_panic_or_breaks() {
        start({{0, 12, 8}, {1, 12, 11, {{"w", 1}}}, {1, 12, 14, {{"ld", 2}}}});
        ram({6});
        QCOMPARE(at(2).status, Status::running);
        QCOMPARE(at(2).left, 14 * inch);
    }

    void failing_a_fear_test_when_rammed_drops_a_crew_to_ws_1() {
        // At WS1 it is hit on a 3, and needs a 5 itself.
        abreast({{"fear", 1}});
        ram({4, 4, miss, 3, 5, 4});
        QCOMPARE(log_.count("afraid"), 1);
        QCOMPARE(at(1).wounds, 3);
        abreast({{"fear", 1}});
        ram({4, 3, miss, 3, 4, 5});
        QCOMPARE(at(0).wounds, 3);
        abreast({}, {{"fear", 1}});
        ram({miss, miss, miss});
    }

    void frenzied_stupid_and_fearsome_chariots_ignore_fear() {
        for (const auto& [rule, dice] : {std::pair{"frenzy", 4U}, {"stupidity", 5U}, {"fear", 3U}}) {
            abreast({{"fear", 1}}, {{rule, 1}});
            ram(std::vector(dice, miss));
            QCOMPARE(log_.count("afraid") + log_.count("unafraid"), 0);
        }
    }

    void failing_a_stupidity_test_bars_rams_turns_and_bursts_but_not_moving_ahead() {
        abreast({{"stupidity", 1}}, {}, {4, 4});
        QCOMPARE(race_->to_move(), 1);
        QCOMPARE(at(0).nose, 16 * inch);
        QCOMPARE(at(0).left, 8 * inch);
        abreast({{"stupidity", 1}}, {}, {4, 3});
        QVERIFY(legal(Act::ram, 0, 1) && legal(Act::burst, 0, 0));
    }

    void a_frenzied_chariot_must_ram_if_it_can_and_has_an_attack_more() {
        abreast({{"frenzy", 1}});
        QCOMPARE(race_->choices().size(), 1U);
        ram({miss, 4, 4, 5, 5, miss});
        QCOMPARE(at(1).wounds, 2);
        start({{0, 12, 0, {{"frenzy", 1}}}, {1, 12, 20}});
        QVERIFY(legal(Act::drive, 0) && legal(Act::burst, 0, 1));
    }

    void hatred_rerolls_misses_in_every_ram() {
        abreast({{"hatred", 1}});
        ram({miss, miss, 4, 5, miss});
        ram({miss, miss, miss, 4, 5}, 1, 0);
        QCOMPARE(at(1).wounds, 2);
    }

    void a_stubborn_loser_slides_an_inch_less_but_a_draw_still_moves_it() {
        abreast({{"scythes", 1}}, {{"stubborn", 1}});
        ram({4, 4, miss, miss});
        QCOMPARE(at(1).left, 12 * inch);
        abreast({}, {{"stubborn", 1}});
        ram({miss, miss, miss});
        QCOMPARE(at(1).left, 12 * inch);
    }

    void an_unbreakable_chariot_ignores_fear_and_still_slides() {
        abreast({{"fear", 1}}, {{"unbreakable", 1}});
        ram({4, miss, miss});
        QCOMPARE(at(1).left, 12 * inch);
    }

    void hits_wounds_and_saves_follow_the_base_game() {
        using namespace play::road;
        QCOMPARE(std::vector({to_hit(4, 3), to_hit(3, 3), to_hit(3, 6), to_hit(3, 7)}), std::vector({3, 4, 4, 5}));
        QCOMPARE(std::vector({to_wound(7, 4), to_wound(5, 4), to_wound(3, 4), to_wound(3, 9)}),
                 std::vector({2, 3, 5, 6}));
        QCOMPARE(std::vector({to_save(1, 3), to_save(5, 2), to_save(5, 4), to_save(5, 5)}), std::vector({2, 5, 6, 7}));
    }

    void with_no_bursts_36_inches_take_six_five_or_four_rounds() {
        for (const auto& [move, rounds] : {std::pair{6, 6}, {7, 6}, {8, 5}, {9, 4}, {10, 4}}) {
            start({{0, 12, 0, {{"m", move}}}, {1, 12, 20, {{"m", 2}}}});
            drive_to_the_end();
            QCOMPARE(race_->round(), rounds);
        }
    }

    void the_odds_shown_for_a_burst_are_those_worked_by_hand() {
        const auto odds = [&](int toughness, int save, int which) {
            abreast({{"t", toughness}, {"save", save}});
            return race_->offer(play::road::act(Act::burst, 0, which)).risks.at(0).chance;
        };
        QCOMPARE(odds(4, 5, 0), 5.0 / 12);
        QCOMPARE(odds(4, 5, 1), 2.0 / 3);
        QCOMPARE(odds(5, 3, 0), 1.0 / 6);
        QCOMPARE(odds(5, 3, 1), 1.0 / 3);
    }

    void the_odds_shown_for_a_ram_are_those_worked_by_hand() {
        // Impact wounds 1 in 2, and each crew 1 in 6. At the edge, anything but a loss puts the target in the ditch.
        start({{0, 12, 3}, {1, 12, 0}});
        const std::vector<play::Risk> risks = race_->offer(play::road::act(Act::ram, 0, 1)).risks;
        QCOMPARE(risks.size(), 3U);
        QCOMPARE(risks[0].chance, 36.0 / 72);
        QCOMPARE(risks[1].chance, 5.0 / 72);
        QCOMPARE(risks[2].chance, 67.0 / 72);
    }

    void the_odds_of_a_clash_match_the_dice() {
        constexpr int fights = 20'000;
        for (const int initiative : {2, 3, 4}) {
            const auto both = card({{0, 0, 0, {{"fear", 1}, {"scythes", 1}, {"crew", 3}, {"save", 5}}},
                                    {1, 0, 0, {{"hatred", 1}, {"crew", 4}, {"crew-s", 5}, {"i", initiative}}}});
            const play::road::Fighter rammer{both->car(0), 2};
            const play::road::Fighter target{both->car(1), 2};
            std::map<std::pair<int, int>, double> gap;
            for (const auto& [clash, chance] : clash_chances(*both, rammer, target))
                gap[{clash.on_target, clash.on_rammer}] += chance;
            play::Cup cup{Random(1)};
            play::Log log = play::Log::silent();
            for (int count = 0; count < fights; ++count) {
                const play::road::Clash clash = fight(*both, rammer, target, cup, log);
                gap[{clash.on_target, clash.on_rammer}] -= 1.0 / fights;
            }
            for (const auto& [clash, difference] : gap)
                QVERIFY(std::abs(difference) < 0.012);
        }
    }
};
CHARIOT_SUITE(RoadRulesTest)

} // namespace chariot::test

#include "road_rules_test.moc"
