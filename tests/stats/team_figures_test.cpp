#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class TeamFiguresTest : public QObject {
    Q_OBJECT

    static AnimalStats animal(std::string_view attributes) {
        return figures(design(fmt::format("<team><animal {}/></team>", attributes))).team.animals.at(0);
    }

    // Two animals in a yoke, with cargo to bring the whole to `loaded`.
    static TeamStats hauling(Weight loaded, std::string_view attributes = "id='line-horse'", int wheels = 2) {
        Chariot chariot = design(
            fmt::format("<body volume='30' wheels='{}'/><team><animal count='2' {}/></team>", wheels, attributes));
        chariot.cargo.push_back({"", 1, "Stone", {}, loaded - figures(chariot).vehicle.empty_weight.value});
        return figures(chariot).team;
    }

    static constexpr Weight a_hair = Weight::from_ticks(1);

private Q_SLOTS:
    void each_breed() {
        for (const auto& [id, line] : {std::pair{"onager", "ST 35, DX 10, IQ 4, HT 14, Move 10, Dodge 5, $800"},
                                       {"early-horse", "ST 30, DX 10, IQ 4, HT 13, Move 11, Dodge 5, $1,000"},
                                       {"line-horse", "ST 30, DX 9, IQ 4, HT 14, Move 14, Dodge 7, $2,000"},
                                       {"royal-horse", "ST 35, DX 9, IQ 4, HT 14, Move 15, Dodge 7, $3,500"},
                                       {"racing-horse", "ST 30, DX 9, IQ 4, HT 13, Move 16, Dodge 8, $4,000"},
                                       {"pony", "ST 30, DX 10, IQ 4, HT 13, Move 13, Dodge 6, $1,500"},
                                       {"donkey", "ST 25, DX 10, IQ 4, HT 13, Move 8, Dodge 5, $1,000"},
                                       {"mule", "ST 40, DX 10, IQ 4, HT 14, Move 9, Dodge 5, $2,000"},
                                       {"saddle-horse", "ST 35, DX 9, IQ 4, HT 14, Move 12, Dodge 6, $1,200"},
                                       {"ox", "ST 80, DX 8, IQ 4, HT 17, Move 8, Dodge 4, $1,500"}}) {
            const AnimalStats stats = animal(fmt::format("id='{}'", id));
            QCOMPARE(fmt::format("ST {}, DX {}, IQ {}, HT {}, Move {}, Dodge {}, {}", stats.st.value, stats.dx.value,
                                 stats.iq.value, stats.ht.value, stats.move.value, stats.dodge.value,
                                 show(stats.price)),
                     line);
        }
        QCOMPARE(animal("id='racing-horse' move='22'").dodge.value, 10);
    }

    void price_follows_strength_speed_and_training_and_is_rounded_once() {
        for (const auto& [attributes, price] : {std::pair{"st='31'", 2067},
                                                {"st='31' war-trained='true'", 4133},
                                                {"move='15'", 4000},
                                                {"move='24'", 2048000},
                                                {"move='13'", 1800},
                                                {"move='5'", 200},
                                                {"move='1'", 200},
                                                {"st='29' move='12' war-trained='true' barding='felt'", 3213},
                                                {"dx='14' ht='18'", 2000}})
            QCOMPARE(animal(fmt::format("id='line-horse' {}", attributes)).price.value, Money(price));
        QCOMPARE(animal("id='ox' st='82'").price.value, Money(1538));
    }

    void each_barding() {
        for (const auto& [id, pd, dr, weight, price] :
             {std::tuple{"felt", 1, 1, 14, 120}, {"leather-apron", 2, 2, 12, 260}, {"bronze-scale", 3, 4, 60, 480}}) {
            const AnimalStats stats = animal(fmt::format("id='mule' barding='{}'", id));
            QCOMPARE(stats.protection.pd.value, pd);
            QCOMPARE(stats.protection.dr.value, dr);
            QCOMPARE(stats.barding_weight.value, Weight(weight));
            QCOMPARE(stats.price.value, Money(2000 + price));
        }
    }

    void each_encumbrance_ends_exactly_at_its_limit() {
        // Effective ST 45, and a tenth of the loaded weight.
        constexpr std::array limits{900, 2700, 4500, 6750, 9000, 13500};
        constexpr std::array moves{14, 12, 10, 8, 6, 1, 0};
        for (std::size_t level = 0; level < limits.size(); ++level) {
            const Haul within = hauling(Weight(limits.at(level))).off_road;
            QCOMPARE(within.encumbrance.value, static_cast<Encumbrance>(level));
            QCOMPARE(within.move.value, moves.at(level));
            QCOMPARE(within.spare.value().value, Weight());
            const Haul beyond = hauling(Weight(limits.at(level)) + a_hair).off_road;
            QCOMPARE(beyond.encumbrance.value, static_cast<Encumbrance>(level + 1));
            QCOMPARE(beyond.move.value, moves.at(level + 1));
        }
        QVERIFY(!hauling(Weight(14000)).off_road.spare);
    }

    void wheels_and_roads_ease_the_load_but_not_the_barding() {
        const TeamStats team = hauling(Weight(1000), "id='line-horse' barding='felt'", 4);
        QCOMPARE(team.off_road.burden.value, Weight(78));
        QCOMPARE(team.road.burden.value, Weight(53));
        QCOMPARE(team.off_road.spare.value().value, Weight(240));
        QCOMPARE(hauling(Weight(1000)).road.move.value, 14);
    }

    void a_penalty_never_takes_move_under_two() {
        QCOMPARE(hauling(Weight(7000), "id='donkey'").off_road.move.value, 2);
        QCOMPARE(hauling(Weight(7000), "id='donkey' move='1'").off_road.move.value, 1);
    }

    void the_slowest_sets_the_pace_and_none_is_immobile() {
        QCOMPARE(
            figures(design("<team><animal id='racing-horse'/><animal id='mule'/></team>")).team.off_road.move.value, 9);
        const TeamStats none = figures(design("")).team;
        QCOMPARE(none.off_road.encumbrance.value, Encumbrance::immobile);
        QCOMPARE(none.top_speed.value, Number());
        QCOMPARE(none.speeding_up.seconds.value, Number());
    }

    void starting_stopping_and_turning() {
        const TeamStats team = hauling(Weight(600));
        QCOMPARE(team.speeding_up.seconds.value, Number(4));
        QCOMPARE(team.speeding_up.yards.value, Number(28));
        QCOMPARE(team.stopping.seconds.value, digits("2.8"));
        QCOMPARE(team.stopping.yards.value, digits("19.6"));
        for (std::size_t gait = 0; const int speed : {4, 7, 11, 14})
            QCOMPARE(team.gaits.at(gait++).speed.value, speed);
        // 14 x 14 / (10.7 x 0.25).
        QCOMPARE(team.gaits.back().turning_radius.value, digits("73.271"));
        QVERIFY(!hauling(Weight(1000)).heavy_stopping);
        const SpeedChange heavy = hauling(Weight(1000) + a_hair).heavy_stopping.value();
        QCOMPARE(heavy.seconds.value, digits("4.8"));
        QCOMPARE(heavy.yards.value, digits("28.8"));
    }

    void a_hurt_animal_slows_and_then_stops_the_team() {
        for (const auto& [wounds, move] : {std::pair{10, 14}, {11, 7}, {13, 7}, {14, 0}})
            QCOMPARE(hauling(Weight(600), fmt::format("id='line-horse' wounds='0 {}'", wounds)).off_road.move.value,
                     move);
        for (const auto& [wounds, move] : {std::pair{29, 8}, {30, 0}})
            QCOMPARE(
                figures(design(fmt::format("<body volume='30' wounds='{}'/><team><animal id='ox'/></team>", wounds)))
                    .team.off_road.move.value,
                move);
    }
};
CHARIOT_SUITE(TeamFiguresTest)

} // namespace chariot::test

#include "team_figures_test.moc"
