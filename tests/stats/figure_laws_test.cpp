#include "files/stats_json.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace chariot::test {

class FigureLawsTest : public QObject {
    Q_OBJECT

    static Number number_of(const Json& value) {
        return Number::from_ticks(std::llround(value.get<double>() * Number::scale));
    }

    static Number replayed(const Json& terms) {
        Number result;
        for (const Json& term : terms) {
            if (term["step"] == "add")
                result += number_of(term["value"]);
            else if (term["step"] == "multiply")
                result = result * number_of(term["value"]);
            else if (term["step"] == "divide")
                result = result / number_of(term["value"]);
            else if (term["step"] == "becomes")
                result = number_of(term["value"]);
        }
        return result;
    }

    // Checks every number that has working, at any depth, and counts them.
    static int check_working(const Json& json) {
        int checked = 0;
        if (json.contains("working")) {
            for (const auto& figure : json["working"].items()) {
                if (const Json& value = json[figure.key()]; value.is_number()) {
                    RC_ASSERT(figure.key() + " " + decimal(replayed(figure.value())) ==
                              figure.key() + " " + decimal(number_of(value)));
                    ++checked;
                }
            }
        }
        if (json.is_structured())
            for (const auto& child : json.items())
                checked += child.key() == "working" ? 0 : check_working(child.value());
        return checked;
    }

private Q_SLOTS:
    void every_figure_is_what_its_terms_come_to() {
        QVERIFY(holds([] { RC_ASSERT(check_working(stats_json(figures(any_chariot()), Detail::working)) > 40); }, 100));
    }

    void leaving_out_the_working_changes_no_figure() {
        QVERIFY(holds(
            [] {
                const Chariot chariot = any_chariot();
                const Stats bare = evaluate(chariot, builtin_rules(), Detail::figures).value();
                RC_ASSERT(bare.total_price.working.empty());
                RC_ASSERT(bare.total_price.basis == figures(chariot).total_price.basis);
                RC_ASSERT(json_text(stats_json(bare)) == json_text(stats_json(figures(chariot))));
            },
            100));
    }

    void more_weight_never_gives_more_move() {
        QVERIFY(holds([] {
            Chariot chariot = any_chariot();
            const TeamStats before = figures(chariot).team;
            chariot.cargo.push_back({"", 1, "Stone", {}, Weight(any_number(1, 30'000))});
            const TeamStats after = figures(chariot).team;
            RC_ASSERT(after.off_road.move.value <= before.off_road.move.value);
            RC_ASSERT(after.road.move.value <= before.road.move.value);
            RC_ASSERT(after.off_road.move.value <= after.road.move.value);

            Character character = any_character();
            const int move = figures(character).move.value;
            character.items.push_back({"", 1, "Stone", {}, Weight(any_number(1, 300))});
            RC_ASSERT(figures(character).move.value <= move);
        }));
    }

    void the_weight_to_spare_is_exact() {
        QVERIFY(holds([] {
            Chariot chariot = any_chariot();
            const Haul haul = figures(chariot).team.off_road;
            RC_PRE(haul.spare.has_value());
            chariot.cargo.push_back({"", 1, "Stone", {}, haul.spare->value});
            RC_ASSERT(figures(chariot).team.off_road.encumbrance.value == haul.encumbrance.value);
            chariot.cargo.back().weight = haul.spare->value + Weight::from_ticks(1);
            RC_ASSERT(figures(chariot).team.off_road.encumbrance.value > haul.encumbrance.value);
        }));
    }

    void the_order_of_lines_changes_no_total() {
        QVERIFY(holds([] {
            Character character = any_character();
            const CrewStats before = figures(character);
            std::ranges::reverse(character.skills);
            std::ranges::reverse(character.traits);
            std::ranges::reverse(character.items);
            const CrewStats after = figures(character);
            RC_ASSERT(after.points.value == before.points.value);
            RC_ASSERT(after.dodge.with_pd.value == before.dodge.with_pd.value);
        }));
    }
};
CHARIOT_SUITE(FigureLawsTest)

} // namespace chariot::test

#include "figure_laws_test.moc"
