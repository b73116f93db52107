#pragma once

#include <chariot/model/campaign.hpp>

#include <map>

/// Knowing which chariot, animal or character of one copy of a campaign is which of another, by their `ref`.
namespace chariot::market {

/// What holds something that is in no chariot. Whatever is in one has that chariot's ref.
inline constexpr int owned = -1;
inline constexpr int for_sale = -2;

/// Everything in a campaign that has a ref, in order. The campaign must outlive it, and keep its lists as they are.
struct Referents {
    template <class Thing>
    struct Held {
        Thing* thing;
        /// The chariot that it is in, or null.
        const Chariot* within = nullptr;
        bool listed = false;

        [[nodiscard]] int holder() const { return within != nullptr ? within->ref : listed ? for_sale : owned; }
    };
    template <class Thing>
    using List = std::vector<Held<Thing>>;

    explicit Referents(Campaign& campaign);

    template <class Visit>
    void each_list(Visit visit) const {
        std::apply([&](const auto&... list) { (visit(list), ...); }, lists);
    }

    std::tuple<List<Chariot>, List<Animal>, List<Character>> lists;
};

/// Numbers everything from 1.
void give_refs(Campaign& campaign);
void clear_refs(Campaign& campaign);

/// Gives a ref of its own to whatever is new in `theirs`, a duplicate included. Then gives each thing in `ours`, which
/// has none, that of what it is in `sent` or `theirs`, as far as its figures or its name tell. Returns how many that
/// was.
int pair_up(Campaign& ours, Campaign& sent, Campaign& theirs);

/// Things as the players know them.
[[nodiscard]] Condition as_known(Condition condition);

} // namespace chariot::market
