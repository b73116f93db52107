#include "suggest/frontier.hpp"

#include "suggest/halves.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace chariot::suggest {
namespace {

// Bodies of one protection, which can name the cheapest between any two weights.
class Shelf {
public:
    explicit Shelf(std::vector<BodyOption> bodies) : bodies_(std::move(bodies)), next_cheaper_(bodies_.size()) {
        std::ranges::stable_sort(bodies_, {}, &BodyOption::weight);
        for (std::size_t index = bodies_.size(); index-- > 0;) {
            std::size_t next = index + 1;
            while (next < bodies_.size() && bodies_[next].price >= bodies_[index].price)
                next = next_cheaper_[next];
            next_cheaper_[index] = next;
        }
    }

    // Null if there is none; the lightest of those that cost the same.
    [[nodiscard]] const BodyOption* cheapest(const Pace& pace) const {
        const BodyOption* best = nullptr;
        const auto first = std::ranges::lower_bound(bodies_, pace.least, {}, &BodyOption::weight);
        for (auto index = static_cast<std::size_t>(first - bodies_.begin());
             index < bodies_.size() && bodies_[index].weight <= pace.most; index = next_cheaper_[index])
            best = &bodies_[index];
        return best;
    }

private:
    std::vector<BodyOption> bodies_;
    std::vector<std::size_t> next_cheaper_;
};

std::vector<Shelf> shelved(const std::vector<BodyOption>& bodies) {
    std::map<int, std::vector<BodyOption>> by_protection;
    for (const BodyOption& body : bodies)
        by_protection[body.protection].push_back(body);
    std::vector<Shelf> shelves;
    for (auto& group : by_protection | std::views::values)
        shelves.emplace_back(std::move(group));
    return shelves;
}

struct Pairing {
    Merit merit;
    const BodyOption* body = nullptr;
    const TeamOption* team = nullptr;
};

// The cheapest pairing for each Move and protection.
using Pairings = std::map<std::pair<int, int>, Pairing>;

std::vector<Pairing> unbeaten(const Pairings& pairings) {
    // By price, then by Move and protection downwards, so that whatever beats a pairing comes before it.
    std::vector<Pairing> ranked;
    std::ranges::copy(pairings | std::views::values | std::views::reverse, std::back_inserter(ranked));
    std::ranges::stable_sort(ranked, {}, [](const Pairing& each) { return each.merit.price; });
    std::vector<Pairing> kept;
    for (const Pairing& each : ranked) {
        const auto beats = [&](const Pairing& other) {
            return other.merit.move >= each.merit.move && other.merit.protection >= each.merit.protection;
        };
        if (std::none_of(kept.rbegin(), kept.rend(), beats))
            kept.push_back(each);
    }
    return kept;
}

} // namespace

std::vector<Suggestion> frontier_of(const Demands& demands, const Rules& rules) {
    std::vector<Suggestion> frontier;
    const Bodies bodies = bodies_for(demands, rules);
    if (bodies.options.empty())
        return frontier;
    const auto [lightest, heaviest] = std::ranges::minmax(bodies.options, {}, &BodyOption::weight);
    const std::vector<TeamOption> teams = teams_for(demands, rules, lightest.weight, heaviest.weight);
    const std::vector<Shelf> shelves = shelved(bodies.options);

    Pairings pairings;
    const auto offer = [&](const BodyOption& body, const TeamOption& team, int move) {
        const Money beyond = demands.budget_covers_team ? Money() : team.price;
        const Money outlay = body.price + team.harness_price + team.price - beyond;
        if (outlay > demands.budget.value_or(outlay))
            return;
        const Pairing pairing{{outlay, move, body.protection + team.protection, beyond}, &body, &team};
        Pairing& best = pairings.try_emplace({move, pairing.merit.protection}, pairing).first->second;
        if (pairing.merit < best.merit)
            best = pairing;
    };
    for (const TeamOption& team : teams)
        for (const Pace& pace : team.paces)
            for (const Shelf& shelf : shelves)
                if (const BodyOption* body = shelf.cheapest(pace))
                    offer(*body, team, pace.move);

    const Chariot bare = bare_design(demands);
    for (const Pairing& pairing : unbeaten(pairings)) {
        Chariot& chariot = frontier.emplace_back(Suggestion{pairing.merit, bare}).chariot;
        chariot.edition = rules.edition;
        chariot.body.volume = pairing.body->volume;
        chariot.armour = bodies.armours[pairing.body->armour];
        chariot.team = pairing.team->team;
    }
    return frontier;
}

} // namespace chariot::suggest
