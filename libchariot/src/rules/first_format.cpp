#include "rules/first_format.hpp"

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "core/xml_element.hpp"
#include "rules/lookup.hpp"

#include <map>
#include <set>

namespace chariot::first_format {
namespace {

using Words = std::set<std::string, std::less<>>;
using Lists = std::map<std::string, Words, std::less<>>;

struct Vocabulary {
    Lists attributes;
    Lists rule_attributes;
    Lists ids;
    /// By element, and then by attribute.
    std::map<std::string, Lists, std::less<>> values;
};

const Vocabulary& vocabulary() {
    static const Vocabulary known = [] {
        constexpr std::string_view path = "schema/format-1.xml";
        const XmlSource source(embedded_file(path), path);
        Vocabulary read;
        XmlElement(source).each([&](const XmlElement& row) {
            const auto words = [&](std::string_view attribute) {
                const std::string text = row.text(attribute);
                Words all;
                for (const std::string_view word : split(text, ' '))
                    all.emplace(word);
                return all;
            };
            const std::string name = row.text("name");
            if (row.is("words")) {
                read.values[row.text("of")][name] = words("values");
            } else if (row.is("rule")) {
                read.rule_attributes[name] = words("attributes");
                read.ids[name] = words("ids");
            } else {
                read.attributes[name] = words("attributes");
            }
        });
        return read;
    }();
    return known;
}

bool is_among(const Lists& lists, std::string_view list, std::string_view word, bool if_no_list) {
    const auto found = lists.find(list);
    return found == lists.end() ? if_no_list : found->second.contains(word);
}

} // namespace

bool has_entry(RuleKind kind, std::string_view id) {
    return is_among(vocabulary().ids, keyword(kind), id, false);
}

bool is_later_entry(RuleKind kind, std::string_view id) {
    return find_entry(builtin_rules(), kind, id) != nullptr && !has_entry(kind, id);
}

bool allows(std::string_view element, bool is_rule, std::string_view attribute, std::string_view value) {
    const Vocabulary& known = vocabulary();
    const auto values = known.values.find(element);
    return is_among(is_rule ? known.rule_attributes : known.attributes, element, attribute, !is_rule) &&
           (values == known.values.end() || is_among(values->second, attribute, value, true));
}

} // namespace chariot::first_format
