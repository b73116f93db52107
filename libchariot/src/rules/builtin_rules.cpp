#include "core/embedded.hpp"
#include "rules/lookup.hpp"
#include "rules/rules_reader.hpp"

namespace chariot {
namespace {

// `basis` covers an entry, and `basis-of="st:notes move:notes"` lists the exceptions.
Basis stated_basis(std::string_view field, Basis usual, std::span<const std::string_view> exceptions) {
    for (const std::string_view pair : exceptions) {
        if (pair.starts_with(field) && pair.substr(field.size()).starts_with(':'))
            return parse_keyword<Basis>(pair.substr(field.size() + 1), "basis");
    }
    return usual;
}

void read_builtin_entry(const XmlElement& element, Rules& rules) {
    const RuleSchema& schema = checked_schema(element);
    element.need("basis");
    const Basis usual = element.choice<Basis>("basis").value_or(Basis::house);
    const std::string listed = element.text("basis-of");
    const std::vector<std::string_view> exceptions = split(listed, ' ');
    visit_table(rules, schema.kind, [&]<class T>(Table<T>& table) {
        T fresh{};
        fresh.id = element.text("id");
        for (const RuleField& field : schema.fields) {
            const Basis basis = stated_basis(field.name, usual, exceptions);
            if (element.has(field.name))
                element.check([&] { field.set(fresh, element.text(field.name), basis); });
            else if (field.set_basis)
                field.set_basis(fresh, basis);
            else if (field.type == FieldType::choice)
                field.set(fresh, field.get(fresh).value, basis);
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

const Rules& builtin_rules() {
    static const Rules rules = read_builtin_rules();
    return rules;
}

} // namespace chariot
