#include "suggest/suggest.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "rules/lookup.hpp"
#include "suggest/best.hpp"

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

std::string name_for(const Chariot& chariot, const Rules& rules) {
    const Animal& animal = chariot.team.animals.front();
    const Armour& armour = chariot.armour;
    const std::string team = in_mid_sentence(entry(rules.animals, animal.id).name);
    return fmt::format("{} {}{} chariot",
                       armour.floor.empty()   ? "Bare"
                       : armour.front.empty() ? "Open"
                                              : entry(rules.materials, armour.front).name,
                       animal.count == 4 ? "four-" : "", team);
}

// How unlike two designs are, to someone who is choosing between them.
int difference(const Suggestion& one, const Suggestion& other) {
    const Animal& first = one.chariot.team.animals.front();
    const Animal& second = other.chariot.team.animals.front();
    return (first.id != second.id ? 6 : 0) + (first.count != second.count ? 3 : 0) +
           (2 * std::abs(one.merit.move - other.merit.move)) + std::abs(one.merit.protection - other.merit.protection);
}

// The picks, and then whichever others are least like any so far.
std::vector<Highlight> highlights_of(const Answer& answer) {
    constexpr std::size_t wanted = 6;
    std::vector<Highlight> shown;
    for (const Pick pick : {Pick::best, Pick::all_round, Pick::cheapest, Pick::fastest, Pick::toughest}) {
        const Chariot& design = answer.at(answer.position_of(pick)).chariot;
        const auto same =
            std::ranges::find(shown, design, [&](const Highlight& each) { return answer.at(each.position).chariot; });
        if (same == shown.end())
            shown.push_back({std::string(title_of(pick)), answer.position_of(pick), pick});
        else
            append(same->title, in_mid_sentence(std::string(title_of(pick))));
    }
    const auto novelty = [&](const Suggestion& design) {
        int least = std::numeric_limits<int>::max();
        for (const Highlight& each : shown)
            least = std::min(least, difference(design, answer.at(each.position)));
        return least;
    };
    while (shown.size() < wanted) {
        const auto next = std::ranges::max_element(answer.designs, {}, novelty);
        if (novelty(*next) == 0)
            break;
        shown.push_back({"Another way", static_cast<std::size_t>(next - answer.designs.begin())});
    }
    return shown;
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
    answer.best = best_buy(demands, rules);
    answer.best.chariot.name = name_for(answer.best.chariot, rules);
    answer.why = case_for(answer.best, demands, rules);
    for (Suggestion& design : answer.designs)
        design.chariot.name = name_for(design.chariot, rules);
    answer.highlights = highlights_of(answer);
    return answer;
}

} // namespace

Result<Answer> suggest(const Demands& demands, const Rules& rules) {
    return attempt([&] { return answer_to(demands, rules); });
}

std::string_view title_of(Pick pick) {
    return std::to_array<std::string_view>({"Cheapest", "Fastest", "Toughest", "All round", "Best buy"})
        .at(static_cast<std::size_t>(pick));
}

} // namespace chariot::suggest
