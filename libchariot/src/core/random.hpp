#pragma once

#include <pcg_random.hpp>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iterator>

namespace chariot {

/// Seeded chance that comes out the same on every platform, which the standard distributions do not.
class Random {
public:
    /// Each `stream` of one seed is a different sequence, so that runs can be shared among threads.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : engine_(mixed(seed + mixed(stream)), stream) {}

    /// From `least` to `most`, ends included.
    [[nodiscard]] int between(int least, int most) {
        assert(least <= most);
        return least + static_cast<int>(engine_(static_cast<std::uint32_t>(most - least + 1)));
    }

    /// The sum of `count` six-sided dice.
    [[nodiscard]] int roll(int count) {
        int total = 0;
        for (; count > 0; --count)
            total += between(1, 6);
        return total;
    }

    template <class List>
    [[nodiscard]] const auto& pick(const List& list) {
        return *std::ranges::next(std::begin(list), between(0, static_cast<int>(std::size(list)) - 1));
    }

    template <class List>
    void shuffle(List& list) {
        for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last)
            std::iter_swap(std::begin(list) + last, std::begin(list) + between(0, last));
    }

private:
    // Neighbouring seeds and streams would otherwise start out alike.
    static constexpr std::uint64_t mixed(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
        return value ^ (value >> 31U);
    }

    pcg32 engine_;
};

} // namespace chariot
