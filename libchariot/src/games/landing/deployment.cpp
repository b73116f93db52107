#include "core/text.hpp"
#include "games/landing/landing.hpp"

namespace chariot::games::landing {
namespace {

// The emptiest galley with a berth free, so that the troops are spread through the fleet.
const Counter& galley_with_room(const Battle& battle) {
    return *std::ranges::min_element(battle.counters, {}, [&](const Counter& galley) {
        const int load = battle.load(galley);
        return std::pair(load >= galley.card->berths, load);
    });
}

} // namespace

std::vector<std::string_view> starting_hexes(const Book& book, std::string_view kind) {
    for (const auto& cells : book.table("deployment").rows)
        if (cells[0] == kind)
            return split(cells[1], ' ');
    return {};
}

Battle deployed(const Book& book, std::shared_ptr<const Charts> charts) {
    Battle battle{std::move(charts)};
    std::map<Arm, std::size_t> placed;
    for (int id = 0; const Card& card : battle.charts->cards) {
        Counter counter{.id = id++, .card = &card, .facing = card.side == rome ? facing_north : facing_south};
        if (const auto hexes = starting_hexes(book, keyword(card.arm)); !hexes.empty())
            counter.hex = battle.shore().named(hexes.at(placed[card.arm]++));
        if (card.arm == Arm::galley && battle.flagship == nobody)
            battle.flagship = counter.id;
        battle.counters.push_back(counter);
    }
    for (Counter& counter : battle.counters)
        if (counter.hex == off_map) {
            counter.carrier = counter.is(Arm::crew) ? counter.id - 1 : galley_with_room(battle).id;
            counter.hex = battle[counter.carrier].hex;
        }
    return battle;
}

} // namespace chariot::games::landing
