#include "rules/rules_reader.hpp"

#include "core/embedded.hpp"
#include "rules/lookup.hpp"
#include "rules/overlay.hpp"
#include "rules/rule_field.hpp"

#include <set>

namespace chariot {
namespace {

const RuleSchema& checked_schema(const XmlElement& element) {
    const RuleSchema& schema = schema_of(parse_keyword<RuleKind>(element.name(), "element"));
    std::vector<std::string_view> names{"id", "new", "basis", "basis-of"};
    for (const RuleField& field : schema.fields)
        names.push_back(field.name);
    element.allow(names);
    element.need("id");
    return schema;
}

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

// `basis` covers an entry, and `basis-of="st:notes move:notes"` lists the exceptions.
Basis stated_basis(std::string_view field, Basis usual, std::string_view exceptions) {
    for (const std::string_view pair : split(exceptions, ' ')) {
        if (pair.starts_with(field) && pair.substr(field.size()).starts_with(':'))
            return parse_keyword<Basis>(pair.substr(field.size() + 1), "basis");
    }
    return usual;
}

void read_builtin_entry(const XmlElement& element, Rules& rules) {
    const RuleSchema& schema = checked_schema(element);
    element.need("basis");
    const Basis usual = element.choice<Basis>("basis").value_or(Basis::house);
    const std::string exceptions = element.text("basis-of");
    visit_table(rules, schema.kind, [&]<class T>(Table<T>& table) {
        T fresh{};
        fresh.id = element.text("id");
        for (const RuleField& field : schema.fields) {
            const std::string text = element.has(field.name) ? element.text(field.name) : field.get(fresh).value;
            element.check([&] { field.set(fresh, text, stated_basis(field.name, usual, exceptions)); });
        }
        table.put(std::move(fresh));
    });
}

Rules read_builtin_rules() {
    Rules rules;
    for (const EmbeddedFile& file : embedded_files()) {
        if (!file.path.starts_with("rules/"))
            continue;
        const XmlSource source(file.bytes, file.path);
        XmlElement(source).each([&](const XmlElement& element) { read_builtin_entry(element, rules); });
    }
    return rules;
}

} // namespace

HouseRules read_house_rules(const XmlElement& element, Rules& rules, XmlNames attributes) {
    element.allow(attributes, Keywords<RuleKind>::words);
    HouseRules result;
    std::set<RuleKey> seen;
    element.each([&](const XmlElement& child) {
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

const Rules& builtin_rules() {
    static const Rules rules = read_builtin_rules();
    return rules;
}

} // namespace chariot
