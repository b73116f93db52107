#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class VehicleFiguresTest : public QObject {
    Q_OBJECT

    static VehicleStats vehicle(std::string_view children) { return figures(design(children)).vehicle; }

private Q_SLOTS:
    void each_size_holds_from_end_to_end() {
        for (const auto& [least, most, ht, face] : {std::tuple{10, 11, 15, 5},
                                                    {12, 17, 20, 7},
                                                    {18, 24, 25, 8},
                                                    {25, 31, 30, 10},
                                                    {32, 44, 38, 13},
                                                    {45, 68, 50, 17},
                                                    {69, 95, 63, 21},
                                                    {96, 100, 75, 25}}) {
            for (const int volume : {least, most}) {
                const VehicleStats stats = vehicle(fmt::format("<body volume='{}'/><armour floor='wood'/>", volume));
                QCOMPARE(stats.ht.value, ht);
                QCOMPARE(stats.empty_weight.value, Weight(9 * volume) / 2 + Weight(3 * face));
                QCOMPARE(stats.max_load.value, Weight(15 * volume));
            }
        }
        QCOMPARE(vehicle("<body volume='30'/>").size.value, 1);
        QCOMPARE(vehicle("<body volume='31'/>").size.value, 2);
    }

    void a_battle_cart_pays_for_a_second_pair_of_wheels() {
        const VehicleStats cart = vehicle("<body volume='40' wheels='4' spokes='0' wheel-height='20'/>");
        QCOMPARE(cart.empty_weight.value, Weight(260));
        QCOMPARE(cart.price.value, Money(120));
    }

    void each_material_all_round() {
        // A bare 30 cf body is 135 lb and $75, and has 40 square feet to cover.
        for (const auto& [id, pd, dr, weight, price] : {std::tuple{"leather", 1, 1, 20, 12},
                                                        {"felt", 1, 1, 20, 12},
                                                        {"hide", 1, 1, 20, 12},
                                                        {"wicker", 1, 1, 20, 12},
                                                        {"wood", 2, 3, 120, 30},
                                                        {"reinforced", 3, 4, 160, 120}}) {
            const VehicleStats stats = vehicle(fmt::format("<armour floor='{0}' front='{0}' sides='{0}'/>", id));
            QCOMPARE(stats.empty_weight.value, Weight(135 + weight));
            QCOMPARE(stats.price.value, Money(75 + price));
            QCOMPARE(stats.sides.pd.value, pd);
            QCOMPARE(stats.sides.dr.value, dr);
            QCOMPARE(stats.front.cover.value, -3);
        }
        QCOMPARE(vehicle("").front.cover.value, -2);
        QCOMPARE(vehicle("").front.dr.value, 0);
    }

    void each_fitting_and_an_extra() {
        for (const auto& [id, weight, price] : {std::tuple{"seat", 30, 100},
                                                {"wheel-scythes", 20, 100},
                                                {"fixed-spear", 10, 75},
                                                {"parasol", 5, 30},
                                                {"slung-shield", 15, 60}}) {
            const VehicleStats stats = vehicle(fmt::format(
                "<fittings><fitting id='{}' count='2'/><extra name='Flag' weight='1' price='7'/></fittings>", id));
            QCOMPARE(stats.empty_weight.value, Weight(136 + 2 * weight));
            QCOMPARE(stats.price.value, Money(82 + 2 * price));
        }
    }

    void each_harness_for_three() {
        for (const auto& [id, st, weight, price] :
             {std::tuple{"rope", 37, 27, 90}, {"yoke", 56, 90, 450}, {"collar", 75, 90, 900}}) {
            const Stats stats =
                figures(design(fmt::format("<team harness='{}'><animal id='donkey' count='3'/></team>", id)));
            QCOMPARE(stats.team.effective_st.value, st);
            QCOMPARE(stats.vehicle.empty_weight.value, Weight(135 + weight));
            QCOMPARE(stats.vehicle.price.value, Money(75 + price));
            QCOMPARE(stats.vehicle.reins_ht.value, 3);
            QCOMPARE(stats.vehicle.reins_dr, 2);
        }
    }

    void crew_and_seats_take_space_and_cargo_only_weight() {
        const Stats stats = figures(
            design("<body volume='47'/><fittings><fitting id='seat'/></fittings>"
                   "<crew><place/><character weight='120'><item id='axe'/></character></crew>"
                   "<cargo><item id='arrow' count='100'/><item name='Wine' weight='8' price='3' count='2'/></cargo>"));
        QCOMPARE(stats.vehicle.cargo_space.value, 12);
        QCOMPARE(stats.vehicle.load.value, exactly<Weight>("352.5"));
        QCOMPARE(stats.cargo_price.value, Money(206));
        // 117.50 for body and wheels, 100 for the seat, 50 for the axe.
        QCOMPARE(stats.total_price.value, exactly<Money>("473.5"));
    }

    void each_part_shows_its_rate_and_how_many() {
        const Working sides = vehicle("<armour sides='wood'/>").parts.at(2).price.working;
        QCOMPARE(sides.size(), 2U);
        QCOMPARE(sides[0].value, digits("0.75"));
        QCOMPARE(sides[0].basis, Basis::vehicles);
        QCOMPARE(sides[1].step, Step::multiply);
        QCOMPARE(sides[1].value, Number(20));
    }

    void each_term_keeps_its_basis() {
        const VehicleStats stats =
            vehicle("<fittings><fitting id='fixed-spear'/><extra name='Flag' price='7'/></fittings>");
        std::vector<Basis> bases;
        std::ranges::transform(stats.price.working, std::back_inserter(bases), &Term::basis);
        QCOMPARE(bases, (std::vector{Basis::house, Basis::house, Basis::notes, Basis::design}));
        QCOMPARE(stats.price.basis, Basis::house);
        QCOMPARE(stats.max_load.basis, Basis::notes);
    }
};
CHARIOT_SUITE(VehicleFiguresTest)

} // namespace chariot::test

#include "vehicle_figures_test.moc"
