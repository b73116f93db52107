#include "core/xml_element.hpp"

#include "core/format.hpp"

#include <algorithm>

namespace chariot {
namespace {

// XML editors add these to tie a file to its schema.
bool is_schema_attribute(std::string_view name) {
    return name == "xmlns:xsi" || name == "xsi:noNamespaceSchemaLocation";
}

[[gnu::always_inline]] inline bool is_listed(std::span<const XmlName> names, const XmlName& name) {
    for (const XmlName& each : names) // NOLINT(readability-use-anyofallof): g++ would leave that a call
        if (each == name)
            return true;
    return false;
}

// Nearly every number in a file is a few digits that are in range, and needs none of the parser's care.
inline bool is_plain_whole(const char* text, Range range, int& value) {
    const char* end = text;
    for (; *end >= '0' && *end <= '9' && value < 100'000; ++end)
        value = (value * 10) + (*end - '0');
    return end != text && *end == '\0' && value >= range.least && value <= range.most;
}

std::string name_hint(std::string_view typed, std::span<const XmlName> names, std::string_view if_none) {
    std::vector<std::string_view> choices;
    std::ranges::transform(names, std::back_inserter(choices), &XmlName::text);
    return names.empty() ? std::string(if_none) : hint(typed, choices);
}

} // namespace

void XmlElement::allow(XmlNames attributes, XmlNames children) const {
    allow_only(std::vector<XmlName>(attributes.begin(), attributes.end()),
               std::vector<XmlName>(children.begin(), children.end()));
}

void XmlElement::allow_only(std::span<const XmlName> attributes, std::span<const XmlName> children) const {
    allow_attributes(attributes);
    const XmlContents& held = contents();
    for (const XmlChild& each : held.children)
        if (!is_listed(children, each.name))
            source_->refuse_at(each.node,
                               fmt::format("unknown element {} inside <{}>{}", in_quotes(storable(each.name.text())),
                                           name(), name_hint(each.name.text(), children, "; it holds none")));
    if (held.has_text)
        refuse_stray_text();
}

void XmlElement::allow_attributes(std::span<const XmlName> attributes) const {
    const XmlContents& held = contents();
    std::uint64_t seen = 0;
    for (const XmlAttribute& each : held.attributes) {
        const std::string_view typed = each.name.text();
        if (!is_listed(attributes, each.name) && !is_schema_attribute(typed))
            source_->refuse_at(self_.node, each.name,
                               fmt::format("unknown attribute {} on <{}>{}", in_quotes(storable(typed)), name(),
                                           name_hint(typed, attributes, "; it takes none")));
        if ((seen & each.name.bit()) != 0 && held.search(each.name) != &each)
            source_->refuse_at(self_.node, each.name,
                               fmt::format("attribute \"{}\" stands twice on <{}>; keep one", typed, name()));
        seen |= each.name.bit();
    }
}

void XmlElement::refuse_stray_text() const {
    const pugi::xml_node text = self_.node.find_child([](pugi::xml_node node) { return is_text(node.type()); });
    source_->refuse_at(text, fmt::format("stray text {} inside <{}>; remove it, or move it to a <description>",
                                         in_quotes(storable(text.value())), name()));
}

std::optional<XmlElement> XmlElement::only_child(const XmlName& wanted) const {
    const XmlChild* found = nullptr;
    for (const XmlChild& each : contents().children) {
        if (each.name != wanted)
            continue;
        if (found != nullptr)
            source_->refuse_at(each.node,
                               fmt::format("<{}> stands twice inside <{}>; merge the two", wanted.text(), name()));
        found = &each;
    }
    if (found == nullptr)
        return std::nullopt;
    return XmlElement(*source_, *found, depth_ + 1);
}

std::size_t XmlElement::count(const XmlName& wanted, std::size_t most) const {
    std::size_t found = 0;
    for (const XmlChild& each : contents().children)
        if (each.name == wanted && ++found > most)
            source_->refuse_at(each.node, fmt::format("<{}> is over the limit of {} <{}> elements", name(),
                                                      Number(static_cast<int>(most)), wanted.text()));
    return found;
}

std::string XmlElement::content() const {
    allow_attributes({});
    if (const std::vector<XmlChild>& children = contents().children; !children.empty())
        source_->refuse_at(children.front().node, fmt::format("<{}> holds plain text only; write < as &lt;", name()));
    std::string result;
    for (pugi::xml_node node = self_.node.first_child(); !node.empty(); node = node.next_sibling())
        if (is_text(node.type()))
            result += node.value();
    if (trimmed(result).size() == result.size() && std::ranges::all_of(result, is_printable_ascii))
        return result;
    if (const auto fault = text_fault(result))
        refuse(fmt::format("the text of <{}> {}", name(), *fault));
    return storable(result);
}

void XmlElement::need(const XmlName& attribute) const {
    if (!has(attribute))
        refuse(fmt::format("<{0}> needs the attribute {1}=\"...\"", name(), attribute.text()));
}

std::string XmlElement::text(const XmlName& attribute) const {
    const XmlAttribute* const found = contents().attribute(attribute);
    if (found == nullptr)
        return {};
    return storable(checked_text(*found));
}

void XmlElement::refuse(std::string message) const {
    source_->refuse_at(self_.node, std::move(message));
}

std::string_view XmlElement::checked_text(const XmlAttribute& attribute) const {
    const char* end = attribute.value;
    while (is_printable_ascii(*end))
        ++end;
    if (*end == '\0')
        return trimmed({attribute.value, end});
    if (const auto fault = text_fault(attribute.value))
        source_->refuse_at(self_.node, attribute.name, fmt::format("{} {}", attribute.name.text(), *fault));
    return trimmed(attribute.value);
}

int XmlElement::whole_of(const XmlAttribute& attribute, Range range, std::string_view what) const {
    if (int value = 0; is_plain_whole(attribute.value, range, value))
        return value;
    return parsed(attribute, [&](std::string_view typed) { return parse_whole(typed, range, what); });
}

Number XmlElement::number_of(const XmlAttribute& attribute, Range range, std::string_view what) const {
    if (int value = 0; is_plain_whole(attribute.value, range, value))
        return Number(value);
    return parsed(attribute, [&](std::string_view typed) { return parse_number(typed, range, what); });
}

} // namespace chariot
