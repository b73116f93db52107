#include <chariot/io/json.hpp>

#include "actions/action_card_sections.hpp"
#include "market/appraisal.hpp"
#include "market/lore.hpp"
#include "sheet/sheet_text.hpp"
#include "stats/condition.hpp"
#include "stats/driving.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <set>

namespace chariot::test {

class WearAndFaultsTest : public QObject {
    Q_OBJECT

    // The vehicle is $375 new: body 60, wheels 15 and yoke 300. The horses are $2,000 each.
    static Chariot used(std::string_view vehicle, std::string_view horse = "") {
        return design(
            fmt::format("{}<team><animal id='line-horse' name='Fig'>{}</animal><animal id='line-horse'/></team>"
                        "<crew><place role='driver'/></crew>",
                        vehicle, horse));
    }

    // Every figure and every roll, without the list of faults.
    static std::string numbers_of(const Chariot& chariot) {
        const auto subject = std::make_shared<const Evaluated>(evaluated(chariot, builtin_rules()));
        std::string text = to_json(subject->stats);
        for (std::size_t member = 0; member < chariot.crew.size(); ++member)
            text += sheet_text({"", "", {sheet::wide(sheet::card_member_section({subject, member}, {}))}});
        return text;
    }

private Q_SLOTS:
    static void every_fault_changes_something() {
        const Chariot sound = preset("egyptian");
        const std::string before = numbers_of(sound);
        for (const FaultRule& rule : builtin_rules().faults.entries()) {
            Chariot faulty = sound;
            (rule.part == FaultPart::animal ? faulty.team.animals.front().condition : faulty.condition).faults = {
                {rule.id}};
            const std::string card = sheet_text(
                sheet::action_card(std::make_shared<const Evaluated>(evaluated(faulty, builtin_rules())), {}));
            const bool reactions =
                rule.reaction.value != 0 && card.contains(fmt::format("eactions {:+}", rule.reaction.value));
            QVERIFY2(numbers_of(faulty) != before || reactions, rule.id.c_str());
            QVERIFY2(card.contains(rule.name), rule.id.c_str());
            const market::Appraisal appraisal = market::appraise(faulty, builtin_rules());
            QVERIFY2(appraisal.fair_price.value != appraisal.new_price.value, rule.id.c_str());
        }
    }

    static void every_fault_has_a_repair_and_its_patter() {
        std::set<FaultPart> parts;
        int faults = 0;
        for (const FaultRule& rule : builtin_rules().faults.entries()) {
            QVERIFY2(!rule.note.empty(), rule.id.c_str());
            if (is_virtue(rule) || rule.needs == FaultNeed::mishap)
                continue;
            ++faults;
            parts.insert(rule.part);
            const market::Patter& patter = market::lore().patter.at(rule.id);
            QVERIFY2(patter.boasts.size() >= 4 && (rule.part == FaultPart::ownership || !patter.admissions.empty()) &&
                         patter.excuses.size() >= 2,
                     rule.id.c_str());
            QVERIFY2(rule.repair.value > Number() && rule.days.value > 0, rule.id.c_str());
        }
        QCOMPARE(faults, 46);
        QCOMPARE(parts.size(), 8U);
    }

    static void effects_are_in_the_figures_and_their_working() {
        const Chariot chariot =
            used("<condition wear='heavy'><fault id='cracked-axle'/><fault id='woodworm' hidden='yes'/>"
                 "<fault id='slipping-tyre'/></condition>",
                 "<condition><fault id='spavin'/><fault id='worms'/><fault id='moon-blind'/></condition>");
        const Stats stats = figures(chariot);
        QCOMPARE(stats.vehicle.max_load.value, Weight(270));
        QCOMPARE(stats.vehicle.max_load.working.back().label, "Cracked axle");
        QCOMPARE(stats.vehicle.ht.value, 13);        // 30 x 0.9 x 0.5, rounded down
        QCOMPARE(stats.team.effective_st.value, 41); // (25 + 30) x 0.75
        QCOMPARE(stats.team.off_road.move.value, 11);
        QCOMPARE(stats.team.animals.front().move.working.back().label, "Spavin");
        QCOMPARE(stats.team.price.value, Money(4000));
        QCOMPARE(level_at_reins(chariot.crew.front(), chariot, {}, builtin_rules()).value_or(Figure<int>()).value, 9);
    }

    static void an_appraisal_goes_by_what_is_known() {
        const market::Appraisal appraisal =
            market::appraise(used("<condition age='5' wear='light'><fault id='cracked-axle'/></condition>",
                                  "<condition age='12'><fault id='broken-wind' hidden='true'/></condition>"),
                             builtin_rules());
        QCOMPARE(appraisal.new_price.value, Money(4375));
        QCOMPARE(appraisal.fair_price.value, Money(3586)); // 375 x 0.85 x 0.9 x 0.65 + 2000 x 0.7 + 2000
        QCOMPARE(appraisal.true_value.value, Money(2886));
        QCOMPARE(appraisal.repairs.value, Money(68));
        QCOMPARE(appraisal.repair_days, 5);
        for (const auto& [asking, verdict] :
             {std::pair{3048, "bargain"}, {3049, "fair"}, {3944, "fair"}, {3945, "dear"}, {5021, "robbery"}})
            QCOMPARE(keyword(market::verdict_on(Money(asking), appraisal, builtin_rules())), verdict);
    }

    static void house_rules_add_faults() {
        const Chariot chariot =
            used("<house-rules><fault id='haunted' part='body' move='-4' worth='0.5'/></house-rules>"
                 "<condition><fault id='Haunted'/></condition>");
        QCOMPARE(figures(chariot).team.off_road.move.value, 10);
        QCOMPARE(figures(chariot).team.off_road.move.basis, Basis::changed);
    }

    static void bad_conditions_and_markets_are_refused() {
        const auto animal = [](std::string_view inside) {
            return refusal_of(fmt::format("<animal id='ox'>\n<condition>{}</condition></animal>", inside));
        };
        CHECK_CONTAINS(animal("<fault id='spavn'/>"), "war.xml:2: unknown fault \"spavn\"; did you mean \"spavin\"?");
        CHECK_CONTAINS(animal("<fault id='woodworm'/>"), "belongs to a chariot");
        CHECK_CONTAINS(animal("<fault id='worms'/><fault id='worms'/>"), "listed twice");
        const auto market = [](std::string_view inside) {
            return refusal_of(fmt::format("<campaign version='1'><market>{}</market></campaign>", inside));
        };
        CHECK_CONTAINS(market("<listing asking='5'/>"), "one <chariot> or one <animal>");
        CHECK_CONTAINS(market("<listing><animal id='ox'/></listing>"), "asking");
        CHECK_CONTAINS(market("<listing asking='5'><animal id='ox'/></listing><listing number='1' asking='5'><animal "
                              "id='ox'/></listing>"),
                       "two listings have the number 1");
    }
};
CHARIOT_SUITE(WearAndFaultsTest)

} // namespace chariot::test

#include "wear_and_faults_test.moc"
