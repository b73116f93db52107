#include "suggest/relax.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "model/limits.hpp"
#include "rules/lookup.hpp"
#include "suggest/frontier.hpp"

#include <functional>
#include <numeric>
#include <ranges>

namespace chariot::suggest {
namespace {

// One demand that can give way.
struct Lever {
    std::function<void(Demands&)> loosen;
    // Given demands that something meets, puts this one back as far as it will go. Empty if that is all the way.
    std::function<std::optional<Concession>(Demands&)> tighten;
};

class LeverMaker {
public:
    LeverMaker(const Demands& asked, const Rules& rules) : asked_(asked), rules_(rules) {}

    // From the first that a buyer would give up to the last.
    std::vector<Lever> run() {
        add_budget();
        add_figure("min-move", "the least Move", asked_.min_move, 0, [](Demands& each, int to) { each.min_move = to; });
        for (std::size_t index = 0; const Facing facing : all_facings)
            add_figure(fmt::format("min-{}-dr", keyword(facing)),
                       fmt::format("the least DR of the {}", keyword(facing)), asked_.least_dr(facing), 0,
                       [at = index++](Demands& each, int to) { each.min_dr.at(at) = to; });
        add_spare_load();
        add_switch("war-trained", "Do without war training", asked_.war_trained, &Demands::war_trained);
        add_animals();
        for (std::size_t index = 0; index < asked_.fittings.size(); ++index)
            add_fitting(index);
        add_switch("unusual", "Allow unusual bodies and teams", !asked_.unusual, &Demands::unusual);
        add_figure("tl", "the TL", asked_.tl, limits::tl.most, [](Demands& each, int to) { each.tl = to; });
        add_figure("crew", "the crew", asked_.crew, crew_range.least, [](Demands& each, int to) { each.crew = to; });
        return std::move(levers_);
    }

    [[nodiscard]] bool is_met(const Demands& demands) const { return !frontier_of(demands, rules_).empty(); }

private:
    using Setter = std::function<void(Demands&, int)>;

    void add_range(const std::string& demand, int asked, int loosest, const Setter& set,
                   const std::function<std::string(int)>& advice) {
        if (asked == loosest)
            return;
        const auto tighten = [=, this](Demands& demands) -> std::optional<Concession> {
            set(demands, asked);
            if (is_met(demands))
                return std::nullopt;
            int met = loosest;
            for (int unmet = asked; std::abs(unmet - met) > 1;) {
                const int middle = std::midpoint(met, unmet);
                set(demands, middle);
                (is_met(demands) ? met : unmet) = middle;
            }
            set(demands, met);
            return Concession{demand, Number(met), advice(met)};
        };
        levers_.push_back({[=](Demands& demands) { set(demands, loosest); }, tighten});
    }

    void add_figure(const std::string& demand, const std::string& name, int asked, int loosest, const Setter& set) {
        add_range(demand, asked, loosest, set, [=](int to) {
            return fmt::format("{} {} by {}, to {}", to > asked ? "Raise" : "Lower", name, std::abs(to - asked), to);
        });
    }

    void add_spare_load() {
        const Weight asked = asked_.spare_load;
        add_range(
            "spare-load", round_up(to_number(asked)), 0,
            [=](Demands& each, int to) { each.spare_load = std::min(asked, Weight(to)); },
            [=](int to) {
                return fmt::format("Lower the spare load by {}, to {}", show(asked - Weight(to)), show(Weight(to)));
            });
    }

    void add_fitting(std::size_t index) {
        const int asked = asked_.fittings[index].count;
        const std::string name = entry(rules_.fittings, asked_.fittings[index].id).name;
        add_range(
            "fitting", asked, 0, [=](Demands& each, int to) { each.fittings[index].count = to; },
            [=](int to) {
                return to == 0 ? fmt::format("Do without the fitting “{}”", name)
                               : fmt::format("Take {} fewer of the fitting “{}”, leaving {}", asked - to, name, to);
            });
    }

    void add_switch(const std::string& demand, const std::string& advice, bool binds, bool Demands::*flag) {
        const auto loosen = [flag, asked = asked_.*flag](Demands& demands) { demands.*flag = !asked; };
        const auto tighten = [=, this](Demands& demands) -> std::optional<Concession> {
            demands.*flag = asked_.*flag;
            if (is_met(demands))
                return std::nullopt;
            loosen(demands);
            return Concession{demand, {}, advice};
        };
        if (binds)
            levers_.push_back({loosen, tighten});
    }

    void add_budget() {
        if (!asked_.budget)
            return;
        const auto tighten = [this, asked = *asked_.budget](Demands& demands) -> std::optional<Concession> {
            const Money least = frontier_of(demands, rules_).front().merit.price;
            // Whole cents, so that the figure shown is enough.
            constexpr std::int64_t cent = Money::scale / 100;
            const Money enough = Money::from_ticks((least.ticks() + cent - 1) / cent * cent);
            demands.budget = least <= asked ? asked : enough;
            if (least <= asked)
                return std::nullopt;
            return Concession{"budget", to_number(enough),
                              fmt::format("Raise the budget by {}, to {}", show(enough - asked), show(enough))};
        };
        levers_.push_back({[](Demands& demands) { demands.budget.reset(); }, tighten});
    }

    void add_animals() {
        const auto tighten = [this](Demands& demands) -> std::optional<Concession> {
            const Id breed = frontier_of(demands, rules_).front().chariot.team.animals.front().id;
            demands.animals = asked_.animals;
            if (is_met(demands))
                return std::nullopt;
            demands.animals.push_back(breed);
            return Concession{"animal", {}, fmt::format("Allow the animal “{}”", entry(rules_.animals, breed).name)};
        };
        if (!asked_.animals.empty())
            levers_.push_back({[](Demands& demands) { demands.animals.clear(); }, tighten});
    }

    const Demands& asked_;
    const Rules& rules_;
    std::vector<Lever> levers_;
};

} // namespace

std::vector<Relaxation> relaxations_of(const Demands& demands, const Rules& rules) {
    LeverMaker maker(demands, rules);
    const std::vector<Lever> levers = maker.run();
    std::vector<Relaxation> found;
    const auto try_together = [&](std::span<const Lever> some) {
        Relaxation relaxation{{}, demands};
        for (const Lever& lever : some)
            lever.loosen(relaxation.demands);
        if (!maker.is_met(relaxation.demands))
            return;
        for (const Lever& lever : some | std::views::reverse)
            if (auto concession = lever.tighten(relaxation.demands))
                relaxation.concessions.insert(relaxation.concessions.begin(), std::move(*concession));
        found.push_back(std::move(relaxation));
    };
    for (const Lever& lever : levers)
        try_together({&lever, 1});
    if (found.empty())
        try_together(levers);
    return found;
}

std::string advice_of(const Relaxation& relaxation) {
    std::string sentence;
    for (const Concession& concession : relaxation.concessions) {
        const std::string clause = sentence.empty() ? concession.advice : in_mid_sentence(concession.advice);
        append(sentence, clause, &concession == &relaxation.concessions.back() ? "; and " : "; ");
    }
    return sentence + ".";
}

} // namespace chariot::suggest
