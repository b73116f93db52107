#pragma once

#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "core/xml_source.hpp"

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chariot {

/// A list of element or attribute names that is made at run time. It only views them, so it is for arguments alone.
struct XmlNames : std::span<const std::string_view> {
    using std::span<const std::string_view>::span;
    XmlNames(std::initializer_list<std::string_view> names) : span(names.begin(), names.size()) {}
};

/// Strict, typed access to one element. Names match in any case; every refusal carries its line.
class XmlElement {
public:
    XmlElement(const XmlSource& source, pugi::xml_node node)
        : XmlElement(source, {XmlName::from_terminated(node.name()), node}, 0) {}
    /// The root of a file.
    explicit XmlElement(const XmlSource& source) : XmlElement(source, source.root()) {}

    [[nodiscard]] std::string_view name() const { return self_.name.text(); }
    [[nodiscard]] bool is(const XmlName& wanted) const { return self_.name == wanted; }

    /// Refuses attributes and children that are not listed, repeated attributes, and loose text.
    void allow(std::initializer_list<XmlName> attributes, std::initializer_list<XmlName> children = {}) const {
        allow_only(attributes, children);
    }
    void allow(XmlNames attributes, XmlNames children = {}) const;

    /// Calls `visit` for each child element, in order.
    template <class Visit>
    void each(Visit visit) const {
        for (std::size_t index = 0, end = size(); index < end; ++index)
            visit(XmlElement(*source_, contents().children[index], depth_ + 1));
    }
    /// A child that may stand once at most.
    [[nodiscard]] std::optional<XmlElement> child(const XmlName& wanted) const {
        if ((contents().child_bits & wanted.bit()) == 0)
            return std::nullopt;
        return only_child(wanted);
    }
    /// The number of child elements.
    [[nodiscard]] std::size_t size() const { return contents().children.size(); }
    /// How many children have this name. Refuses the first past `most`.
    [[nodiscard]] std::size_t count(const XmlName& wanted, std::size_t most) const;
    /// The text inside an element that has no attributes or children.
    [[nodiscard]] std::string content() const;

    [[nodiscard]] bool has(const XmlName& attribute) const { return contents().attribute(attribute) != nullptr; }
    /// Refuses the element if it lacks the attribute.
    void need(const XmlName& attribute) const;

    /// Reads an attribute with `parse(text)`, giving its refusals this line. Empty if the attribute is absent.
    template <class Parse>
    [[nodiscard]] auto read(const XmlName& attribute, Parse parse) const
        -> std::optional<std::invoke_result_t<Parse, std::string_view>> {
        const XmlAttribute* const found = contents().attribute(attribute);
        if (found == nullptr)
            return std::nullopt;
        return parsed(*found, parse);
    }
    /// Empty if the attribute is absent.
    [[nodiscard]] std::string text(const XmlName& attribute) const;
    [[nodiscard, gnu::always_inline]] std::optional<int> whole(const XmlName& attribute, Range range) const {
        const XmlAttribute* const found = contents().attribute(attribute);
        if (found == nullptr)
            return std::nullopt;
        return whole_of(*found, range, attribute.text());
    }
    [[nodiscard]] std::optional<bool> flag(const XmlName& attribute) const {
        return read(attribute, [&](std::string_view typed) { return parse_flag(typed, attribute.text()); });
    }
    template <class Quantity>
    [[nodiscard, gnu::always_inline]] std::optional<Quantity> exact(const XmlName& attribute, Range range) const {
        const XmlAttribute* const found = contents().attribute(attribute);
        if (found == nullptr)
            return std::nullopt;
        return number_of(*found, range, attribute.text()).as<Quantity>();
    }
    template <class Enum>
    [[nodiscard]] std::optional<Enum> choice(const XmlName& attribute) const {
        return read(attribute, [&](std::string_view typed) { return parse_keyword<Enum>(typed, attribute.text()); });
    }

    /// Runs a check that knows nothing of files, giving its refusals this line.
    template <class Check>
    void check(Check work) const {
        try {
            work();
        } catch (const Refusal& refusal) {
            refuse(refusal.error().message);
        }
    }
    [[noreturn]] void refuse(std::string message) const;

private:
    XmlElement(const XmlSource& source, const XmlChild& self, std::size_t depth)
        : source_(&source), self_(self), depth_(depth) {}

    [[nodiscard, gnu::always_inline]] const XmlContents& contents() const { return source_->contents(self_, depth_); }

    template <class Parse>
    [[nodiscard]] auto parsed(const XmlAttribute& attribute, Parse parse) const {
        // Parsing could look at another element, and move what the attribute refers to.
        const XmlName name = attribute.name;
        const std::string_view text = checked_text(attribute);
        try {
            return parse(text);
        } catch (const Refusal& refusal) {
            source_->refuse_at(self_.node, name, refusal.error().message);
        }
    }
    [[nodiscard]] std::string_view checked_text(const XmlAttribute& attribute) const;
    [[nodiscard]] int whole_of(const XmlAttribute& attribute, Range range, std::string_view what) const;
    [[nodiscard]] Number number_of(const XmlAttribute& attribute, Range range, std::string_view what) const;
    [[nodiscard]] std::optional<XmlElement> only_child(const XmlName& wanted) const;
    void allow_only(std::span<const XmlName> attributes, std::span<const XmlName> children) const;
    void allow_attributes(std::span<const XmlName> attributes) const;
    [[noreturn]] void refuse_stray_text() const;

    const XmlSource* source_;
    XmlChild self_;
    std::size_t depth_;
};

} // namespace chariot
