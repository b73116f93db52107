#include "games/road/traffic.hpp"

#include <cstdlib>

namespace chariot::games::road {

Traffic::Traffic(std::shared_ptr<const Card> card) : card_(std::move(card)) {
    for (const Car& car : card_->cars)
        runners_.push_back({.wounds = car.wounds});
}

std::vector<int> Traffic::leaders(int side) const {
    std::vector<int> found;
    for (int index = 0; index < size(); ++index)
        if (card_->car(index).side == side && (*this)[index].running())
            found.push_back(index);
    std::ranges::sort(found, {}, [&](int index) { return std::pair(-(*this)[index].nose, index); });
    return found;
}

bool Traffic::clear(int index, int nose, int left, int gap) const {
    for (int other = 0; const Runner& runner : runners_)
        if (other++ != index && runner.running() && std::abs(runner.nose - nose) < card_->base_length + gap &&
            std::abs(runner.left - left) < card_->base_width + gap)
            return false;
    return true;
}

int Traffic::room_ahead(int index, int distance) const {
    const Runner& mover = (*this)[index];
    for (const Runner& other : runners_)
        if (other.running() && other.nose > mover.nose && std::abs(other.left - mover.left) < card_->base_width)
            distance = std::min(distance, other.nose - card_->base_length - mover.nose);
    return distance;
}

int Traffic::room_aside(int index, int distance) const {
    const Runner& mover = (*this)[index];
    const int step = distance < 0 ? -1 : 1;
    int gone = 0;
    while (gone != distance && clear(index, mover.nose, mover.left + gone + step))
        gone += step;
    return gone;
}

bool Traffic::can_steer(int index, int ahead, int aside) const {
    const Runner& mover = (*this)[index];
    if (!on_road(mover.left + aside))
        return false;
    // The path is tried at each half inch ahead. Lengths across are scaled by `ahead`, which keeps them whole.
    for (int other = 0; const Runner& runner : runners_) {
        if (other++ == index || !runner.running())
            continue;
        for (int step = 1; step <= ahead; ++step)
            if (std::abs(mover.nose + step - runner.nose) < card_->base_length &&
                std::abs((mover.left - runner.left) * ahead + aside * step) < card_->base_width * ahead)
                return false;
    }
    return true;
}

std::optional<int> Traffic::way_to(int index, int target) const {
    const Runner& mover = (*this)[index];
    const Runner& other = (*this)[target];
    if (!mover.running() || !other.running() || std::abs(mover.nose - other.nose) >= card_->base_length)
        return std::nullopt;
    const int way = other.left - mover.left + (other.left > mover.left ? -card_->base_width : card_->base_width);
    return room_aside(index, way) == way ? std::optional(way) : std::nullopt;
}

} // namespace chariot::games::road
