#include "core/xml_source.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace chariot {
namespace {

std::size_t unit_width(pugi::xml_encoding encoding) {
    if (encoding == pugi::encoding_utf32_le || encoding == pugi::encoding_utf32_be)
        return 4;
    return encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be ? 2 : 1;
}

// Blocks of a fixed size, each with a small count, are what a compiler turns into vector instructions.
std::size_t count_of(std::string_view bytes, char wanted) {
    constexpr std::size_t block = 128;
    std::size_t count = 0;
    for (; bytes.size() >= block; bytes.remove_prefix(block)) {
        std::uint8_t in_block = 0;
        for (std::size_t at = 0; at < block; ++at)
            in_block = static_cast<std::uint8_t>(in_block + (bytes[at] == wanted ? 1 : 0));
        count += in_block;
    }
    return count + static_cast<std::size_t>(std::ranges::count(bytes, wanted));
}

// pugixml counts offsets in its own UTF-8 copy, so the original is walked in step with that.
int line_at(std::string_view bytes, pugi::xml_encoding encoding, std::ptrdiff_t offset) {
    if (encoding == pugi::encoding_utf8)
        return 1 + static_cast<int>(
                       count_of(bytes.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0))), '\n'));
    const bool big_endian = encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
    const std::size_t width = unit_width(encoding);
    int line = 1;
    for (std::size_t at = 0; offset > 0 && at + width <= bytes.size(); at += width) {
        unsigned code = 0;
        for (std::size_t byte = 0; byte < width; ++byte)
            code = code << 8U | static_cast<unsigned char>(bytes[at + (big_endian ? byte : width - 1 - byte)]);
        line += code == '\n' ? 1 : 0;
        if (code < 0x80U)
            offset -= 1;
        else if (code < 0x800U || (code >= 0xD800U && code <= 0xDFFFU))
            offset -= 2;
        else
            offset -= code < 0x10000U ? 3 : 4;
    }
    return line;
}

// pugixml takes a zero byte, or a reference to one, for the end of the text, and drops the rest in silence.
std::size_t first_null(std::string_view bytes) {
    for (std::size_t at = bytes.find("&#"); at != std::string_view::npos; at = bytes.find("&#", at + 1))
        if (const std::size_t end = bytes.find_first_not_of("x0", at + 2); end < bytes.size() && bytes[end] == ';')
            return at;
    return bytes.find('\0');
}

// Looks over every node, those that no reader visits among them, and stops at an element that is past a limit.
struct XmlSurvey : pugi::xml_tree_walker {
    static constexpr int max_children = 100'000;

    bool for_each(pugi::xml_node& node) override {
        const pugi::xml_node_type type = node.type();
        has_comments = has_comments || type == pugi::node_comment;
        if (type != pugi::node_element)
            return true;
        last = node;
        too_deep = depth() >= max_nesting;
        if (too_deep)
            return false;
        const auto level = static_cast<std::size_t>(depth());
        siblings[level + 1] = 0;
        return ++siblings[level] <= max_children;
    }

    bool has_comments = false;
    bool too_deep = false;
    pugi::xml_node last;
    /// At each depth, the elements met so far under the present parent.
    std::array<int, max_nesting + 1> siblings{};
};

std::string_view syntax_fault(pugi::xml_parse_status status) {
    switch (status) {
    case pugi::status_bad_attribute:
        return "an attribute is malformed; write it as name=\"value\", in straight quotation marks";
    case pugi::status_end_element_mismatch:
        return "a tag is not closed, or the file is cut short; each <tag> needs its </tag>, or ends in />";
    case pugi::status_bad_start_element:
    case pugi::status_bad_end_element:
    case pugi::status_unrecognized_tag:
        return "a tag is malformed or cut short; check its brackets and quotation marks, and write < in text as &lt;";
    case pugi::status_bad_comment:
        return "a comment is not closed; end it with -->";
    case pugi::status_out_of_memory:
        return "the file has too many elements to hold in memory";
    default:
        return "this is not well-formed XML";
    }
}

} // namespace

XmlSource::XmlSource(std::string_view bytes, std::string_view name) : bytes_(bytes), name_(name) {
    if (bytes.size() > max_file_bytes)
        throw Refusal({std::string(file_too_large), name_});
    if (count_of(bytes, '<') > max_tags)
        throw Refusal({"the file is over the limit of 4,000,000 tags", name_});
    if (count_of(bytes, '=') > max_file_attributes)
        throw Refusal({"the file is over the limit of 4,000,000 attributes", name_});
    // As a fragment, so that text outside the root is kept, and can be refused.
    constexpr unsigned options =
        pugi::parse_default | pugi::parse_comments | pugi::parse_doctype | pugi::parse_fragment;
    const pugi::xml_parse_result parsed = document_.load_buffer(bytes.data(), bytes.size(), options);
    encoding_ = parsed.encoding;
    if (const pugi::xml_node first = document_.first_child(); first.type() == pugi::node_pcdata)
        refuse_at(first, "this is not an XML file: it does not start with a tag such as <chariot version=\"1\">");
    if (const std::size_t at = unit_width(encoding_) == 1 ? first_null(bytes) : bytes.size(); at < bytes.size())
        refuse_at_offset(static_cast<std::ptrdiff_t>(at), "the file holds a control character; remove it");
    if (!parsed)
        refuse_at_offset(parsed.offset, std::string(syntax_fault(parsed.status)));
    find_root();
    survey();
}

void XmlSource::find_root() {
    for (const pugi::xml_node node : document_.children()) {
        if (node.type() == pugi::node_comment)
            continue;
        if (node.type() == pugi::node_doctype)
            refuse_at(node, "a DOCTYPE is not supported; remove it");
        if (node.type() != pugi::node_element)
            refuse_at(node, fmt::format("text {} stands outside the root element", in_quotes(storable(node.value()))));
        if (!root_.empty())
            refuse_at(node, "a file has one root element; put several chariots inside <campaign version=\"1\">");
        root_ = node;
    }
    if (root_.empty())
        refuse_at_offset(0, "the file is empty; it should start with a tag such as <chariot version=\"1\">");
}

void XmlSource::survey() {
    XmlSurvey survey;
    if (!document_.traverse(survey))
        refuse_at(survey.last, survey.too_deep
                                   ? fmt::format("nesting is deeper than the limit of {} elements", max_nesting)
                                   : fmt::format("the element {} is over the limit of 100,000 elements inside it",
                                                 in_quotes(storable(survey.last.parent().name()))));
    has_comments_ = survey.has_comments;
}

void XmlSource::list(XmlContents& held, const XmlChild& element) const {
    held.list(element);
    if (held.attributes.size() > max_attributes)
        refuse_at(element.node, fmt::format("an element is over the limit of {} attributes", max_attributes));
}

void XmlSource::refuse_at(pugi::xml_node node, std::string message) const {
    // A text node starts at the end of the tag before it, which may be lines above its first word.
    const std::string_view text = node.type() == pugi::node_pcdata ? node.value() : "";
    const std::string_view lead = text.substr(0, text.find_first_not_of(" \t\r\n"));
    const int line = line_at(bytes_, encoding_, node.offset_debug()) + static_cast<int>(std::ranges::count(lead, '\n'));
    throw Refusal({std::move(message), name_, line});
}

void XmlSource::refuse_at(pugi::xml_node node, const XmlName& attribute, std::string message) const {
    // Names are parsed in place, so the distance between two is their distance in the file.
    refuse_at_offset(node.offset_debug() + (attribute.text().data() - node.name()), std::move(message));
}

void XmlSource::refuse_at_offset(std::ptrdiff_t offset, std::string message) const {
    throw Refusal({std::move(message), name_, line_at(bytes_, encoding_, offset)});
}

} // namespace chariot
