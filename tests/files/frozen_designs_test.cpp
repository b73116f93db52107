#include "core/refusal.hpp"
#include "fight/rolls.hpp"
#include "fight/turns.hpp"
#include "files/excerpt.hpp"
#include "files/packs.hpp"
#include "files/stats_json.hpp"
#include "support/frozen.hpp"
#include "support/samples.hpp"
#include "support/schema.hpp"
#include "support/suite.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <set>

namespace chariot::test {

/// The samples are never edited: a change that fails here breaks someone's saved file or script.
class FrozenDesignsTest : public QObject {
    Q_OBJECT

    static constexpr std::array designs{"design.xml", "campaign.xml", "character.xml", "animal.xml", "lot.xml"};
    static constexpr std::array second_designs{"design.xml", "campaign.xml", "character.xml", "animal.xml",
                                               "fight.xml",  "journey.xml",  "players.xml"};
    static constexpr std::array sheets{"design-sheet.xml", "campaign-sheet.xml"};

    static Loaded opened(std::string_view name) { return require(read_xml(frozen(name), name)); }

    static Json json_of(std::string_view name) {
        const Loaded file = opened(name);
        return Json::parse(file.lone_chariot ? chariot_json(figures(file.campaign.chariots.front()), Detail::working)
                                             : campaigns_json(std::array{Loaded{file.campaign}}, Detail::working));
    }

    static void check_figures(std::string_view name, std::initializer_list<std::pair<const char*, Json>> expected) {
        const Json json = json_of(name);
        for (const auto& [path, value] : expected) {
            const Json& found = json.at(Json::json_pointer(path));
            QVERIFY2(found == value, fmt::format("{}: {} is {}", name, path, found.dump()).c_str());
        }
    }

    static std::vector<std::string> every_sample() {
        std::vector<std::string> files{frozen("pack.xml")};
        std::ranges::transform(designs, std::back_inserter(files), frozen);
        std::ranges::transform(sheets, std::back_inserter(files), frozen);
        std::ranges::transform(second_designs, std::back_inserter(files), frozen_2);
        files.insert(files.end(), {frozen_2("pack.xml"), frozen_2("design-sheet.xml"), frozen_3("campaign.xml"),
                                   frozen_3("fight.xml"), frozen_3("sheet.xml")});
        return files;
    }

    // The declarations of a type's own elements and attributes, with those of its base and its groups.
    static void add_declarations(pugi::xml_node schema, const char* name, std::vector<pugi::xml_node>& found) {
        pugi::xml_node type = schema.find_child_by_attribute("xs:complexType", "name", name);
        if (type.empty())
            type = schema.find_child_by_attribute("xs:attributeGroup", "name", name);
        for (const pugi::xpath_node each : type.select_nodes(".//xs:element | .//xs:attribute"))
            found.push_back(each.node());
        for (const pugi::xpath_node each : type.select_nodes(".//xs:extension/@base | .//xs:attributeGroup/@ref"))
            add_declarations(schema, each.attribute().value(), found);
    }

    static void mark_used(pugi::xml_node element, pugi::xml_node declaration, std::set<pugi::xml_node>& used) {
        used.insert(declaration);
        std::vector<pugi::xml_node> members;
        add_declarations(declaration.root().child("xs:schema"), declaration.attribute("type").value(), members);
        for (const pugi::xml_node member : members) {
            const char* const name = member.attribute("name").value();
            if (member.name() == std::string_view("xs:element"))
                for (const pugi::xml_node child : element.children(name))
                    mark_used(child, member, used);
            else if (!element.attribute(name).empty())
                used.insert(member);
        }
    }

private Q_SLOTS:
    void each_opens_and_saves_with_nothing_dropped() {
        for (const char* name : designs)
            QCOMPARE(first_dropped(frozen(name), file_xml(opened(name))), "");
        QCOMPARE(first_dropped(frozen("pack.xml"), pack_xml(require(read_pack(frozen("pack.xml"), "")))), "");
        QCOMPARE(first_dropped(frozen("animal.xml"), file_xml(opened("campaign.xml"))), "/animal/@id");
    }

    void so_does_each_of_format_2() {
        constexpr std::string_view bought_scores =
            R"( hp="12" fp="12" will="12" per="13" basic-speed="6.25" basic-move="7")";
        for (const char* name : second_designs) {
            std::string sample = frozen_2(name);
            // These two are other ways to say what is saved as a default.
            for (const std::string_view spelling : {R"( attribute="iq")", R"( attribute="dx")", R"( edition="3")"})
                if (const std::size_t at = sample.find(spelling); at != std::string::npos)
                    sample.erase(at, spelling.size());
            // Bought scores are saved as steps. The design's figures, below, show that they are the same.
            if (const std::size_t at = sample.find(bought_scores); at != std::string::npos)
                sample.erase(at, bought_scores.size());
            // A fight's animals are fighters now, and its rolls have new elements. older_fights checks what they
            // become.
            for (const std::string_view moved : {R"( team-wounds="0 4")", R"(<due ask="wound" at="1" amount="5"/>)"})
                if (const std::size_t at = sample.find(moved); at != std::string::npos)
                    sample.erase(at, moved.size());
            QCOMPARE(first_dropped(sample, file_xml(require(read_xml(frozen_2(name))))), "");
        }
        const HouseRules pack = require(read_pack(frozen_2("pack.xml"), "", Audience::gm, Edition::fourth));
        QCOMPARE(first_dropped(frozen_2("pack.xml"), pack_xml(pack, Edition::fourth)), "");
        const Campaign design = require(read_xml(frozen_2("design-sheet.xml"))).campaign;
        QVERIFY(design == require(read_xml(frozen_2("design.xml"))).campaign);
        std::string sheet = frozen_2("design-sheet.xml");
        sheet.erase(sheet.find(bought_scores), bought_scores.size());
        QCOMPARE(first_dropped(sheet, require(to_xml_sheet(design.chariots.front()))), "");
    }

    void so_does_format_3() {
        for (const char* name : {"campaign.xml", "fight.xml"})
            QCOMPARE(first_dropped(frozen_3(name), file_xml(require(read_xml(frozen_3(name))))), "");
    }

    // The schema does not describe a fight's insides.
    void the_fight_of_format_3_has_every_kind_of_roll() {
        const Campaign campaign = require(read_xml(frozen_3("fight.xml"))).campaign;
        std::set<std::size_t> kinds;
        for (const fight::AgendaItem& item : campaign.fight.position->agenda)
            kinds.insert(item.roll.index());
        QCOMPARE(kinds.size(), std::variant_size_v<fight::PendingRoll>);
    }

    void one_whose_forces_lack_an_id_keeps_them_all() {
        const Campaign whole = require(read_xml(frozen_3("fight.xml"))).campaign;
        for (const char* id : {"heron", "sedge", "ibi", "arn", "stray"}) {
            const QString text = QString::fromStdString(frozen_3("fight.xml")).remove(QString(" uid=\"%1\"").arg(id));
            QVERIFY(text.toStdString() != frozen_3("fight.xml"));
            const Campaign campaign = require(read_xml(text.toStdString())).campaign;
            QVERIFY(are_alike(fight::forces_of(campaign.fight), fight::forces_of(whole.fight)));
            QVERIFY(!fight::forces_of(campaign.fight).beasts.at(0).uid.text.empty());
        }
    }

    void one_that_is_only_laid_out_is_not_played_though_it_has_a_turn() {
        const Campaign campaign = require(read_xml(frozen_3("fight.xml"))).campaign;
        fight::Fight fight = *campaign.fight.position;
        fight.asking = fight::Asking::none;
        const fight::Fight before = fight;
        const fight::ForceStats force_stats(*fight.forces, rules_of(campaign));
        fight::Referee referee(fight, force_stats);
        Random random(1);
        play_on(referee, random);
        pass_time(referee, random, 5, 10);
        QVERIFY(fight == before);
    }

    void a_fight_of_format_3_goes_on_from_the_middle_of_a_roll() {
        const Campaign campaign = require(read_xml(frozen_3("campaign.xml"))).campaign;
        fight::Fight fight = *campaign.fight.position;
        const fight::ForceStats force_stats(*fight.forces, rules_of(campaign));
        fight::Referee referee(fight, force_stats);
        resolve(referee, [](int dice) { return dice * 6; });
        QVERIFY(std::holds_alternative<fight::DamageRoll>(fight.agenda.back().roll));
        QCOMPARE(strike_in(fight.agenda.back().roll)->target.part, fight::HitLocation::vitals);
    }

    void a_fight_of_format_2_goes_on_from_the_middle_of_a_roll() {
        const Campaign campaign = require(read_xml(frozen_2("fight.xml"))).campaign;
        fight::Fight fight = *require(read_xml(to_xml(campaign))).campaign.fight.position;
        QVERIFY(fight == *campaign.fight.position);
        const fight::ForceStats force_stats(*fight.forces, rules_of(campaign));
        fight::Referee referee(fight, force_stats);
        resolve(referee, [](int dice) { return dice * 3; });
        QCOMPARE(fight.fighters.at(1).wounds, 2 + 5);
    }

    void the_design_of_format_2_has_its_figures() {
        const Stats stats = figures(require(read_xml(frozen_2("design.xml"))).campaign.chariots.at(0));
        const CrewStats& tuya = stats.crew.at(1);
        QCOMPARE(stats.crew.at(0).health, Health::unconscious);
        QCOMPARE(stats.team.animals.at(0).hp.value, 18 + 2);
        // A trait adds 1 to Will and to Perception.
        QVERIFY(tuya.hp.value == 12 && tuya.fp.value == 12 && tuya.will.value == 13 && tuya.per.value == 14);
        QVERIFY(tuya.basic_speed.value == Number(25) / 4 && tuya.basic_move.value == 7);
        QCOMPARE(tuya.basic_lift.value, Weight(34)); // ST 11, and 2 for lifting
        QCOMPARE(tuya.dodge.with_pd.value, 6 + 3 + 1 + 1 + 1);
        QCOMPARE(tuya.skills.at(0).level->value, 13 + 2 + 1 + 1);
        QCOMPARE(tuya.spells.at(0).level->value, 11 - 1 + 2);
        QCOMPARE(show(tuya.attacks.at(0).damage.value), "1d+3"); // thrust at its rated ST 12, +3 and +1
    }

    void a_sheet_opens_as_its_design_and_is_written_with_the_same_figures() {
        const Campaign design = opened("design-sheet.xml").campaign;
        const Campaign campaign = opened("campaign-sheet.xml").campaign;
        QVERIFY(design == opened("design.xml").campaign && campaign == opened("campaign.xml").campaign);
        QCOMPARE(first_dropped(frozen("design-sheet.xml"), require(to_xml_sheet(design.chariots.front()))), "");
        QCOMPARE(first_dropped(frozen("campaign-sheet.xml"), require(to_xml_sheet(campaign))), "");
    }

    void the_design_has_its_figures() {
        check_figures("design.xml", {{"/vehicle/price", 80 + 20 + 78 + 120 + 42.25 + 300},
                                     {"/vehicle/empty_weight", 100 + 80 + 26 + 30 + 3.5 + 60},
                                     {"/vehicle/load", 150.5 + 200 + 10 + 16.5},
                                     {"/vehicle/max_load", 360}, // 600, and a cracked axle that nobody has found
                                     {"/vehicle/ht", 34},        // 38, and heavy wear
                                     {"/team/price", 2 * (1500 * 2 * 2 * 36 / 30 + 120)},
                                     {"/team/effective_st", 54},
                                     {"/team/move", 14},
                                     {"/crew/0/points", 40 + 10 + 12 - 10 + 4 + 2 + 0.5},
                                     {"/crew/1/skills/charioteer", 13},
                                     {"/total_price", 640.25 + 14640 + 75 + 158}});
    }

    void known_faults_are_listed_and_hidden_ones_are_not() {
        check_figures("design.xml", {{"/vehicle/faults", Json::array({{{"id", "loose-rail"},
                                                                       {"name", "Loose handrail"},
                                                                       {"effect", "Chariot Warrior -2"},
                                                                       {"virtue", false}}})},
                                     {"/team/animals/0/faults/0/virtue", true}});
    }

    void the_campaign_has_its_figures() {
        check_figures("campaign.xml", {{"/chariots/0/vehicle/price", 64 + 16 + 22 + 500 + 100},
                                       {"/chariots/0/vehicle/empty_weight", 80 + 64 + 11 + 20 + 5 + 20},
                                       {"/chariots/0/vehicle/ht", 14},
                                       {"/chariots/0/vehicle/max_load", 16 * 32},
                                       {"/chariots/0/team/effective_st", 48},
                                       {"/chariots/0/team/move", 11},
                                       {"/chariots/0/crew/0/points", 28 + 14 + 7},
                                       {"/chariots/0/crew/0/skills/goading", 9 + 4 + 2},
                                       {"/chariots/1/vehicle/max_load", 20 * 60},
                                       {"/roster/animals/0/move", 8},
                                       {"/purse", 12345.5},
                                       {"/totals/chariots", 5},
                                       {"/totals/animals", 13},
                                       {"/totals/crew", 7},
                                       {"/totals/price", (4 * (702 + 2980 + 15)) + 3600 + 50 + 4200}});
    }

    void the_others_have_theirs() {
        check_figures("character.xml", {{"/roster/characters/0/name", "Tarḫunda"},
                                        {"/roster/characters/0/points", 20 + 30 - 10 + 20 + 15 + 8},
                                        {"/roster/characters/0/skills/bow", 14}});
        check_figures("animal.xml", {{"/roster/animals/0/price", (1800 * 44 / 40) + 120}});
        const Listing listing = opened("lot.xml").campaign.markets.at(0).listings.at(0);
        const Stats bargain = figures(std::get<Chariot>(listing.wares));
        QCOMPARE(listing.price(), Money(2600));
        QCOMPARE(bargain.total_price.value, Money(40 + 10 + 60 + 2000));
        QCOMPARE(bargain.vehicle.ht.value, 18);
        const auto pack = require(overlay(require(read_pack(frozen("pack.xml"), ""))));
        QCOMPARE(require(evaluate(Animal{"pony"}, *pack)).price.value, Money(1250));
        QCOMPARE(require(evaluate(Animal{"yak"}, *pack)).st.value, 60);
    }

    void every_json_key_is_still_there_with_its_type() {
        for (const std::string name : {"design", "campaign"}) {
            const Json now = json_of(name + ".xml").flatten();
            const Json then = Json::parse(frozen(name + ".json")).flatten();
            for (const auto& [path, value] : then.items())
                QVERIFY2(now.contains(path) && std::string_view(now[path].type_name()) == value.type_name(),
                         path.c_str());
        }
        for (const char* key : {"step", "label", "value", "basis"})
            QVERIFY2(json_of("design.xml")["working"]["total_price"][0].contains(key), key);
    }

    void each_is_valid() {
        SKIP_ON_WINDOWS();
        QCOMPARE(schema_faults(every_sample()), "");
    }

    void between_them_they_use_all_of_the_schema() {
        pugi::xml_document document;
        QVERIFY(document.load_string(project_file("data/schema/chariot.xsd").c_str()));
        const pugi::xml_node schema = document.child("xs:schema");
        std::set<pugi::xml_node> used;
        for (const std::string& text : every_sample()) {
            pugi::xml_document sample;
            QVERIFY(sample.load_string(text.c_str()));
            const pugi::xml_node root = sample.document_element();
            mark_used(root, schema.find_child_by_attribute("xs:element", "name", root.name()), used);
        }
        std::string unused;
        for (const pugi::xpath_node each : schema.select_nodes(".//xs:element | .//xs:attribute"))
            if (!used.contains(each.node()))
                unused += fmt::format("{} in {}; ", each.node().attribute("name").value(),
                                      each.node().select_node("ancestor::*/@name").attribute().value());
        QCOMPARE(unused, "");
    }
};
CHARIOT_SUITE(FrozenDesignsTest)

} // namespace chariot::test

#include "frozen_designs_test.moc"
#include "model/identity.hpp"
