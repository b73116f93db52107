#include "rules/rules_reader.hpp"

#include "rules/first_format.hpp"
#include "rules/lookup.hpp"
#include "rules/overlay.hpp"
#include "rules/rule_field.hpp"

#include <set>

namespace chariot {
namespace {

HouseRule read_house_rule(const XmlElement& element, const Rules& beneath) {
    const RuleSchema& schema = checked_schema(element);
    const std::string typed = element.text("id");
    const Entry* known = element.flag("new").value_or(false) ? nullptr : match_entry(beneath, schema.kind, typed);
    HouseRule rule{schema.kind, known != nullptr ? known->id : slug(typed), known == nullptr, {}};
    for (const RuleField& field : schema.fields)
        if (element.has(field.name))
            rule.values.emplace(field.name, element.text(field.name));
    // Too little for a new entry is most likely a misspelt change to an old one.
    const auto missing = std::ranges::find_if(
        schema.fields, [&](const RuleField& field) { return field.required && !element.has(field.name); });
    // When a file of format 1 defined this entry in full, the catalogue had no such thing.
    if (known != nullptr && missing == schema.fields.end() && schema.extensible &&
        element.root_says("version") == "1" && known == find_entry(builtin_rules(), schema.kind, known->id) &&
        first_format::is_later_entry(schema.kind, known->id))
        return {schema.kind, slug(typed), true, std::move(rule.values)};
    if (known == nullptr && !element.has("new") && (missing != schema.fields.end() || !schema.extensible)) {
        const auto resolved = attempt([&] { return resolve_id(beneath, schema.kind, typed); });
        element.refuse(resolved.error().message + (schema.extensible
                                                       ? fmt::format(" (a new {} needs the attribute {}=\"...\")",
                                                                     keyword(schema.kind), missing->name)
                                                       : ""));
    }
    return rule;
}

// "Yes" and "2.50" become "true" and "2.5", so that rules which say the same are equal and save alike.
void respell(HouseRule& rule, const Entry& applied) {
    for (auto& [name, text] : rule.values)
        if (const RuleField* field = schema_of(rule.kind).field(name); field->type != FieldType::text)
            text = field->get(applied).value;
}

} // namespace

const RuleSchema& checked_schema(const XmlElement& element) {
    const RuleSchema& schema = schema_of(parse_keyword<RuleKind>(element.name(), "element"));
    std::vector<std::string_view> names{"id", "new", "basis", "basis-of"};
    names.reserve(names.size() + schema.fields.size());
    for (const RuleField& field : schema.fields)
        names.push_back(field.name);
    element.allow(names);
    element.need("id");
    return schema;
}

HouseRules read_house_rules(const XmlElement& element, Rules& rules, XmlNames attributes) {
    element.allow(attributes, Keywords<RuleKind>::words);
    HouseRules result;
    std::set<RuleKey> seen;
    element.each([&](const XmlElement& child) {
        child.check([&] { check_rule_count(result.size() + 1); });
        HouseRule& rule = result.emplace_back(read_house_rule(child, rules));
        if (!seen.insert({rule.kind, rule.id}).second)
            child.refuse(
                fmt::format("there are two rules for the {} {}; merge them", keyword(rule.kind), in_quotes(rule.id)));
        child.check([&] { apply_rule(rules, rule); });
        respell(rule, *find_entry(rules, rule.kind, rule.id));
    });
    auto rule = result.begin();
    element.each([&](const XmlElement& child) {
        child.check([&] { check_references(rules, {rule->kind, rule->id}); });
        ++rule;
    });
    return result;
}

} // namespace chariot
