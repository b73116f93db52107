#include "core/format.hpp"
#include "stats/condition.hpp"
#include "stats/formulas.hpp"
#include "stats/skills.hpp"
#include "stats/vehicle_line.hpp"

#include <cmath>

namespace chariot {
namespace {

constexpr Basis fourth_book = Basis::basic_fourth;

// From 10 lb it goes to the nearest pound. Below, it keeps one decimal.
Tally<Weight> lift_at(const Sourced<int>& st, const Rules& rules, Detail detail) {
    const Sourced<Number> divisor = constant(rules, "lift-divisor");
    const Number exact = Number(st.value) * st.value / divisor.value;
    const Number kept = exact >= Number(10)
                            ? Number::from_ticks((exact.ticks() + (Number::scale / 2)) / Number::scale * Number::scale)
                            : Number(round_down(exact * 10)) / 10;
    Tally<Weight> lift(detail);
    lift.add({kept.as<Weight>(), divisor.basis}, "ST {} squared, over {}", st.value, divisor.value).rests_on(st.basis);
    return lift;
}

void add_lift_bonus(Tally<Weight>& lift, const Bonuses& bonuses, std::string_view label) {
    if (const auto more = bonus_to(bonuses, "lift").as<Weight>(); more != Weight())
        lift.add({std::max(more, -lift.value())}, "{}", label);
}

// The most that can be left and be under a third.
int reeling_at(int full, const Rules& rules) {
    return round_up(Number(full) / constant(rules, "reeling-divisor").value) - 1;
}

Sourced<Number> animal_stride(const Animal& animal, const Rules& rules) {
    const Sourced<Number> levels =
        animal.enhanced_move ? Sourced<Number>{*animal.enhanced_move} : entry(rules.animals, animal.id).enhanced_move;
    return {stride_of(levels.value), levels.basis};
}

void encumber(Tally<int>& move, const EncumbranceRow& row, Basis basis) {
    if (row.share.value != Number(1) || row.share.basis == Basis::changed)
        move.becomes({std::max(round_down(row.share.value * move.value()), std::min(move.value(), 1)), row.share.basis},
                     "{} encumbrance: × {}", row.name, row.share.value);
    move.rests_on(basis);
}

class FourthEdition : public Formulas {
public:
    [[nodiscard]] Sourced<Points> score_cost(Attribute attribute, int score, const Rules& rules) const override {
        static constexpr std::array<ConstantId, 4> prices{"st-points", "dx-points", "iq-points", "ht-points"};
        return constant_as<Points>(rules, prices.at(static_cast<std::size_t>(attribute))) * (score - Character().st);
    }

    [[nodiscard]] Attribute pool_from(Secondary pool) const override {
        return pool == Secondary::hp ? Attribute::st : Attribute::ht;
    }

    [[nodiscard]] Points technique_cost(Difficulty difficulty, int steps, const Rules& rules) const override {
        return Points(steps) +
               (difficulty < Difficulty::hard ? Points() : constant_as<Points>(rules, "hard-technique").value);
    }

    [[nodiscard]] Thresholds thresholds(int hp, int fp, const Rules& rules) const override {
        return {.reeling = reeling_at(hp, rules),
                .death_roll_step = std::max(hp, 1),
                .tired = reeling_at(fp, rules),
                .faint = -fp};
    }

    [[nodiscard]] Tally<int> add_movement(CrewStats& stats, const SkillBook& skills, const Rules& rules,
                                          Detail detail) const override {
        const Scores& scores = skills.scores();
        const int st = scores.st_for(&TraitRule::lifting);
        Tally<Weight> lift = lift_at({is_tired(stats) ? (st + 1) / 2 : st}, rules, detail);
        add_lift_bonus(lift, scores.character().bonuses, scores.bonus_label());
        stats.basic_lift = lift.take();
        const Burdened burdened = encumbrance_of(
            rules, &EncumbranceRow::gear_limit, {stats.basic_lift.value, "Basic Lift"},
            [&](Weight limit) { return stats.gear_weight.value <= limit; },
            weaker(stats.gear_weight.basis, stats.basic_lift.basis), detail);
        stats.encumbrance = burdened.level;
        stats.encumbrance.value = stats.gear_weight.value == Weight()
                                      ? Encumbrance::none
                                      : std::min(burdened.level.value, Encumbrance::extra_heavy);
        const EncumbranceRow& row = rules.encumbrance[static_cast<std::size_t>(stats.encumbrance.value)];

        Tally<int> move(detail, stats.basic_move);
        Tally<int> dodge(detail);
        dodge.add({round_down(stats.basic_speed.value), stats.basic_speed.basis}, "Basic Speed, rounded down")
            .add(whole_constant(rules, "dodge-base"), "For Dodge");
        // Halving comes before encumbrance, and takes in the bonuses, which are added afterwards.
        const int bonuses = scores.dodge_bonus();
        for (const auto& [applies, cause] :
             {std::pair{is_reeling(stats), "wounds"}, std::pair{is_tired(stats), "fatigue"}}) {
            if (applies) {
                move.becomes({(move.value() + 1) / 2, fourth_book}, "Halved by {}", cause);
                dodge.add({-((dodge.value() + bonuses) / 2), fourth_book}, "Halved by {}, bonuses and all", cause);
            }
        }
        encumber(move, row, stats.encumbrance.basis);
        stats.move = move.take();
        if (const int level = static_cast<int>(stats.encumbrance.value); level > 0)
            dodge.add({-std::min(level, std::max(dodge.value() + bonuses - 1, 0)), fourth_book}, "{} encumbrance",
                      row.name);
        return dodge.rests_on(stats.encumbrance.basis);
    }

    void add_vigour(AnimalStats& stats, const Animal& animal, const Rules& rules, Detail detail) const override {
        Tally<int> hp(detail);
        hp.add(stats.st, "ST");
        add_bonus(hp, animal.bonuses, "hp", from_gcs);
        stats.hp = hp.take();
        stats.lame_at = reeling_at(stats.hp.value, rules);
        stats.top_speed = Tally<Number>(detail)
                              .add({Number(stats.move.value), stats.move.basis}, "Basic Move")
                              .multiply(animal_stride(animal, rules), "Enhanced Move")
                              .take();
        Tally<Weight> lift = lift_at(stats.st, rules, detail);
        add_lift_bonus(lift, animal.bonuses, from_gcs);
        stats.basic_lift = lift.take();

        const Sourced<Number> divisor = constant(rules, "speed-divisor");
        Tally<int> dodge(detail);
        dodge
            .add({round_down(Number(stats.dx.value + stats.ht.value) / divisor.value), divisor.basis},
                 "Basic Speed, rounded down")
            .add(whole_constant(rules, "dodge-base"), "For Dodge")
            .rests_on(weaker(stats.dx.basis, stats.ht.basis));
        if (stats.war_trained)
            dodge.add(whole_constant(rules, "war-trained-dodge"), "War-trained");
        add_bonus(dodge, animal.bonuses, "dodge", from_gcs);
        stats.dodge = dodge.take();
    }

    void add_pull(TeamStats& stats, const Chariot& chariot, const Rules& rules, Detail detail) const override {
        Tally<Weight> lift(detail);
        for (const AnimalStats& line : stats.animals)
            lift.add(line.basic_lift.value_or(Figure<Weight>()) * line.count, "{}, ST {}",
                     Times{line.breed, line.count}, line.st.value);
        const Harness& harness = entry(rules.harnesses, chariot.team.harness);
        lift.multiply(harness.factor, "{} harness", harness.name);
        apply_fault_factors(lift, chariot, rules, &FaultRule::pull);
        const Figure<Weight>& whole = stats.basic_lift.emplace(lift.take());
        const double st = std::sqrt((whole.value * constant(rules, "lift-divisor").value).to_double());
        stats.effective_st =
            Tally<int>(detail)
                .add({static_cast<int>(st), whole.basis}, "The ST whose Basic Lift is {}", in_pounds(whole.value))
                .take();
    }

    void add_pace(Tally<int>& move, const Burdened& burdened, const Animal* leader, const Chassis& chassis,
                  const Rules& rules) const override {
        if (burdened.row == nullptr || burdened.level.value == Encumbrance::maximum)
            return apply_encumbrance(move, burdened, &EncumbranceRow::team_move, {});
        encumber(move, *burdened.row, burdened.level.basis);
        if (leader == nullptr)
            return;
        const Sourced<Number> stride = animal_stride(*leader, rules);
        move.becomes({std::max(nearest(stride.value * move.value() * chassis.share.value), 1),
                      weaker(stride.basis, chassis.share.basis)},
                     "× {} for Enhanced Move, × {} for the body, to the nearest", stride.value, chassis.share.value);
    }

    [[nodiscard]] Figure<Number> acceleration(TeamStats& stats, const Chariot& chariot, const Rules& rules,
                                              Detail detail) const override {
        const Sourced<int> top = stats.off_road.move;
        const Sourced<Number> share = constant(rules, "acceleration");
        const int sound = std::max(nearest(share.value * top.value), std::min(top.value, 1));
        Tally<Number> pickup(detail);
        pickup.add({Number(sound), share.basis}, "{} of top speed {}, to the nearest", share.value, top.value)
            .rests_on(top.basis);
        apply_fault_factors(pickup, chariot, rules, &FaultRule::pickup);
        const int whole = std::max(nearest(pickup.value()), std::min(sound, 1));
        if (Number(whole) != pickup.value())
            pickup.becomes({Number(whole)}, "To the nearest");
        stats.pickup = pickup.take_as(whole);
        const Sourced<Number> mph = constant(rules, "mph-per-move");
        return Tally<Number>(detail, Unit::mph_per_second)
            .add(mph * Sourced<int>{sound, stats.pickup->basis}, "Acceleration {}", sound)
            .take();
    }

    void add_hull(VehicleStats& stats, const Chariot& chariot, const Rules& rules, Detail detail) const override {
        Hull hull = hull_of(chariot, stats, rules, detail);
        stats.hp = std::move(hull.hp);
        stats.handling = std::move(hull.handling);
        stats.stability = std::move(hull.stability);
        stats.ht = std::move(hull.ht);
        stats.size = std::move(hull.size);
        apply_condition(stats, chariot, rules, detail);
    }
};

} // namespace

const Formulas& fourth_edition() {
    static const FourthEdition formulas;
    return formulas;
}

} // namespace chariot
