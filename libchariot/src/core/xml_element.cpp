#include "core/xml_element.hpp"

#include "core/format.hpp"

#include <algorithm>

namespace chariot {
namespace {

constexpr std::size_t max_attributes = 100;

// XML editors add these to tie a file to its schema.
bool is_schema_attribute(std::string_view name) {
    return name == "xmlns" || name.starts_with("xmlns:") || name.ends_with(":schemaLocation") ||
           name.ends_with(":noNamespaceSchemaLocation");
}

bool is_listed(XmlNames names, std::string_view name) {
    return std::ranges::any_of(names, [&](std::string_view each) { return equal_ignoring_case(each, name); });
}

} // namespace

XmlElement::XmlElement(const XmlSource& source, pugi::xml_node node)
    : source_(&source), node_(node), name_(node.name()) {
    constexpr std::size_t usual_most = 12;
    attributes_.reserve(usual_most);
    for (pugi::xml_attribute each = node.first_attribute(); !each.empty(); each = each.next_attribute()) {
        if (attributes_.size() == max_attributes)
            refuse(fmt::format("an element is over the limit of {} attributes", max_attributes));
        attributes_.push_back({each.name(), each.value()});
    }
    for (pugi::xml_node each = node.first_child(); !each.empty(); each = each.next_sibling()) {
        if (each.type() == pugi::node_element)
            children_.push_back({each.name(), each});
        else if (first_wording_.empty() && is_wording(each))
            first_wording_ = each;
    }
}

void XmlElement::allow(XmlNames attributes, XmlNames children) const {
    allow_attributes(attributes);
    for (const Child& each : children_)
        if (!is_listed(children, each.name))
            source_->refuse_at(each.node,
                               fmt::format("unknown element {} inside <{}>{}", in_quotes(storable(each.name)), name_,
                                           children.empty() ? "; it holds none" : hint(each.name, children)));
    if (!first_wording_.empty())
        source_->refuse_at(first_wording_,
                           fmt::format("stray text {} inside <{}>; remove it, or move it to a <description>",
                                       in_quotes(storable(first_wording_.value())), name_));
}

void XmlElement::allow_attributes(XmlNames attributes) const {
    for (const Setting& each : attributes_) {
        if (!is_listed(attributes, each.name) && !is_schema_attribute(each.name))
            source_->refuse_at(node_, each.name,
                               fmt::format("unknown attribute {} on <{}>{}", in_quotes(storable(each.name)), name_,
                                           attributes.empty() ? "; it takes none" : hint(each.name, attributes)));
        if (find(each.name) != &each)
            source_->refuse_at(node_, each.name,
                               fmt::format("attribute \"{}\" stands twice on <{}>; keep one", each.name, name_));
    }
}

std::optional<XmlElement> XmlElement::child(std::string_view wanted) const {
    std::optional<XmlElement> found;
    for (const Child& each : children_) {
        if (!equal_ignoring_case(each.name, wanted))
            continue;
        if (found)
            source_->refuse_at(each.node, fmt::format("<{}> stands twice inside <{}>; merge the two", wanted, name_));
        found.emplace(*source_, each.node);
    }
    return found;
}

std::size_t XmlElement::count(std::string_view wanted, std::size_t most) const {
    std::size_t found = 0;
    for (const Child& each : children_)
        if (equal_ignoring_case(each.name, wanted) && ++found > most)
            source_->refuse_at(each.node, fmt::format("<{}> is over the limit of {} <{}> elements", name_,
                                                      Number(static_cast<int>(most)), wanted));
    return found;
}

std::string XmlElement::content() const {
    allow_attributes({});
    if (!children_.empty())
        source_->refuse_at(children_.front().node, fmt::format("<{}> holds plain text only; write < as &lt;", name_));
    std::string result;
    for (const pugi::xml_node each : node_.children())
        if (each.type() != pugi::node_comment)
            result += each.value();
    if (const auto fault = text_fault(result))
        refuse(fmt::format("the text of <{}> {}", name_, *fault));
    return storable(result);
}

std::string_view XmlElement::root_says(std::string_view attribute) const {
    for (const pugi::xml_attribute each : source_->root().attributes())
        if (equal_ignoring_case(each.name(), attribute))
            return trimmed(each.value());
    return {};
}

void XmlElement::need(std::string_view attribute) const {
    if (!has(attribute))
        refuse(fmt::format("<{}> needs the attribute {}=\"...\"", name_, attribute));
}

std::string XmlElement::text(std::string_view attribute) const {
    return read(attribute, storable).value_or("");
}

void XmlElement::refuse(std::string message) const {
    source_->refuse_at(node_, std::move(message));
}

const XmlElement::Setting* XmlElement::find(std::string_view attribute) const {
    for (const Setting& each : attributes_)
        if (equal_ignoring_case(each.name, attribute))
            return &each;
    return nullptr;
}

std::string_view XmlElement::checked_text(const Setting& attribute) const {
    if (const auto fault = text_fault(attribute.value))
        source_->refuse_at(node_, attribute.name, fmt::format("{} {}", attribute.name, *fault));
    return trimmed(attribute.value);
}

} // namespace chariot
