#include "core/xml_contents.hpp"

namespace chariot {

const XmlAttribute* XmlContents::search(const XmlName& name) const {
    for (const XmlAttribute& each : attributes)
        if (each.name == name)
            return &each;
    return nullptr;
}

// Past the last, an attribute has no name and a node no type, which saves asking whether there is one.
void XmlContents::list(const XmlChild& element) {
    owner = element.name.text().data();
    attributes.clear();
    attribute_bits = 0;
    for (pugi::xml_attribute each = element.node.first_attribute();; each = each.next_attribute()) {
        const char* const name = each.name();
        if (*name == '\0' || attributes.size() > max_attributes)
            break;
        attribute_bits |= attributes.emplace_back(XmlName::from_terminated(name), each.value()).name.bit();
    }

    children.clear();
    child_bits = 0;
    has_text = false;
    for (pugi::xml_node each = element.node.first_child();; each = each.next_sibling()) {
        const pugi::xml_node_type type = each.type();
        if (type == pugi::node_null)
            break;
        if (type == pugi::node_element)
            child_bits |= children.emplace_back(XmlName::from_terminated(each.name()), each).name.bit();
        has_text = has_text || is_text(type);
    }
}

} // namespace chariot
