#pragma once

#include "core/random.hpp"

#include <stdexcept>
#include <utility>
#include <vector>

namespace chariot::board {

/// The dice that a game is handed: seeded ones, or a list of throws.
class Cup {
public:
    explicit Cup(Random random) : random_(random) {}
    /// Gives these throws in order, one a die, and throws std::logic_error when asked for more.
    [[nodiscard]] static Cup loaded(std::vector<int> throws) {
        Cup cup{Random(0)};
        cup.throws_ = std::move(throws);
        cup.loaded_ = true;
        return cup;
    }

    [[nodiscard]] int d6() { return die(1, 6); }
    /// Read from 0 to 9.
    [[nodiscard]] int d10() { return die(0, 9); }
    [[nodiscard]] int two_d6() {
        const int first = d6();
        return first + d6();
    }
    /// How many dice have been thrown.
    [[nodiscard]] int thrown() const { return thrown_; }

private:
    int die(int least, int most) {
        const auto index = static_cast<std::size_t>(thrown_++);
        if (!loaded_)
            return random_.between(least, most);
        if (index >= throws_.size() || throws_[index] < least || throws_[index] > most)
            throw std::logic_error("the loaded dice have no such throw");
        return throws_[index];
    }

    Random random_;
    std::vector<int> throws_;
    int thrown_ = 0;
    bool loaded_ = false;
};

} // namespace chariot::board
