#include "gcs/conversion.hpp"

#include "core/embedded.hpp"
#include "core/xml_element.hpp"
#include "rules/keywords.hpp"

namespace chariot::gcs {
namespace {

void read_conversion_row(const XmlElement& row, Conversion& table) {
    const auto whole = [&](std::string_view name) { return row.whole(name, {-100, 100}).value_or(0); };
    const auto dice = [&](std::string_view name) { return parse_dice(row.text(name), name); };
    const std::string name = row.text("name");
    if (row.is("strength")) {
        table.strengths.push_back({whole("fourth"), whole("third")});
    } else if (row.is("alias")) {
        table.aliases.push_back({parse_keyword<RuleKind>(row.text("kind"), "kind"), slug(name), row.text("id")});
    } else if (row.is("implied")) {
        table.implied_traits.push_back(slug(name));
    } else if (row.is("animal-mark")) {
        table.animal_marks.push_back({slug(name), whole("iq")});
    } else if (row.is("attribute")) {
        table.scores.push_back({row.text("id"), row.text("type"), name, row.text("base"), whole("cost")});
    } else if (row.is("location")) {
        table.locations.push_back({row.text("id"), name, whole("slots"), whole("penalty"), whole("dr"), {}});
        const std::string armour = row.text("armour");
        for (const std::string_view word : split(armour, ' '))
            table.locations.back().armour.push_back(parse_keyword<Coverage>(word, "armour"));
    } else {
        table.damage.push_back({dice("thrust"), dice("swing")});
    }
}

Conversion read_conversion() {
    constexpr std::string_view path = "gcs/conversion.xml";
    const XmlSource source(embedded_file(path), path);
    Conversion table;
    XmlElement(source).each([&](const XmlElement& row) { read_conversion_row(row, table); });
    return table;
}

} // namespace

const Conversion& conversion() {
    static const Conversion table = read_conversion();
    return table;
}

} // namespace chariot::gcs
