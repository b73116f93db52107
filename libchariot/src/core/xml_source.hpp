#pragma once

#include <pugixml.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace chariot {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr int max_nesting = 32;

/// A parsed XML file that can name the line of anything in it. It refuses much that pugixml lets by.
class XmlSource {
public:
    /// `bytes` must outlive this.
    XmlSource(std::string_view bytes, std::string_view name);

    [[nodiscard]] pugi::xml_node root() const { return root_; }
    [[nodiscard]] bool has_comments() const { return has_comments_; }

    [[noreturn]] void refuse_at(pugi::xml_node node, std::string message) const;
    /// The same, at the line of one of the node's attributes.
    [[noreturn]] void refuse_at(pugi::xml_node node, pugi::xml_attribute attribute, std::string message) const;

private:
    [[noreturn]] void refuse_at_offset(std::ptrdiff_t offset, std::string message) const;
    void find_root();
    void survey(pugi::xml_node node, int depth);

    std::string_view bytes_;
    std::string name_;
    pugi::xml_document document_;
    pugi::xml_encoding encoding_ = pugi::encoding_utf8;
    pugi::xml_node root_;
    bool has_comments_ = false;
};

} // namespace chariot
