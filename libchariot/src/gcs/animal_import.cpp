#include "gcs/conversion.hpp"
#include "gcs/import.hpp"
#include "model/limits.hpp"
#include "stats/animal.hpp"
#include "stats/conversion.hpp"
#include "stats/conversion_table.hpp"
#include "stats/formulas.hpp"

#include <tuple>

namespace chariot::gcs {
namespace {

bool is_ground_stride(const TraitRow& trait) {
    const std::string words = trait.name + " " + trait.variety;
    return has_words(trait.name, "enhanced-move") && !has_words(words, "air") && !has_words(words, "water") &&
           !has_words(words, "space");
}

Number enhanced_move_of(const Contents& contents) {
    Number levels;
    for (const TraitRow& trait : contents.traits)
        if (is_ground_stride(trait))
            levels += trait.levels.value_or(Number(1));
    return std::clamp(levels, Number(), Number(limits::enhanced_move.most));
}

void match_animal(Animal& animal, const Contents& contents, const Rules& rules, Remarks& remarks) {
    const AnimalStats ours = animal_stats(animal, rules, Detail::figures);
    const auto close = [&](const char* figure, Number gap) {
        if (gap != Number())
            animal.bonuses[figure] = remarks.within(gap, limits::bonus, figure);
    };
    if (contents.scores.contains("hp"))
        close("hp", contents.score("hp") - Number(ours.hp.value));
    if (contents.basic_lift && ours.basic_lift)
        close("lift", to_number(*contents.basic_lift - ours.basic_lift->value));
    if (!contents.dodge.empty())
        close("dodge", Number(contents.dodge.front() - ours.dodge.value));
}

} // namespace

bool is_animal(const Contents& contents) {
    return std::ranges::any_of(conversion().animal_marks, [&](const Conversion::AnimalMark& mark) {
        const auto marks = [&](const std::string& name) {
            // "Animal Friend (Wild Animals)" and the like are a person's.
            return has_words(name.substr(0, name.find('(')), mark.name);
        };
        return contents.score("iq") <= Number(mark.most_iq) &&
               (std::ranges::any_of(contents.trait_groups, marks) ||
                std::ranges::any_of(contents.traits, marks, &TraitRow::name));
    });
}

Animal animal_from(const Contents& contents, const Rules& rules, Remarks& report) {
    const bool native = rules.edition == Edition::fourth;
    const Number enhanced = enhanced_move_of(contents);
    const Number top_speed = std::clamp(contents.score("basic_move"), Number(), Number(10'000)) * stride_of(enhanced);
    const int own_st = round_down(std::clamp(contents.score("st"), Number(), Number(100'000)));
    const int st = native ? own_st : editions::animal_st(own_st, Edition::third);
    const int move = round_down(native ? contents.score("basic_move") : top_speed);
    const Breed& breed = nearest_breed(contents.name, st, top_speed, rules);
    report.say(fmt::format("{} comes in as a team animal. Its price and looks follow the nearest breed, {}",
                           contents.name, breed.name));
    if (!native) {
        report.list(converted_fate, fmt::format("ST {} is ST {}", contents.score("st"), st));
        report.list(converted_fate,
                    fmt::format("Basic Move {} is Move {} at top speed", contents.score("basic_move"), move));
    }

    Animal animal{.id = breed.id, .name = contents.name};
    animal.st = report.within(st, limits::animal_st, "ST");
    animal.dx = report.within(round_down(contents.score("dx")), limits::animal_score, "DX");
    animal.iq = report.within(round_down(contents.score("iq")), limits::animal_score, "IQ");
    animal.ht = report.within(round_down(contents.score("ht")), limits::animal_score, "HT");
    animal.move = report.within(move, {limits::animal_move.least, breed.move.value + limits::move_above_breed}, "Move");
    if (contents.hp_lost > 0)
        animal.wounds = {report.within(contents.hp_lost, limits::wounds, "wounds")};

    constexpr std::string_view no_place = "Left out, as an animal here has no traits, skills, gear or notes";
    for (const TraitRow& trait : contents.traits) {
        if (slug(trait.name) == "combat-reflexes") {
            animal.war_trained = true;
            report.list(converted_fate, "Combat Reflexes is war training");
        } else if (!is_ground_stride(trait)) {
            report.list(no_place, trait.name);
        }
    }
    for (const SkillRow& skill : contents.skills)
        report.list(no_place, skill.name);
    for (const ItemRow& item : contents.items)
        report.list(no_place, item.name);
    if (!contents.notes.empty())
        report.list(no_place, "its notes");
    if (const auto hide = contents.dr.find("torso"); hide != contents.dr.end() && hide->second != breed.dr.value)
        animal.bonuses["dr"] = report.within(Number(hide->second - breed.dr.value), limits::bonus, "DR");
    if (native) {
        animal.enhanced_move = enhanced;
        match_animal(animal, contents, rules, report);
    }
    return animal;
}

} // namespace chariot::gcs
