#include <chariot/io/presets.hpp>

#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class PresetsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void each_is_described_crewed_and_sound() {
        for (const Preset& each : presets()) {
            const Chariot chariot = preset(each.id);
            QVERIFY2(!chariot.description.empty(), each.id.c_str());
            const Stats stats = figures(chariot);
            for (const CrewStats& member : stats.crew)
                QVERIFY2(!member.name.empty() && !member.items.empty(), each.id.c_str());
            for (const Finding& finding : stats.findings)
                QVERIFY2(finding.severity == Severity::note, (each.id + ": " + finding.message).c_str());
        }
    }

    void historical_ones_have_their_crews_and_teams() {
        const std::map<std::string, std::pair<int, int>> expected{
            {"sumerian", {2, 4}}, {"egyptian", {2, 2}}, {"hittite", {3, 2}},  {"mycenaean", {2, 2}},
            {"assyrian", {4, 4}}, {"zhou", {3, 4}},     {"indian", {6, 4}},   {"celtic", {2, 2}},
            {"persian", {1, 4}},  {"biga", {1, 2}},     {"quadriga", {1, 4}}, {"royal", {3, 4}},
            {"personal", {2, 2}}};
        for (const auto& [id, sizes] : expected) {
            QCOMPARE(std::ssize(preset(id).crew), sizes.first);
            QCOMPARE(preset(id).team.size(), sizes.second);
            QVERIFY(preset(id).house_rules.empty());
        }
    }

    void the_notes_own_examples_keep_their_figures() {
        QCOMPARE(figures(preset("royal")).vehicle.price.value, Money(1301));
        // The notes overload it, with a fourth man of 200 lb.
        QCOMPARE(figures(preset("royal")).vehicle.loaded_weight.value, Weight(1459 - 200));

        QCOMPARE(figures(preset("personal")).vehicle.price.value, exactly<Money>("526.5"));
    }

    void enchantments_and_wings_change_the_stat_block() {
        // Winged horses: Move 14, or 26 in the air, and two enchantments of +5.
        const TeamStats sun = figures(preset("sun-chariot")).team;
        QCOMPARE(sun.off_road.move.value, 24);
        QCOMPARE(sun.air_move.value().value, 36);
        QVERIFY(!sun.water_move);
        // Goats of Move 12, flying at twice that.
        QCOMPARE(figures(preset("goat-cart")).team.air_move.value().value, 24);
        QCOMPARE(figures(preset("sea-chariot")).team.water_move.value().value, 16);
        QVERIFY(!figures(preset("egyptian")).team.air_move);
    }

    void a_title_serves_as_an_id() {
        QCOMPARE(preset(" Roman BIGA "), preset("biga"));
        CHECK_CONTAINS(load_preset("egiptian").error().message, "did you mean \"egyptian\"");
    }
};
CHARIOT_SUITE(PresetsTest)

} // namespace chariot::test

#include "presets_test.moc"
