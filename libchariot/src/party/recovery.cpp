#include "party/recovery.hpp"

#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/roll.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "model/gear.hpp"
#include "model/herds.hpp"
#include "model/limits.hpp"
#include "rules/lookup.hpp"
#include "stats/creature.hpp"
#include "stats/crew.hpp"
#include "stats/skills.hpp"

namespace chariot::party {
namespace {

// A person or an animal, as a character whose condition can be changed and then put back.
class Patient {
public:
    Patient(const Campaign& campaign, const Whereabouts& where, const Rules& rules)
        : name(name_at(campaign, where, rules)), where_(where), rules_(rules_at(campaign, where, rules)) {
        visit_at(campaign, where, [&]<class Being>(const Being& being) {
            if constexpr (std::is_same_v<Being, Animal>) {
                body = as_creature(being, rules_);
                body.treated = being.treated;
                is_animal = true;
                if (where.list == Whereabouts::List::team && being.name.empty())
                    name += " of " + display_name(campaign.chariots[where.index]);
            } else if constexpr (std::is_same_v<Being, Place>) {
                body = person_in(being);
            } else if constexpr (std::is_same_v<Being, Character>) {
                body = being;
            }
        });
        stats = character_stats(body, rules_, Detail::figures);
    }

    [[nodiscard]] int left() const { return stats.hp.value - body.wounds; }
    [[nodiscard]] int untreated() const { return std::max(body.wounds - body.treated, 0); }
    [[nodiscard]] bool has(std::string_view trait) const {
        return std::ranges::any_of(stats.traits, [&](const TraitStats& each) { return slug(each.name) == trait; });
    }

    // Those with many hit points heal in proportion. Returns how many come back.
    int mend(int points, int most) {
        const int step = whole_constant(rules_, "healing-scale").value;
        const int healed = std::min(points * (step > 0 ? std::max(stats.hp.value / step, 1) : 1), most);
        body.wounds -= healed;
        body.treated = std::min(body.treated, body.wounds);
        if (body.wounds == 0)
            body.crippled_arm = body.crippled_leg = false;
        return healed;
    }

    void put_back(Campaign& campaign) const {
        set_wounds(campaign, where_, body.wounds);
        visit_at(campaign, where_, [&](auto& being) {
            if constexpr (requires { being.fate; })
                std::tie(being.fate, being.treated) = std::tie(body.fate, body.treated);
            if constexpr (requires { being.crippled_arm; })
                std::tie(being.crippled_arm, being.crippled_leg) = std::tie(body.crippled_arm, body.crippled_leg);
            if constexpr (requires { being.fatigue; })
                being.fatigue = body.fatigue;
        });
    }

    std::string name;
    Character body;
    CrewStats stats;
    bool is_animal = false;

private:
    Whereabouts where_;
    Rules rules_;
};

// Empty for one who cannot roll it, or is in no state to.
std::optional<Figure<int>> level_at(const Campaign& campaign, const Whereabouts& where, std::string_view skill,
                                    const Rules& rules) {
    std::optional<Figure<int>> level;
    visit_at(campaign, where, [&]<class Being>(const Being& being) {
        if constexpr (std::is_same_v<Being, Character> || std::is_same_v<Being, Place>) {
            if (being.fate != Fate::up)
                return;
            if constexpr (std::is_same_v<Being, Place>)
                level = skill_level(person_in(being), skill, rules_at(campaign, where, rules), Detail::working);
            else
                level = skill_level(being, skill, rules_at(campaign, where, rules), Detail::working);
        }
    });
    return level;
}

// Medicine is as good as the party's most advanced chariot.
int first_aid_adds(const Campaign& campaign, const Rules& rules) {
    std::optional<int> tl;
    for (const Whereabouts& where : members_of(campaign))
        if (where.list == Whereabouts::List::chariots)
            tl = std::max(tl.value_or(0), campaign.chariots[where.index].tl);
    struct Row {
        int tl;
        ConstantId healed;
    };
    constexpr auto rows = std::to_array<Row>({{9, "first-aid-tl9"},
                                              {8, "first-aid-tl8"},
                                              {6, "first-aid-tl6"},
                                              {4, "first-aid-tl4"},
                                              {2, "first-aid-tl2"},
                                              {0, "first-aid-tl0"}});
    return whole_constant(
               rules,
               std::ranges::find_if(rows, [&](const auto& row) { return row.tl <= tl.value_or(Chariot().tl); })->healed)
        .value;
}

class Convalescence {
public:
    Convalescence(Patient& patient, const Rules& rules, Random& random, int care)
        : patient_(patient), body_(patient.body), rules_(rules), random_(random), care_(care) {}

    // Returns what came of it.
    std::string run(int hours) {
        const int wounds = body_.wounds;
        const bool was_out = body_.fate != Fate::up;
        body_.fatigue = static_cast<int>(std::max(body_.fatigue - (1LL * hours * number("fatigue-an-hour")), 0LL));
        for (int hour = 1; hour <= hours && body_.fate != Fate::dead && (body_.wounds > 0 || body_.fate != Fate::up);
             ++hour) {
            if (body_.fate == Fate::mortally_wounded)
                cling_to_life();
            else if (body_.fate == Fate::unconscious)
                try_to_wake(hour);
            if (hour % hours_a_day == 0 && body_.fate != Fate::dead &&
                rolls(care_ + (patient_.has("rapid-healing") || patient_.has("very-rapid-healing")
                                   ? number("rapid-healing-bonus")
                                   : 0)))
                patient_.mend(patient_.has("very-rapid-healing") ? 2 : 1, body_.wounds);
        }
        if (body_.fate == Fate::dead)
            return patient_.name + " dies of their wounds.";
        std::string news = was_out && body_.fate == Fate::up ? "wakes" : "";
        if (body_.wounds < wounds)
            append(news,
                   body_.wounds == 0 ? "is fully healed"
                                     : fmt::format("heals {} {}, to {} of {}", wounds - body_.wounds,
                                                   rules_.terms().hit_points, patient_.left(), patient_.stats.hp.value),
                   " and ");
        return news.empty() ? news : fmt::format("{} {}.", patient_.name, news);
    }

private:
    [[nodiscard]] int number(ConstantId id) const { return whole_constant(rules_, id).value; }
    [[nodiscard]] Outcome roll(int modifier = 0) {
        return outcome_of(patient_.stats.score(Attribute::ht) + modifier, random_.roll(3));
    }
    [[nodiscard]] bool rolls(int modifier = 0) { return succeeded(roll(modifier)); }

    // There is a roll each half hour.
    void cling_to_life() {
        for (int half = 0; half < 2 && body_.fate == Fate::mortally_wounded; ++half)
            if (const Outcome outcome = roll(); outcome != Outcome::success)
                body_.fate = succeeded(outcome) ? Fate::unconscious : Fate::dead;
    }

    // The worst hurt have one chance to wake. After that, those whom nobody has tended must roll to live.
    void try_to_wake(int hour) {
        const int period = number("coma-hours");
        const bool in_coma = patient_.left() <= -patient_.stats.hp.value;
        if (patient_.left() > 0 || ((!in_coma || hour == period) && rolls()))
            body_.fate = Fate::up;
        else if (in_coma && hour > period && hour % period == 0 && patient_.untreated() > 0 && !rolls())
            body_.fate = Fate::dead;
    }

    Patient& patient_;
    Character& body_;
    const Rules& rules_;
    Random& random_;
    int care_;
};

// Returns how many meals are still wanted, and whether these were the last.
std::pair<int, bool> eat_from(std::vector<Item>& items, int meals, const Rules& rules) {
    const auto is_food = [&](const Item& item) { return has_words(Gear(item, rules).name(), "rations"); };
    const int wanted = meals;
    for (Item& item : items) {
        const int eaten = is_food(item) ? std::min(item.count, meals) : 0;
        item.count -= eaten;
        meals -= eaten;
    }
    std::erase_if(items, [](const Item& item) { return item.count == 0; });
    return {meals, meals < wanted && std::ranges::none_of(items, is_food)};
}

// Each eats what they carry, and then what their chariot does.
void eat(Campaign& campaign, const Whereabouts& where, int days, const Rules& rules, std::vector<std::string>& news) {
    Character* const character = thing_at<Character>(campaign, where);
    const Place* const place = thing_at<Place>(campaign, where);
    if ((character == nullptr || character->fate == Fate::dead) && (place == nullptr || place->fate == Fate::dead))
        return;
    const Rules own = rules_at(campaign, where, rules);
    int meals = days * whole_constant(own, "meals-a-day").value;
    bool last = false;
    if (character != nullptr)
        std::tie(meals, last) = eat_from(character->items, meals, own);
    if (last)
        news.push_back(fmt::format("{} eats the last of their rations.", display_name(*character)));
    if (where.is_with_chariot() && eat_from(campaign.chariots[where.index].cargo, meals, own).second)
        news.push_back(
            fmt::format("The crew of {} eat the last of its rations.", display_name(campaign.chariots[where.index])));
}

bool is_ailing(const Campaign& campaign, const Whereabouts& where) {
    bool ailing = false;
    visit_at(campaign, where, [&]<class Being>(const Being& being) {
        if constexpr (!std::is_same_v<Being, Chariot>)
            ailing = being.fate != Fate::dead && (being.fate != Fate::up || being.wounds != decltype(being.wounds)());
        if constexpr (std::is_same_v<Being, Character>)
            ailing = ailing || (being.fate != Fate::dead && being.fatigue > 0);
    });
    return ailing;
}

} // namespace

Treatment treatment_of(const Campaign& campaign, const Whereabouts& healer, const Whereabouts& patient) {
    const Rules rules = rules_of(campaign);
    if (patient.list == Whereabouts::List::chariots)
        return {.obstacle = "A chariot is mended on its Condition tab."};
    const Patient sufferer(campaign, patient, rules);
    const bool mortal = sufferer.body.fate == Fate::mortally_wounded;
    const Id skill = sufferer.is_animal ? "veterinary" : mortal ? "surgery" : "first-aid";
    Treatment treatment{entry(rules.skills, skill).name};
    const std::optional<Figure<int>> level = level_at(campaign, healer, skill, rules);
    if (sufferer.body.fate == Fate::dead)
        treatment.obstacle = sufferer.name + " is dead.";
    else if (!mortal && sufferer.untreated() == 0)
        treatment.obstacle =
            sufferer.name +
            (sufferer.body.wounds == 0 ? " is unhurt." : " has been treated already. The rest takes time.");
    else if (!level)
        treatment.obstacle = fmt::format("{} cannot roll {}.", name_at(campaign, healer, rules), treatment.skill);
    else
        treatment.level = *level;
    return treatment;
}

std::string treat(Campaign& campaign, const Whereabouts& healer, const Whereabouts& patient, HealingDice dice) {
    check_range(Number(dice.skill), {3, 18}, "a roll of three dice");
    check_range(Number(dice.amount), {1, 6}, "a die");
    const Treatment treatment = treatment_of(campaign, healer, patient);
    if (!treatment.obstacle.empty())
        refuse("{}", treatment.obstacle);
    const Rules rules = rules_of(campaign);
    Patient sufferer(campaign, patient, rules);
    Character& body = sufferer.body;
    const Outcome outcome = outcome_of(treatment.level.value, dice.skill);
    std::string result;
    if (body.fate == Fate::mortally_wounded) {
        body.fate = succeeded(outcome) ? Fate::unconscious : body.fate;
        result = succeeded(outcome) ? "The patient is out of danger, but unconscious." : "The patient is still dying.";
    } else if (outcome == Outcome::critical_failure) {
        const int harm = whole_constant(rules, "first-aid-botch").value;
        body.treated = body.wounds = std::min(body.wounds + harm, limits::wounds.most);
        result = fmt::format("A critical failure, which costs {} {} more.", harm, rules.terms().hit_points);
    } else {
        const int least = whole_constant(rules, "bandaging").value;
        const Dice heals{1, first_aid_adds(campaign, rules)};
        const int die = outcome == Outcome::critical_success ? 6 : dice.amount;
        const int healed =
            sufferer.mend(succeeded(outcome) ? std::max(die + heals.adds, least) : least, sufferer.untreated());
        body.treated = body.wounds;
        // It takes long enough for one who is only knocked out to come round.
        const bool wakes = body.fate == Fate::unconscious && sufferer.left() > 0;
        body.fate = wakes ? Fate::up : body.fate;
        result = fmt::format("{} heals {} {}{}.",
                             succeeded(outcome) ? fmt::format("Made it. {} with the die at {}", heals, die)
                                                : "Failed, but the bandage",
                             healed, rules.terms().hit_points, wakes ? ", and the patient wakes" : "");
    }
    sufferer.put_back(campaign);
    return fmt::format("{}, {} on {}: needs {}, rolls {}. {}", name_at(campaign, healer, rules), treatment.skill,
                       sufferer.name, treatment.level.value, dice.skill, result);
}

std::vector<std::string> pass_hours(Campaign& campaign, int hours, Random& random) {
    const Rules rules = rules_of(campaign);
    const std::vector<Whereabouts> members = members_of(campaign);
    std::map<bool, int> care;
    const auto care_for = [&](bool animal) {
        if (!care.contains(animal))
            care[animal] =
                std::ranges::any_of(members,
                                    [&](const Whereabouts& each) {
                                        return level_at(campaign, each, animal ? "veterinary" : "physician", rules)
                                                   .value_or(Figure<int>())
                                                   .value >= whole_constant(rules, "physician-care").value;
                                    })
                    ? whole_constant(rules, "physician-bonus").value
                    : 0;
        return care[animal];
    };
    std::vector<std::string> news;
    for (const Whereabouts& where : members) {
        if (hours >= hours_a_day)
            eat(campaign, where, hours / hours_a_day, rules, news);
        if (!is_ailing(campaign, where))
            continue;
        Patient patient(campaign, where, rules);
        if (std::string line = Convalescence(patient, rules, random, care_for(patient.is_animal)).run(hours);
            !line.empty())
            news.push_back(std::move(line));
        patient.put_back(campaign);
    }
    return news;
}

} // namespace chariot::party
