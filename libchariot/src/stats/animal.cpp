#include "stats/animal.hpp"

#include "core/format.hpp"
#include "rules/lookup.hpp"
#include "stats/condition.hpp"
#include "stats/formulas.hpp"
#include "stats/scores.hpp"

namespace chariot {
namespace {

Sourced<int> own_or(const std::optional<int>& own, const Sourced<int>& breed) {
    return own ? Sourced<int>{*own} : breed;
}

// A score that wear and faults can change.
Figure<int> sound_score(const std::optional<int>& own, const Sourced<int>& breed, Detail detail) {
    return Tally<int>(detail).add(own_or(own, breed), "{}", own ? "Its own" : "The breed's").take();
}

Figure<Money> animal_price(const Animal& animal, const AnimalStats& stats, const Rules& rules, Detail detail) {
    const Breed& breed = entry(rules.animals, animal.id);
    Tally<Money> price(detail);
    price.add(breed.price, "{}", breed.name);
    if (const int faster = stats.move.value - breed.move.value; faster > 0) {
        Sourced<Number> factor{Number(1)};
        for (int point = 0; point < faster; ++point)
            factor = factor * constant(rules, "faster-price");
        price.multiply(factor, "Move {} above the breed's", faster);
    } else if (faster < 0) {
        const Sourced<Number> off =
            std::ranges::min(constant(rules, "slower-discount") * -faster, constant(rules, "slower-discount-most"), {},
                             &Sourced<Number>::value);
        price.multiply({Number(1) - off.value, off.basis}, "Move {} below the breed's", -faster);
    }
    if (animal.war_trained)
        price.multiply(constant(rules, "war-trained-price"), "War-trained");
    // The one division comes last, and the rounding starts from before it, so nothing is rounded twice.
    const Money undivided = price.value() * stats.st.value;
    if (stats.st.value != breed.st.value)
        price.multiply({Number(stats.st.value)}, "Its own ST")
            .divide({Number(breed.st.value), breed.st.basis}, "The breed's ST");
    const Money rounded =
        Money::from_ticks(detail::rescale(undivided.ticks(), 1, Money::scale * breed.st.value)) * int{Money::scale};
    if (rounded != price.value())
        price.becomes({rounded}, "To the nearest dollar");
    if (const Barding* barding = rules.bardings.find(animal.barding))
        price.add(barding->price, "Barding: {}", barding->name);
    return price.take();
}

} // namespace

AnimalStats animal_stats(const Animal& animal, const Rules& rules, Detail detail) {
    const Breed& breed = entry(rules.animals, animal.id);
    AnimalStats stats;
    stats.breed = breed.name;
    stats.name = animal.name;
    stats.count = animal.count;
    stats.st = sound_score(animal.st, breed.st, detail);
    stats.dx = own_or(animal.dx, breed.dx);
    stats.iq = own_or(animal.iq, breed.iq);
    stats.ht = sound_score(animal.ht, breed.ht, detail);
    stats.move = sound_score(animal.move, breed.move, detail);
    stats.war_trained = animal.war_trained;
    stats.wounds = animal.wounds;
    stats.wounds.resize(static_cast<std::size_t>(animal.count));
    // The price is that of a sound one.
    stats.price = animal_price(animal, stats, rules, detail);
    apply_condition(stats, animal, rules, detail);
    stats.edition = rules.edition;
    formulas_of(rules).add_vigour(stats, animal, rules, detail);

    Tally<int> pd(detail);
    Tally<int> dr(detail);
    if (breed.dr.value != 0)
        dr.add(breed.dr, "Its own hide");
    add_bonus(dr, animal.bonuses, "dr", from_gcs);
    if (const Barding* barding = rules.bardings.find(animal.barding)) {
        stats.barding = barding->name;
        stats.covers = barding->covers;
        stats.barding_weight = barding->weight;
        add_pd(pd, barding->pd, barding->name, rules);
        dr.add(barding->dr, "{}", barding->name);
    }
    stats.protection = {pd.take(), dr.take()};
    return stats;
}

std::string animal_name(const AnimalStats& animals, int index) {
    const std::string& name = animals.name.empty() ? animals.breed : animals.name;
    return animals.count == 1 ? name : fmt::format("{} {}", name, index + 1);
}

} // namespace chariot
