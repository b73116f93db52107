#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

namespace chariot {

/// The name of an element or attribute, equal to any other that differs only in case. It only views its text.
/// Readers compare names far more than they do anything else, so the last eight letters are packed into a number.
class XmlName {
public:
    /// A literal is packed by the compiler.
    template <std::size_t Size>
    consteval XmlName(const char (&text)[Size]) // NOLINT(modernize-avoid-c-arrays)
        : XmlName(std::string_view(text, Size - 1)) {}

    template <std::convertible_to<std::string_view> Text>
    constexpr XmlName(const Text& text) : text_(text) {
        for (const char letter : text_)
            pack(letter);
        choose_bit();
    }

    /// Measures and packs in one pass.
    [[nodiscard]] static XmlName from_terminated(const char* text) {
        XmlName name = std::string_view();
        const char* end = text;
        for (; *end != '\0'; ++end)
            name.pack(*end);
        name.text_ = {text, end};
        name.choose_bit();
        return name;
    }

    [[nodiscard]] std::string_view text() const { return text_; }

    /// One of 64 bits. If a list's bits together lack it, the name is not in the list.
    [[nodiscard]] std::uint64_t bit() const { return bit_; }

    [[gnu::always_inline]] bool operator==(const XmlName& other) const {
        return packed_ == other.packed_ && text_.size() == other.text_.size() &&
               (text_.size() <= sizeof packed_ || starts_as(other));
    }

private:
    [[nodiscard]] bool starts_as(const XmlName& other) const {
        for (std::size_t at = 0; at + sizeof packed_ < text_.size(); ++at)
            if (folded(text_[at]) != folded(other.text_[at]))
                return false;
        return true;
    }

    // The bit that makes a letter lower case is already set in digits and hyphens.
    static constexpr unsigned folded(char letter) { return static_cast<unsigned char>(letter) | 0x20U; }
    constexpr void pack(char letter) { packed_ = packed_ << 8U | folded(letter); }

    constexpr void choose_bit() { bit_ = std::uint64_t{1} << (packed_ * 0x9E3779B97F4A7C15U >> 58U); }

    std::string_view text_;
    std::uint64_t packed_ = 0;
    std::uint64_t bit_ = 0;
};

} // namespace chariot
