#include "core/xml_element.hpp"

#include <algorithm>

namespace chariot {
namespace {

bool is_listed(XmlNames names, std::string_view name) {
    return std::ranges::any_of(names, [&](std::string_view known) { return equal_ignoring_case(known, name); });
}

bool is_text_node(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

// XML editors add these to tie a file to its schema.
bool is_schema_attribute(std::string_view name) {
    return name == "xmlns:xsi" || name == "xsi:noNamespaceSchemaLocation";
}

} // namespace

void XmlElement::allow_attributes(XmlNames attributes) const {
    for (const pugi::xml_attribute attribute : node_.attributes()) {
        const std::string_view typed = attribute.name();
        if (!is_listed(attributes, typed) && !is_schema_attribute(typed))
            source_->refuse_at(node_, attribute,
                               fmt::format("unknown attribute {} on <{}>{}", in_quotes(storable(typed)), name(),
                                           attributes.empty() ? "; it takes none" : hint(typed, attributes)));
        if (find(typed) != attribute)
            source_->refuse_at(node_, attribute,
                               fmt::format("attribute \"{}\" stands twice on <{}>; keep one", typed, name()));
    }
}

void XmlElement::allow(XmlNames attributes, XmlNames children) const {
    allow_attributes(attributes);
    for (const pugi::xml_node node : node_.children()) {
        if (is_text_node(node))
            source_->refuse_at(node, fmt::format("stray text {} inside <{}>; remove it, or move it to a <description>",
                                                 in_quotes(storable(node.value())), name()));
        if (node.type() == pugi::node_element && !is_listed(children, node.name()))
            source_->refuse_at(node,
                               fmt::format("unknown element {} inside <{}>{}", in_quotes(storable(node.name())), name(),
                                           children.empty() ? "; it holds none" : hint(node.name(), children)));
    }
}

std::optional<XmlElement> XmlElement::child(std::string_view wanted) const {
    std::optional<XmlElement> found;
    each([&](const XmlElement& element) {
        if (!element.is(wanted))
            return;
        if (found)
            element.refuse(fmt::format("<{}> stands twice inside <{}>; merge the two", wanted, name()));
        found = element;
    });
    return found;
}

std::string XmlElement::content() const {
    allow_attributes({});
    std::string result;
    for (const pugi::xml_node node : node_.children()) {
        if (node.type() == pugi::node_element)
            source_->refuse_at(node, fmt::format("<{}> holds plain text only; write < as &lt;", name()));
        if (is_text_node(node))
            result += node.value();
    }
    if (const auto fault = text_fault(result))
        refuse(fmt::format("the text of <{}> {}", name(), *fault));
    return storable(result);
}

void XmlElement::need(std::string_view attribute) const {
    if (!has(attribute))
        refuse(fmt::format("<{0}> needs the attribute {1}=\"...\"", name(), attribute));
}

std::string XmlElement::text(std::string_view attribute) const {
    return read(attribute, storable).value_or("");
}

std::optional<int> XmlElement::whole(std::string_view attribute, Range range) const {
    return read(attribute, [&](std::string_view typed) { return parse_whole(typed, range, attribute); });
}

std::optional<bool> XmlElement::flag(std::string_view attribute) const {
    return read(attribute, [&](std::string_view typed) { return parse_flag(typed, attribute); });
}

void XmlElement::refuse(std::string message) const {
    source_->refuse_at(node_, std::move(message));
}

pugi::xml_attribute XmlElement::find(std::string_view attribute) const {
    for (pugi::xml_attribute found = node_.first_attribute(); !found.empty(); found = found.next_attribute())
        if (equal_ignoring_case(found.name(), attribute))
            return found;
    return {};
}

std::string_view XmlElement::checked_text(pugi::xml_attribute attribute) {
    const std::string_view text = attribute.value();
    if (const auto fault = text_fault(text))
        chariot::refuse("{} {}", attribute.name(), *fault);
    return trimmed(text);
}

} // namespace chariot
