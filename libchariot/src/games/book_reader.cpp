#include "core/embedded.hpp"
#include "core/xml_element.hpp"
#include "games/book.hpp"

#include <algorithm>

namespace chariot::games {
namespace {

constexpr Range book_numbers{-1'000'000, 1'000'000};

Origin read_origin(const XmlElement& element) {
    element.need("basis");
    return element.choice<Origin>("basis").value_or(Origin::ours);
}

// The file wraps its prose, and the reference wraps it afresh.
std::string unwrapped(const XmlElement& element) {
    const std::string content = element.content();
    std::string text;
    for (const std::string_view line : split(content, '\n'))
        append(text, line, " ");
    return text;
}

Kind read_kind(const XmlElement& element) {
    element.allow({"id", "name", "look"}, {"field", "flag"});
    Kind kind{element.text("id"), element.text("name"), element.text("look"), {}};
    element.each([&](const XmlElement& child) {
        child.allow({"id", "label", "name", "least", "most", "usual"});
        const Range range{child.whole("least", book_numbers).value_or(0),
                          child.whole("most", book_numbers).value_or(1)};
        kind.fields.push_back({child.text("id"), child.text(child.has("label") ? "label" : "name"), child.text("name"),
                               range, child.whole("usual", range).value_or(range.least), child.is("flag")});
    });
    return kind;
}

Formula read_formula(const XmlElement& element, const Kind& kind) {
    element.allow({"field", "base", "least", "most"}, {"add"});
    const auto field = std::ranges::find(kind.fields, element.text("field"), &Field::id);
    if (field == kind.fields.end())
        element.refuse(fmt::format("a {} has no such field", kind.id));
    Formula formula{field->id,
                    element.exact<Number>("base", book_numbers).value_or(Number()),
                    {element.whole("least", field->range).value_or(field->range.least),
                     element.whole("most", field->range).value_or(field->range.most)},
                    {}};
    element.each([&](const XmlElement& part) {
        part.allow({"of", "field", "over", "times", "per", "most"});
        const auto number = [&](std::string_view name) { return part.exact<Number>(name, book_numbers); };
        formula.parts.push_back({part.text(part.has("field") ? "field" : "of"), part.has("field"),
                                 number("over").value_or(Number()), number("times").value_or(Number(1)),
                                 number("per").value_or(Number(1)), number("most")});
    });
    return formula;
}

Table read_table(const XmlElement& element) {
    element.allow({"id", "title", "basis"}, {"head", "row"});
    Table table{.id = element.text("id"), .title = element.text("title"), .origin = read_origin(element)};
    element.each([&](const XmlElement& child) {
        const std::string content = child.content();
        const std::vector<std::string_view> cells = split(content, '|');
        (child.is("head") ? table.headings : table.rows.emplace_back()).assign(cells.begin(), cells.end());
        if (cells.size() != table.headings.size())
            child.refuse("a row needs a cell under each heading");
    });
    return table;
}

ReadyForce read_ready_force(const XmlElement& element, const Book& book) {
    ReadyForce ready{element.text("id"), element.whole("side", {0, book.sides.most - 1}), {element.text("name"), {}}};
    element.each([&](const XmlElement& child) { ready.force.profiles.push_back(read_profile(child, book)); });
    return ready;
}

void read_book_entry(const XmlElement& element, Book& book) {
    if (element.is("description")) {
        book.description = unwrapped(element);
    } else if (element.is("constant")) {
        element.allow({"id", "value", "basis"});
        element.need("value");
        book.constants[element.text("id")] = {element.whole("value", book_numbers).value_or(0), read_origin(element)};
    } else if (element.is("switch")) {
        element.allow({"id", "name"});
        book.switches.push_back({element.text("id"), element.text("name")});
    } else if (element.is("kind")) {
        book.kinds.push_back(read_kind(element));
    } else if (element.is("conversion")) {
        element.allow({"kind"}, {"figure"});
        book.converted_kind = element.text("kind");
        const Kind& kind = book.kind(book.converted_kind);
        element.each([&](const XmlElement& child) { book.conversion.push_back(read_formula(child, kind)); });
    } else if (element.is("force")) {
        book.forces.push_back(read_ready_force(element, book));
    } else if (element.is("table")) {
        book.tables.push_back(read_table(element));
    } else {
        element.allow({"title"}, {"text"});
        element.each([&](const XmlElement& text) { book.topics.push_back({element.text("title"), unwrapped(text)}); });
    }
}

} // namespace

Profile read_profile(const XmlElement& element, const Book& book, std::span<const std::string_view> children) {
    Profile profile;
    element.check([&] { profile = book.usual_profile(element.name()); });
    const Kind& kind = book.kind(profile.kind);
    std::vector<std::string_view> attributes{"name", "look"};
    for (const Field& field : kind.fields)
        attributes.push_back(field.id);
    element.allow(XmlNames(attributes.data(), attributes.size()), XmlNames(children.data(), children.size()));
    if (!element.text("name").empty())
        profile.name = element.text("name");
    if (element.has("look"))
        profile.likeness.preset = slug(element.text("look"));
    for (const Field& field : kind.fields)
        if (element.has(field.id))
            profile.set(field.id, field.flag ? static_cast<int>(element.flag(field.id).value_or(false))
                                             : element.whole(field.id, field.range).value_or(0));
    return profile;
}

Book read_book(std::string_view id) {
    const std::string path = fmt::format("scenarios/{}.xml", id);
    const XmlSource source(embedded_file(path), path);
    const XmlElement root(source);
    root.allow({"name", "least-sides", "most-sides", "usual-sides"},
               {"description", "constant", "switch", "kind", "conversion", "force", "table", "topic"});
    Book book;
    book.id = id;
    book.name = root.text("name");
    book.sides = {root.whole("least-sides", {2, 6}).value_or(2), root.whole("most-sides", {2, 6}).value_or(2)};
    book.usual_sides = root.whole("usual-sides", book.sides).value_or(book.sides.least);
    root.each([&](const XmlElement& child) { read_book_entry(child, book); });
    return book;
}

} // namespace chariot::games
