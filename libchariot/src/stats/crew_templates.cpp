#include "stats/crew_templates.hpp"

#include "core/embedded.hpp"
#include "core/xml_element.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "rules/keywords.hpp"

#include <map>

namespace chariot {
namespace {

int template_number(const XmlElement& element, std::string_view attribute, int usual = 0) {
    return element.whole(attribute, limits::points).value_or(usual);
}

CrewTemplate::Choice read_kit_choice(const XmlElement& element) {
    element.allow({"from", "to", "tl", "styles"}, {"item"});
    CrewTemplate::Choice choice;
    choice.from = template_number(element, "from", limits::points.least);
    choice.to = template_number(element, "to", limits::points.most);
    choice.tl = template_number(element, "tl");
    const std::string styles = element.text("styles");
    for (const std::string_view style : split(styles, ' '))
        choice.styles.push_back(parse_keyword<Style>(style, "style"));
    element.each([&](const XmlElement& item) {
        item.allow({"id", "count"});
        choice.items.push_back({item.text("id"), template_number(item, "count", 1)});
    });
    return choice;
}

void read_template_line(const XmlElement& line, CrewTemplate& plan) {
    const int share = template_number(line, "share");
    if (line.is("attribute")) {
        plan.attributes.push_back({parse_keyword<Attribute>(line.text("id"), "attribute"), share});
    } else if (line.is("skill")) {
        plan.skills.push_back({line.text("id"), share});
    } else if (line.is("kit")) {
        CrewTemplate::Kit kit{share, line.flag("essential").value_or(false), {}};
        line.each([&](const XmlElement& choice) { kit.choices.push_back(read_kit_choice(choice)); });
        plan.kits.push_back(std::move(kit));
    } else {
        (line.is("flaw") ? plan.flaws : plan.traits).push_back({line.text("id"), "", template_number(line, "most", 1)});
    }
}

void read_common_template(const XmlElement& element, CrewTemplate& plan) {
    plan.least_points = template_number(element, "least-points");
    plan.most_flaws = template_number(element, "most-flaws");
    plan.attribute_percent = template_number(element, "attributes");
    plan.trait_percent = template_number(element, "traits");
    plan.least_skills = template_number(element, "least-skills");
    plan.least_weight = template_number(element, "least-weight");
    plan.most_weight = template_number(element, "most-weight");
    plan.weight_per_st = template_number(element, "weight-per-st");
    plan.weight_spread = template_number(element, "weight-spread");
    element.each([&](const XmlElement& line) { read_template_line(line, plan); });
}

std::map<Calling, CrewTemplate> read_crew_templates() {
    const XmlSource source(embedded_file("crews/callings.xml"), "crews/callings.xml");
    CrewTemplate common;
    std::map<Calling, CrewTemplate> plans;
    XmlElement(source).each([&](const XmlElement& element) {
        if (element.is("common")) {
            read_common_template(element, common);
            return;
        }
        element.allow({"id", "role", "wage", "wage-per-point"}, {"attribute", "flaw", "trait", "skill", "kit"});
        CrewTemplate& plan = plans[parse_keyword<Calling>(element.text("id"), "calling")] = common;
        plan.role = parse_keyword<Role>(element.text("role"), "role");
        plan.wage = Money(template_number(element, "wage"));
        plan.wage_per_point = Money(template_number(element, "wage-per-point"));
        element.each([&](const XmlElement& line) { read_template_line(line, plan); });
    });
    return plans;
}

std::map<Style, NameParts> read_name_parts() {
    const XmlSource source(embedded_file("crews/names.xml"), "crews/names.xml");
    const auto listed = [](const std::string& text) {
        const std::vector<std::string_view> names = split(text, ',');
        return std::vector<std::string>(names.begin(), names.end());
    };
    std::map<Style, NameParts> names;
    XmlElement(source).each([&](const XmlElement& element) {
        names[parse_keyword<Style>(element.text("id"), "style")] = {listed(element.text("first")),
                                                                    listed(element.text("second"))};
    });
    return names;
}

} // namespace

const CrewTemplate& crew_template(Calling calling) {
    static const auto plans = read_crew_templates();
    return plans.at(calling);
}

const NameParts& name_parts(Style style) {
    static const auto names = read_name_parts();
    return names.at(style);
}

} // namespace chariot
