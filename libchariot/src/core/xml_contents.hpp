#pragma once

#include "core/xml_name.hpp"

#include <pugixml.hpp>

#include <vector>

namespace chariot {

inline constexpr std::size_t max_attributes = 100;

struct XmlAttribute {
    XmlName name;
    /// As typed, and not yet known to be text.
    const char* value = "";
};

struct XmlChild {
    XmlName name;
    pugi::xml_node node;
};

/// What one element holds, listed once, as each question put to pugixml costs a walk and a call for every step.
struct XmlContents {
    /// Lists an element in place of the last, stopping at one attribute over the limit.
    void list(const XmlChild& element);

    [[nodiscard]] bool is_of(const XmlChild& element) const { return owner == element.name.text().data(); }

    [[nodiscard, gnu::always_inline]] const XmlAttribute* attribute(const XmlName& name) const {
        return (attribute_bits & name.bit()) == 0 ? nullptr : search(name);
    }
    [[nodiscard]] const XmlAttribute* search(const XmlName& name) const;

    /// Where the element's name lies in the parsed text, which no other's does.
    const char* owner = nullptr;
    std::vector<XmlAttribute> attributes;
    std::vector<XmlChild> children;
    std::uint64_t attribute_bits = 0;
    std::uint64_t child_bits = 0;
    bool has_text = false;
};

[[nodiscard]] constexpr bool is_text(pugi::xml_node_type type) {
    return type == pugi::node_pcdata || type == pugi::node_cdata;
}

} // namespace chariot
