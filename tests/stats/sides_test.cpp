#include <chariot/crew_sheet.hpp>
#include <chariot/io/parts.hpp>
#include <chariot/io/presets.hpp>

#include "core/refusal.hpp"
#include "stats/individuals.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace chariot::test {

class SidesTest : public QObject {
    Q_OBJECT

    static std::set<std::string> names_in(const Campaign& campaign) {
        std::set<std::string> names;
        for (const Chariot& chariot : campaign.chariots) {
            names.insert(chariot.name);
            for (const CrewMember& member : chariot.crew)
                names.insert(std::visit([](const auto& each) { return each.name; }, member));
        }
        names.erase("");
        return names;
    }

private Q_SLOTS:
    static void a_side_has_its_own_totals_and_can_be_taken_alone() {
        Campaign campaign;
        campaign.chariots = {design("<crew><place/></crew>", "side='Hatti' quantity='3'"), design("", "side='Egypt'"),
                             design("")};
        campaign.roster.characters = {person("side='Hatti'"), person("")};
        const auto sides =
            nlohmann::json::parse(require(stats_report(std::array{Loaded{campaign}}, {.json = true})))["sides"];
        QVERIFY2(sides[0]["name"] == "Hatti" && sides[0]["chariots"] == 3 && sides[0]["crew"] == 4,
                 sides.dump().c_str());
        const Campaign hatti = require(select_side(campaign, "hatti")).campaign;
        QVERIFY(hatti.chariots.size() == 1 && hatti.roster.characters.size() == 1);
        CHECK_CONTAINS(select_side(campaign, "Hati").error().message, "Hatti");
    }

    static void a_squadron_splits_into_named_individuals_with_their_own_wounds() {
        Campaign campaign;
        campaign.chariots = {
            design("<team><animal id='line-horse' count='2' wounds='12'/></team><crew><place role='driver'/>"
                   "<character name='Zita'/></crew>",
                   "name='Wing' quantity='3'")};
        split_squadrons(campaign, {.chariots = {0}});
        QCOMPARE(names_in(campaign).size(), 9U);
        QCOMPARE(figures(campaign.chariots.at(0)).team.off_road.move.value * 2,
                 figures(campaign.chariots.at(2)).team.off_road.move.value);
    }

    static void a_second_copy_of_a_preset_has_new_names() {
        Campaign campaign;
        for (int copy = 0; copy < 3; ++copy)
            QVERIFY(add_preset(campaign, "egyptian"));
        QCOMPARE(campaign.chariots.front(), preset("egyptian"));
        QCOMPARE(names_in(campaign).size(), 9U);
    }
};
CHARIOT_SUITE(SidesTest)

} // namespace chariot::test

#include "sides_test.moc"
