#include <chariot/io/xml.hpp>

#include "model/access.hpp"
#include "model/keywords.hpp"
#include "stats/crew_templates.hpp"
#include "stats/quick_crew.hpp"
#include "stats/skill_costs.hpp"
#include "stats/skills.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <set>

namespace chariot::test {

class QuickCrewTest : public QObject {
    Q_OBJECT

    static Character recruit(Calling calling, int points, std::uint64_t seed, const Rules& rules = builtin_rules()) {
        return quick_crew(calling, points, Style::plain, 2, seed, rules);
    }

    static bool carries(const Character& character, std::string_view part_of_id) {
        return std::ranges::any_of(character.items, [&](const Item& item) { return item.id.contains(part_of_id); });
    }

    static int level(const Character& character, std::string_view skill) {
        return skill_level(character, skill, builtin_rules()).value().value;
    }

private Q_SLOTS:
    void every_total_is_spent_exactly_with_no_finding() {
        for (int points = 0; points <= 300; ++points) {
            for (const Calling calling : all_callings) {
                const auto seed = static_cast<std::uint64_t>(points);
                const Character character =
                    quick_crew(calling, points, static_cast<Style>(points % 11), points % 3, seed, builtin_rules());
                const CrewStats stats = figures(character);
                QCOMPARE(stats.points.value, Points(points));
                QCOMPARE(character.budget, std::optional(Points(points)));
                QVERIFY(stats.findings.empty());
                QVERIFY(stats.loaded_weight.value <= Weight(200));
                QVERIFY(stats.encumbrance.value <= Encumbrance::light);
                QVERIFY(character.wage > Money());
                for (const Skill& skill : character.skills) {
                    const SkillRule& rule = *builtin_rules().skills.find(skill.id);
                    const SkillType type{rule.attribute, rule.difficulty};
                    const Points below = next_skill_points(builtin_rules(), type, skill.points, false);
                    QCOMPARE(next_skill_points(builtin_rules(), type, below, true), skill.points);
                }
            }
        }
    }

    void each_calling_has_its_tools_and_can_use_them() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            for (const auto& [points, least] : {std::pair{0, 10}, std::pair{50, 12}, std::pair{150, 14}}) {
                const Character driver = recruit(Calling::driver, points, seed);
                QCOMPARE(driver.role, Role::driver);
                QVERIFY(carries(driver, "whip") && level(driver, "charioteer") >= least);
                const Character archer = recruit(Calling::archer, points, seed);
                QCOMPARE(archer.role, Role::warrior);
                QVERIFY(carries(archer, "bow") && carries(archer, "arrow") && level(archer, "bow") >= least);
                const Character spearman = recruit(Calling::spearman, points, seed);
                QVERIFY(carries(spearman, "spear") && level(spearman, "spear") >= least);
                QVERIFY(level(spearman, "chariot-warrior") >= least - 1);
                const Character bearer = recruit(Calling::shield_bearer, points, seed);
                QVERIFY(carries(bearer, "shield") && level(bearer, "shield") >= least);
            }
        }
    }

    void a_seed_gives_one_character_and_seeds_differ() {
        QCOMPARE(recruit(Calling::archer, 100, 7), recruit(Calling::archer, 100, 7));
        std::set<std::string> names;
        std::set<std::string> builds;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Campaign holder;
            Character& character = holder.roster.characters.emplace_back(recruit(Calling::archer, 100, seed));
            names.insert(std::exchange(character.name, ""));
            character.weight = Weight();
            builds.insert(to_xml(holder));
        }
        QVERIFY(names.size() >= 24);
        QVERIFY(builds.size() >= 24);
    }

    void names_and_arms_suit_the_people() {
        for (std::size_t index = 0; index < Keywords<Style>::words.size(); ++index) {
            const auto style = static_cast<Style>(index);
            const std::string name = quick_crew(Calling::driver, 50, style, 2, index, builtin_rules()).name;
            QCOMPARE(std::ranges::count(name_parts(style).first, name.substr(0, name.find(' '))), 1);
        }
        QVERIFY(carries(quick_crew(Calling::spearman, 100, Style::chinese, 2, 1, builtin_rules()), "glaive"));
        QVERIFY(carries(quick_crew(Calling::spearman, 100, Style::celtic, 2, 1, builtin_rules()), "javelin"));
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Character early = quick_crew(Calling::archer, 200, Style::plain, 0, seed, builtin_rules());
            QVERIFY(carries(early, "bow") && !carries(early, "composite") && !carries(early, "scale"));
        }
    }

    void house_rules_are_obeyed() {
        const Rules rules =
            rules_with("<score id='10' points='7'/><score id='12' points='23.25'/>"
                       "<skill-cost id='0' physical='0' mental='0.75'/>"
                       "<trait id='greed' points='5'/><trait id='alertness' levelled='false'/>"
                       "<trait id='luck' points='0'/><item id='leather-helm' tl='5'/>"
                       "<item id='composite-bow' tl='3'/><attack id='whip' min-st='25'/>"
                       "<skill id='charioteer' needs='riding' needs-level='11'/>"
                       "<skill id='tactics' needs='leadership'/><skill id='leadership' needs='tactics'/>");
        QVERIFY(holds([&] {
            const int points = any_number(0, 300);
            const auto calling = static_cast<Calling>(any_number(0, 3));
            Chariot chariot = plain_chariot();
            chariot.crew.emplace_back(recruit(calling, points, static_cast<std::uint64_t>(any_number(0, 999)), rules));
            const Stats stats = evaluate(chariot, rules).value();
            RC_ASSERT(stats.crew[1].points.value == Points(points));
            for (const Finding& finding : stats.findings)
                RC_ASSERT(finding.severity == Severity::note);
        }));
        const Character driver = recruit(Calling::driver, 100, 1, rules);
        QCOMPARE(std::ranges::count(driver.skills, "charioteer", &Skill::id), 1);
        QCOMPARE(std::ranges::count(driver.skills, "riding", &Skill::id), 1);
    }

    void totals_far_outside_the_usual_stay_legal() {
        for (const int points : {-150, -25, 1000, 10'000}) {
            const CrewStats stats = figures(recruit(Calling::spearman, points, 3));
            QCOMPARE(stats.points.value, Points(points));
            QVERIFY(stats.findings.empty());
        }
    }
};
CHARIOT_SUITE(QuickCrewTest)

} // namespace chariot::test

#include "quick_crew_test.moc"
