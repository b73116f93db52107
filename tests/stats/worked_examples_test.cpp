#include <chariot/io/json.hpp>

#include "core/text.hpp"
#include "files/stats_json.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <nlohmann/json.hpp>

namespace chariot::test {

class WorkedExamplesTest : public QObject {
    Q_OBJECT

    static Json json_of(std::string_view children, std::string_view attributes = "") {
        return Json::parse(to_json(figures(design(children, attributes))));
    }

    // The values of some keys, as JSON writes them.
    static std::string values(const Json& object, std::initializer_list<const char*> keys) {
        std::string text;
        for (const char* key : keys) {
            const Json& value = object.at(key);
            append(text, fmt::format("{} {}", key, value.is_string() ? value.get<std::string>() : value.dump()));
        }
        return text;
    }

    static std::string vehicle(const Json& json) {
        return values(json["vehicle"],
                      {"price", "empty_weight", "load", "loaded_weight", "max_load", "ht", "cargo_space"});
    }

    static std::string team(const Json& json) {
        return values(json["team"],
                      {"price", "effective_st", "encumbrance", "move", "top_speed", "acceleration", "deceleration"});
    }

    static std::string member(const Json& json, std::size_t index) {
        return values(json["crew"][index],
                      {"role", "points", "gear_price", "loaded_weight", "encumbrance", "move", "dodge"});
    }

    // In order of id.
    static std::string skills(const Json& json, std::size_t index) {
        std::string text;
        for (const auto& [id, level] : json["crew"][index]["skills"].get<std::map<std::string, Json>>())
            append(text, id + " " + level.dump());
        return text;
    }

private Q_SLOTS:
    void an_archer_and_his_driver() {
        const Json json = Json::parse(to_json(figures(preset("egyptian"))));
        QCOMPARE(vehicle(json),
                 "price 537, empty_weight 217, load 343, loaded_weight 560, max_load 450, ht 30, cargo_space 0");
        QCOMPARE(
            team(json),
            "price 8506, effective_st 46, encumbrance none, move 14, top_speed 28, acceleration 7, deceleration 10");
        QCOMPARE(member(json, 0),
                 "role driver, points 52.5, gear_price 70, loaded_weight 145, encumbrance none, move 5, dodge 5");
        QCOMPARE(member(json, 1),
                 "role warrior, points 97, gear_price 1740, loaded_weight 191, encumbrance light, move 5, dodge 6");
        QCOMPARE(skills(json, 0), "animal-handling 14, chariot-warrior 11, charioteer 17, tactics 9, whip 10");
        QCOMPARE(skills(json, 1), "bow 15, chariot-warrior 14, charioteer null, shortsword 13");
        QCOMPARE(values(json, {"name", "total_price", "wages", "findings"}),
                 "name Falcon of Thebes, total_price 10973, wages 400, findings []");
    }

    void the_cheapest_chariot() {
        const Json json = json_of("<body volume='20'/><team><animal id='racing-horse' count='2'/></team>"
                                  "<crew><place role='driver'/></crew>");
        QCOMPARE(vehicle(json),
                 "price 350, empty_weight 150, load 200, loaded_weight 350, max_load 300, ht 25, cargo_space 0");
        QCOMPARE(
            team(json),
            "price 8000, effective_st 45, encumbrance none, move 16, top_speed 32, acceleration 8, deceleration 10");
        QCOMPARE(values(json["crew"][0], {"role", "loaded_weight"}), "role driver, loaded_weight 200");
        QCOMPARE(json["total_price"].dump(), "8350");
    }

    void the_dearest_chariot() {
        const Json json =
            json_of("<body volume='50'/><armour floor='wood' front='wood' sides='wood'/>"
                    "<fittings><fitting id='seat' count='2'/><fitting id='wheel-scythes'/>"
                    "<fitting id='fixed-spear' count='3'/></fittings>"
                    "<team><animal id='royal-horse' count='4' war-trained='true' barding='bronze-scale'/></team>"
                    "<crew><place role='driver'/><place role='passenger'/><place/><place/></crew>");
        QCOMPARE(vehicle(json),
                 "price 1301, empty_weight 659, load 800, loaded_weight 1459, max_load 750, ht 50, cargo_space 0");
        QCOMPARE(team(json), "price 29920, effective_st 105, encumbrance light, move 13, top_speed 26, acceleration "
                             "6.5, deceleration 10");
        QCOMPARE(json["total_price"].dump(), "31221");
        QCOMPARE(json["findings"].size(), 2U);
        QCOMPARE(values(json["findings"][0], {"code", "severity", "part"}),
                 "code overloaded, severity warning, part body");
        QCOMPARE(values(json["findings"][1], {"code", "severity", "part"}),
                 "code crowded, severity warning, part body");
    }

    void a_lancer_whose_driver_was_a_teamster() {
        const Json json =
            json_of("<body volume='40'/><armour floor='wood' front='hide' sides='hide'/>"
                    "<team><animal id='early-horse' count='4' move='12' war-trained='true'/></team>"
                    "<crew><character role='driver' dx='11' iq='13'><skill id='animal-handling' points='4'/>"
                    "<skill id='teamster' points='8'/><skill id='charioteer' points='2'/></character>"
                    "<character st='11' dx='13'><skill id='spear' points='8'/>"
                    "<skill id='chariot-warrior' points='2'/><item id='long-spear'/></character></crew>",
                    "name='戰車'");
        QCOMPARE(
            vehicle(json),
            "price 721.45, empty_weight 358.5, load 305, loaded_weight 663.5, max_load 600, ht 38, cargo_space 10");
        QCOMPARE(
            team(json),
            "price 16000, effective_st 90, encumbrance none, move 12, top_speed 24, acceleration 6, deceleration 10");
        QCOMPARE(member(json, 0),
                 "role driver, points 54, gear_price 0, loaded_weight 150, encumbrance none, move 5, dodge 5");
        QCOMPARE(member(json, 1),
                 "role warrior, points 50, gear_price 60, loaded_weight 155, encumbrance none, move 5, dodge 5");
        QCOMPARE(skills(json, 0), "animal-handling 13, chariot-warrior 9, charioteer 13, teamster 16");
        QCOMPARE(skills(json, 1), "chariot-warrior 13, charioteer null, spear 15");
        QCOMPARE(values(json, {"name", "total_price"}), "name 戰車, total_price 16781.45");
    }

    void personal_transport() {
        const Json json =
            json_of("<body volume='35'/><armour floor='wood' front='wood' sides='wood'/>"
                    "<fittings><fitting id='seat'/></fittings><team><animal id='pony' count='2'/></team>");
        QCOMPARE(json["vehicle"]["price"].dump(), "526.5");
    }

    void the_yoke_costs_a_quarter_of_the_pull() {
        QCOMPARE(json_of("<team><animal id='line-horse' count='2'/></team>")["team"]["effective_st"].dump(), "45");
        QCOMPARE(json_of("<team><animal id='line-horse' count='4' st='32'/></team>")["team"]["effective_st"].dump(),
                 "96");
    }

    void barding_may_cost_one_level() {
        const auto pace = [](const char* barding) {
            return values(json_of(fmt::format("<armour floor='wicker' front='wicker' sides='wicker'/>"
                                              "<team><animal id='line-horse' count='2' barding='{}'/></team>"
                                              "<crew><place role='driver'/><place/></crew>",
                                              barding))["team"],
                          {"encumbrance", "move"});
        };
        QCOMPARE(pace("none"), "encumbrance none, move 14");
        QCOMPARE(pace("bronze-scale"), "encumbrance light, move 12");
    }
};
CHARIOT_SUITE(WorkedExamplesTest)

} // namespace chariot::test

#include "worked_examples_test.moc"
