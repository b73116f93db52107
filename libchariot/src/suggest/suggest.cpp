#include "suggest/suggest.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "rules/lookup.hpp"

#include <algorithm>

namespace chariot::suggest {
namespace {

// The first of the best, and so the cheapest of them.
template <class Score>
std::size_t best_by(const std::vector<Suggestion>& designs, Score score) {
    const auto best = std::ranges::max_element(designs, {}, [&](const Suggestion& each) { return score(each.merit); });
    return static_cast<std::size_t>(best - designs.begin());
}

// Each merit is scored from 0 for the worst among the answers to 1 for the best. The weakest score decides.
std::size_t best_all_round(const std::vector<Suggestion>& designs) {
    const auto share_of = [&](auto measure) {
        const auto [worst, best] =
            std::ranges::minmax_element(designs, {}, [&](const Suggestion& each) { return measure(each.merit); });
        return [measure, least = measure(worst->merit), most = measure(best->merit)](const Merit& merit) {
            return most > least ? (measure(merit) - least) / (most - least) : 1.0;
        };
    };
    const auto thrift = share_of([](const Merit& merit) { return -merit.price.to_double(); });
    const auto speed = share_of([](const Merit& merit) { return static_cast<double>(merit.move); });
    const auto armour = share_of([](const Merit& merit) { return static_cast<double>(merit.protection); });
    return best_by(designs, [&](const Merit& merit) {
        return std::pair(std::min({thrift(merit), speed(merit), armour(merit)}),
                         thrift(merit) + speed(merit) + armour(merit));
    });
}

Answer answer_to(const Demands& demands, const Rules& rules) {
    validate_demands(demands, rules);
    Answer answer{frontier_of(demands, rules), {}, {}};
    if (answer.designs.empty()) {
        answer.relaxations = relaxations_of(demands, rules);
        return answer;
    }
    answer.picks = {0, best_by(answer.designs, [](const Merit& merit) { return merit.move; }),
                    best_by(answer.designs, [](const Merit& merit) { return merit.protection; }),
                    best_all_round(answer.designs)};
    for (auto& [merit, chariot] : answer.designs)
        chariot.name = fmt::format("{} chariot, {}", entry(rules.animals, chariot.team.animals.front().id).name,
                                   show(merit.total_price()));
    return answer;
}

} // namespace

Result<Answer> suggest(const Demands& demands, const Rules& rules) {
    return attempt([&] { return answer_to(demands, rules); });
}

std::string_view title_of(Pick pick) {
    return std::to_array<std::string_view>({"Cheapest", "Fastest", "Toughest", "Best all round"})
        .at(static_cast<std::size_t>(pick));
}

} // namespace chariot::suggest
