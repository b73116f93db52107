#include "files/packs.hpp"
#include "files/stats_json.hpp"
#include "rules/keywords.hpp"
#include "rules/rule_field.hpp"
#include "support/samples.hpp"
#include "support/schema.hpp"
#include "support/suite.hpp"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include <set>

namespace chariot::test {

class FormatManualTest : public QObject {
    Q_OBJECT

    static void collect_keys(const Json& json, std::set<std::string>& keys) {
        if (!json.is_structured())
            return;
        for (const auto& child : json.items()) {
            if (json.is_object())
                keys.insert(child.key());
            if (child.key() != "skills" && child.key() != "dr_by_location")
                collect_keys(child.value(), keys);
        }
    }

private Q_SLOTS:
    void every_example_loads_is_valid_and_is_sound() {
        const QString pages =
            QString::fromStdString(project_file("docs/file-format.md") + project_file("docs/rules.md"));
        std::vector<std::string> examples;
        for (const auto& match : QRegularExpression("```xml\n([^`]*)```").globalMatch(pages))
            examples.push_back(match.captured(1).toStdString());
        QVERIFY(examples.size() >= 4);
        SKIP_ON_WINDOWS();
        QCOMPARE(schema_faults(examples), "");
        for (const std::string& example : examples) {
            if (example.starts_with("<house-rules")) {
                QVERIFY2(read_pack(example, ""), example.c_str());
                continue;
            }
            QCOMPARE(refusal_of(example), "");
            const Campaign campaign = read_xml(example).value().campaign;
            for (const Chariot& chariot : campaign.chariots)
                QVERIFY2(evaluate(chariot, rules_of(campaign)).value().findings.empty(), example.c_str());
        }
    }

    void it_names_every_house_rule_attribute_and_json_key() {
        Campaign campaign;
        campaign.chariots = {preset("egyptian"), preset("royal")};
        std::set<std::string> words;
        collect_keys(Json::parse(campaigns_json(std::array{Loaded{campaign}}, Detail::working)), words);
        for (const RuleSchema& schema : rule_schemas()) {
            words.insert(fmt::format("<{}>", keyword(schema.kind)));
            for (const RuleField& field : schema.fields)
                words.emplace(field.name);
        }
        const std::string page = project_file("docs/file-format.md");
        for (const std::string& word : words)
            QVERIFY2(page.contains("`" + word + "`"), word.c_str());
    }

    void the_rules_name_every_finding() {
        const std::string page = project_file("docs/rules.md");
        for (const std::string_view code : Keywords<FindingCode>::words)
            QVERIFY2(page.contains(fmt::format("`{}`", code)), std::string(code).c_str());
    }
};
CHARIOT_SUITE(FormatManualTest)

} // namespace chariot::test

#include "format_manual_test.moc"
