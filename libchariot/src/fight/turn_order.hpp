#pragma once

#include "fight/scene.hpp"

#include <algorithm>
#include <utility>

namespace chariot::fight {

/// Finds whose turn is next, without asking again of those who have had theirs or need none.
class TurnOrder {
public:
    /// Whether someone needs a turn: now, not unless they are changed, or perhaps when others have moved.
    enum class Need : std::uint8_t { now, none, not_yet };

    /// The first in order whose need is now; `nobody` if there is none.
    template <class NeedOf>
    [[nodiscard]] int next(const Scene& scene, NeedOf need_of) {
        if (order_.size() != scene.fight.fighters.size())
            sort(scene);
        for (std::size_t place = settled_; place < order_.size(); ++place) {
            const Need need = need_of(order_[place]);
            if (need == Need::now)
                return order_[place];
            if (need == Need::none && place == settled_)
                ++settled_;
        }
        return nobody;
    }

    void reconsider(int who) {
        if (std::cmp_less(who, places_.size()))
            settled_ = std::min(settled_, places_[static_cast<std::size_t>(who)]);
    }

private:
    void sort(const Scene& scene) {
        order_.resize(scene.fight.fighters.size());
        std::ranges::copy(scene.fighters(), order_.begin());
        std::ranges::sort(order_, [&](int left, int right) { return scene.goes_before(left, right); });
        places_.resize(order_.size());
        for (std::size_t place = 0; place < order_.size(); ++place)
            places_[static_cast<std::size_t>(order_[place])] = place;
        settled_ = 0;
    }

    std::vector<int> order_;
    /// Each fighter's in that order.
    std::vector<std::size_t> places_;
    /// None before this place needs a turn.
    std::size_t settled_ = 0;
};

} // namespace chariot::fight
