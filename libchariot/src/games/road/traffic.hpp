#pragma once

#include "board/log.hpp"
#include "games/road/card.hpp"

namespace chariot::games::road {

enum class RacerState : std::uint8_t { waiting, running, finished, wrecked, crashed };

/// What a chariot of the side to move does this turn.
enum class Order : std::uint8_t { undeclared, drive, ram, burst, stupid, moved, rammed };

struct Runner {
    /// From the near end of the table.
    int nose = 0;
    /// Its left side, from the left edge of the road.
    int left = 0;
    /// Those that it has left.
    int wounds = 0;
    RacerState status = RacerState::waiting;
    Order order = Order::moved;
    /// The target of a ram, or which burst.
    int aim = 0;

    [[nodiscard]] bool running() const { return status == RacerState::running; }
    [[nodiscard]] bool lost() const { return status == RacerState::wrecked || status == RacerState::crashed; }
    bool operator==(const Runner&) const = default;
};

/// Where the chariots are, and what lies in whose way. Bases may touch.
class Traffic {
public:
    explicit Traffic(std::shared_ptr<const Card> card);

    [[nodiscard]] const Card& card() const { return *card_; }
    [[nodiscard]] int size() const { return static_cast<int>(runners_.size()); }
    [[nodiscard]] Runner& operator[](int index) { return runners_[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const Runner& operator[](int index) const { return runners_[static_cast<std::size_t>(index)]; }

    /// A side's running chariots, leaders first.
    [[nodiscard]] std::vector<int> leaders(int side) const;
    /// Whether a chariot put here would be at least `gap` from every other.
    [[nodiscard]] bool clear(int index, int nose, int left, int gap = 0) const;
    [[nodiscard]] bool on_road(int left) const { return left >= 0 && left + card_->base_width <= card_->road_width; }
    /// How much of `distance` it can go straight ahead.
    [[nodiscard]] int room_ahead(int index, int distance) const;
    /// How much of `distance` it can go sideways, heedless of the edge. Negative is to its left.
    [[nodiscard]] int room_aside(int index, int distance) const;
    /// Whether it can go in a straight line to a place ahead and to one side, staying on the road.
    [[nodiscard]] bool can_steer(int index, int ahead, int aside) const;
    /// The sideways move that brings it against a chariot that it overlaps lengthwise, if nothing is between.
    [[nodiscard]] std::optional<int> way_to(int index, int target) const;

private:
    std::shared_ptr<const Card> card_;
    std::vector<Runner> runners_;
};

} // namespace chariot::games::road
