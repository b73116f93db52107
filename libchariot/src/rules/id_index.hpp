#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chariot {

/// An id made ready for looking up. It only views its text, so it is for arguments alone.
class IdKey {
public:
    /// The first and last bytes of an id, which with its size are the whole of one of up to 16.
    struct Ends {
        std::uint64_t head = 0;
        std::uint64_t tail = 0;
        std::size_t size = 0;

        bool operator==(const Ends&) const = default;
    };

    /// A literal is hashed by the compiler.
    template <std::size_t Size>
    consteval IdKey(const char (&id)[Size]) // NOLINT(modernize-avoid-c-arrays)
        : IdKey(std::string_view(id, Size - 1)) {}

    template <std::convertible_to<std::string_view> Text>
    [[gnu::always_inline]] constexpr IdKey(const Text& id) : text_(id) {
        const std::size_t size = text_.size();
        if (size >= 8)
            ends_ = {word<8>(0), word<8>(size - 8), size};
        else if (size >= 4)
            ends_ = {word<4>(0), word<4>(size - 4), size};
        else if (size >= 1)
            ends_ = {(word<1>(0) << 8U) | word<1>(size / 2), word<1>(size - 1), size};
        mix(ends_.head);
        for (std::size_t at = 8; at + 8 < size; at += 8)
            mix(word<8>(at));
        mix(ends_.tail);
    }

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] const Ends& ends() const { return ends_; }
    [[nodiscard]] std::size_t hash() const { return static_cast<std::size_t>(hash_ >> 44U); }

private:
    template <std::size_t Bytes>
    [[nodiscard, gnu::always_inline]] constexpr std::uint64_t word(std::size_t at) const {
        std::array<char, sizeof(std::uint64_t)> bytes{};
        std::char_traits<char>::copy(bytes.data(), &text_[at], Bytes);
        return std::bit_cast<std::uint64_t>(bytes);
    }
    constexpr void mix(std::uint64_t value) { hash_ = (std::rotl(hash_, 29) ^ value) * 0x9E3779B97F4A7C15U; }

    std::string_view text_;
    Ends ends_;
    std::uint64_t hash_ = 0;
};

/// The position of each id in a list. Reading and working out one chariot looks up some hundreds of short ids,
/// and a std::unordered_map would take most of the time, hashing and comparing them a call at a time.
class IdIndex {
public:
    static constexpr std::size_t absent = ~std::size_t{0};

    [[nodiscard, gnu::always_inline]] std::size_t find(const IdKey& id) const {
        for (std::size_t at = id.hash();; ++at) {
            const Slot& slot = slots_[at & last_slot_];
            if (slot.ends == id.ends() ? id.ends().size <= 16 || ids_[slot.position] == id.text()
                                       : slot.position == absent)
                return slot.position;
        }
    }
    /// The same for an id that is not known until it runs.
    [[nodiscard]] std::size_t search(std::string_view id) const;
    /// Gives the next position to an id that is not yet here.
    void add(std::string_view id);

private:
    struct Slot {
        IdKey::Ends ends;
        std::size_t position = absent;
    };

    void place(std::size_t position);

    std::vector<std::string> ids_;
    /// A power of two in number, and never more than half full.
    std::vector<Slot> slots_ = std::vector<Slot>(1);
    std::size_t last_slot_ = 0;
};

} // namespace chariot
