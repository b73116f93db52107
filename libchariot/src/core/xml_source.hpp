#pragma once

#include <pugixml.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace chariot {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr std::string_view file_too_large = "the file is over the limit of 64 MiB";
/// Tags and attributes take many times their own size in memory. A campaign of ordinary chariots reaches the size
/// limit first.
inline constexpr std::size_t max_tags = 4'000'000;
inline constexpr std::size_t max_file_attributes = 4'000'000;
inline constexpr int max_nesting = 32;

/// Whether a node is character data, and not just the blanks between tags.
[[nodiscard]] bool is_wording(pugi::xml_node node);

/// A parsed XML file that can name the line of anything in it. It refuses much that pugixml lets by.

class XmlSource {
public:
    /// `bytes` must outlive this.
    XmlSource(std::string_view bytes, std::string_view name);

    [[nodiscard]] pugi::xml_node root() const { return root_; }
    [[nodiscard]] bool has_comments() const { return has_comments_; }

    [[noreturn]] void refuse_at(pugi::xml_node node, std::string message) const;
    /// The same, at the line of one of the node's attributes, given by its name in the parsed text.
    [[noreturn]] void refuse_at(pugi::xml_node node, std::string_view attribute, std::string message) const;

private:
    [[noreturn]] void refuse_at_offset(std::ptrdiff_t offset, std::string message) const;
    void parse(unsigned options);
    void check_encoding() const;
    void check_references() const;
    void find_root();
    /// Returns whether some text is in several pieces, between comments or CDATA sections.
    bool survey();

    std::string_view bytes_;
    std::string name_;
    pugi::xml_document document_;
    pugi::xml_encoding encoding_ = pugi::encoding_utf8;
    pugi::xml_node root_;
    bool has_comments_ = false;
};

} // namespace chariot
